package org.dkpro.reward.reward.grounded.internal;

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

  // The shares of its words, by weight, that a paraphrase and a copy have from one sentence.
  private static final double REWORDED = 0.65;
  private static final double COPIED = 0.85;

  double wordSupport() {
    return byWords.support();
  }

  /** Returns how far it is a copy, from 0 to 1. Dropping or moving words makes no paraphrase. */
  double copiedShare() {
    double ofSource = grounding.get(Grounding.Input.WORDS_IN_BEST);
    return Math.max(
        grounding.get(Grounding.Input.TRIGRAMS_IN_DOCUMENT),
        Math.min(1, (ofSource - REWORDED) / (COPIED - REWORDED)));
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
