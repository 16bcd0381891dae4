package org.dkpro.reward.reward.grounded.internal;

import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.Ramp;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.claim.ClaimCheck;
import org.dkpro.reward.claim.internal.lexical.Grounding;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.salience.internal.ExpectedContent;

/**
 * All that is known of one claim by itself. A document's own sentences are profiled once, which is
 * why an extract scores in microseconds.
 *
 * @param byWords what a check of its words alone finds, where the reward makes one
 */
record SentenceProfile(
    TokenizedSentence tokens,
    float[] vector,
    Grounding grounding,
    ClaimCheck byWords,
    FluencyFeatures fluency,
    ExpectedContent.Offer offer) {

  // What makes a copy: its share of trigrams that the document has, or else its share of words from
  // one sentence together with that sentence's share of words in it.
  private static final Ramp SAME_PHRASES = new Ramp(0.4, 0.9);
  private static final Ramp FROM_ONE = new Ramp(0.65, 0.85);
  private static final Ramp MOST_OF_IT = new Ramp(0.4, 0.7);

  double wordSupport() {
    return byWords.support();
  }

  /**
   * Returns how far it is a copy, from 0 to 1. Moving words or dropping small ones makes no
   * paraphrase, but a note that keeps a few words of a long sentence is one.
   */
  double copiedShare(DocumentIndex index) {
    return grounding.verbatim()
        ? 1
        : Math.max(
            SAME_PHRASES.at(grounding.get(Grounding.Input.TRIGRAMS_IN_DOCUMENT)),
            FROM_ONE.at(grounding.get(Grounding.Input.WORDS_IN_BEST))
                * MOST_OF_IT.at(index.shareIn(source(), tokens)));
  }

  /** Returns the sentence of the document that it rests on most. */
  int source() {
    return grounding.sources()[0];
  }

  /** Returns the share of the content words of the shorter sentence that the other has too. */
  double overlap(SentenceProfile other) {
    long[] a = tokens.topics();
    long[] b = other.tokens.topics();
    int shared = 0;
    for (int i = 0, j = 0; i < a.length && j < b.length; ) {
      int order = Long.compare(a[i], b[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return (double) shared / Math.max(3, Math.min(a.length, b.length));
  }

  boolean opensLike(SentenceProfile other) {
    return offer.context() < tokens.bigrams().length
        && other.offer.context() < other.tokens.bigrams().length
        && tokens.bigrams()[offer.context()] == other.tokens.bigrams()[other.offer.context()];
  }

  double cosine(SentenceProfile other) {
    return Vectors.dot(vector, other.vector);
  }
}
