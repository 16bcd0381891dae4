package org.dkpro.reward.reward.grounded.internal;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.Ramp;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.claim.internal.lexical.Grounding;
import org.dkpro.reward.salience.internal.ExpectedContent;

/** Measures each {@link Signal} of a summary from the profiles of its sentences. */
final class SignalMeter {
  /** A sentence is compared with this many before it, which keeps very long summaries linear. */
  static final int WINDOW = 32;

  /** A sentence of more words runs on. */
  private static final double LONG_SENTENCE = 40;

  /** Raising a doubt to this power keeps that of a plainly unsupported claim, and little else. */
  private static final int CERTAINTY = 6;

  // Added to denominators, so that a summary of a few words cannot reach a high ratio.
  private static final double PRECISION_PRIOR = 0.3;
  private static final int DENSITY_PRIOR = 5;
  private static final int REGISTER_PRIOR = 10;

  // How far the log of a summary's length may lie from that of the expected length.
  private static final double SHORT = 0.3;
  private static final double LONG = 0.2;
  private static final double FAR_TOO_LONG = 0.8;

  /**
   * By its words: readers expect all the points of a short note, and a selection of a longer text.
   */
  private static final Ramp NOTE = new Ramp(260, 130);

  /** A step through the document of more sentences is no worse than one of so many. */
  private static final int FARTHEST = 30;

  /** A cosine with its sources that a sentence on another subject seldom reaches. */
  private static final double RELATED = 0.45;

  /** The disorder for each word that people's sentences seldom pass. */
  private static final double SALAD = 0.3;

  private final DocumentIndex index;
  private final ExpectedContent expected;
  private final List<SentenceProfile> claims;
  private final float[] values = new float[Signal.COUNT];
  private final int length;

  private SignalMeter(List<SentenceProfile> claims, DocumentIndex index, ExpectedContent expected) {
    this.index = index;
    this.expected = expected;
    this.claims = claims;
    length = (int) sum(claim -> claim.tokens().size());
  }

  /** Returns the signals by ordinal. All are 0 for a summary that claims nothing. */
  static float[] of(List<SentenceProfile> claims, DocumentIndex index, ExpectedContent expected) {
    SignalMeter signals = new SignalMeter(claims, index, expected);
    if (signals.length > 0) {
      signals.faithfulness();
      signals.tokens();
      signals.relevance();
      signals.copying();
      signals.redundancy();
      signals.fluency();
      signals.coherence();
    }
    return signals.values;
  }

  private void faithfulness() {
    set(Signal.MEAN_WORD_SUPPORT, mean(SentenceProfile::wordSupport));
    set(Signal.LEAST_WORD_SUPPORT, least(SentenceProfile::wordSupport));
    count(Signal.DOUBT, claim -> 1 - claim.wordSupport());
    count(Signal.DOUBTED_CLAIMS, claim -> Math.pow(1 - claim.wordSupport(), CERTAINTY));
    count(Signal.UNSUPPORTED_NUMBERS, claim -> unsupported(claim, Mention.Kind.NUMBER));
    count(Signal.UNSUPPORTED_NAMES, claim -> unsupported(claim, Mention.Kind.NAME));
    set(
        Signal.NEW_WORDS,
        1 - mean(claim -> claim.grounding().get(Grounding.Input.WORDS_IN_DOCUMENT)));
    set(
        Signal.BIGRAMS_OUTSIDE_SOURCE,
        1 - mean(claim -> claim.grounding().get(Grounding.Input.BIGRAMS_IN_BEST)));
    count(
        Signal.REWRITING,
        claim ->
            2
                - claim.grounding().get(Grounding.Input.IN_ORDER)
                - claim.grounding().get(Grounding.Input.TRIGRAMS_IN_DOCUMENT));
    set(
        Signal.LEAST_COSINE,
        least(claim -> claim.grounding().get(Grounding.Input.COSINE_WITH_SOURCES)));
    count(
        Signal.UNRELATED,
        claim ->
            Math.max(0, 1 - claim.grounding().get(Grounding.Input.COSINE_WITH_SOURCES) / RELATED));
    count(Signal.SPLICES, claim -> claim.grounding().fragments().splices());
  }

  /**
   * One pass over the n-grams: the first use of each earns its salience, and a later one repeats.
   */
  private void tokens() {
    LongSet seen = new LongOpenHashSet(3 * length);
    double words = 0;
    double bigrams = 0;
    int repeatedWords = 0;
    int repeatedBigrams = 0;
    int repeatedTrigrams = 0;
    int contentWords = 0;
    int knownWords = 0;
    double known = 0;
    double register = 0;

    for (SentenceProfile claim : claims) {
      TokenizedSentence tokens = claim.tokens();
      int own = claim.offer().context();
      for (int i = 0; i < tokens.size(); i++) {
        boolean first = seen.add(tokens.stems()[i]);
        words += first ? claim.offer().words()[i] : 0;
        contentWords += tokens.content()[i] ? 1 : 0;
        register += claim.offer().words()[i] > 0 ? tokens.entries()[i].keep() : 0;
        if (tokens.content()[i] && claim.offer().words()[i] > 0) {
          knownWords++;
          known += first ? claim.offer().words()[i] : 0;
        }
        repeatedWords += tokens.content()[i] && !first && i >= own ? 1 : 0;
      }
      for (int i = 0; i < tokens.bigrams().length; i++) {
        boolean first = seen.add(tokens.bigrams()[i]);
        bigrams += first ? claim.offer().bigrams()[i] : 0;
        repeatedBigrams += first || i < own ? 0 : 1;
      }
      for (int i = own; i < tokens.trigrams().length; i++) {
        repeatedTrigrams += seen.add(tokens.trigrams()[i]) ? 0 : 1;
      }
    }
    double wordRecall = words / expected.wordMass();
    double bigramRecall = bigrams / expected.bigramMass();
    double balance = 2 * expected.referenceLength() / (length + expected.referenceLength());
    set(Signal.WORD_RECALL, Math.min(1, wordRecall));
    set(Signal.BIGRAM_RECALL, Math.min(1, bigramRecall));
    set(Signal.COMPLETENESS, Math.min(1, wordRecall) * NOTE.at(index.length()));
    set(Signal.WORD_F, wordRecall * balance);
    set(Signal.BIGRAM_F, bigramRecall * balance);
    set(
        Signal.WORD_PRECISION,
        wordRecall / (length / expected.referenceLength() + PRECISION_PRIOR));
    set(Signal.DENSITY, known / (knownWords + DENSITY_PRIOR));
    set(Signal.REGISTER, register / (length + REGISTER_PRIOR));
    set(Signal.REPEATED_WORDS, (double) repeatedWords / Math.max(1, contentWords));
    set(Signal.REPEATED_BIGRAMS, Math.sqrt((double) repeatedBigrams / length));
    set(Signal.REPEATED_TRIGRAMS, (double) repeatedTrigrams / length);
    count(Signal.REPEATS_IN_SENTENCE, claim -> claim.fluency().repeats());
  }

  private void relevance() {
    double coverage = 0;
    double points = 0;
    for (int key = 0; key < expected.keyWeights().length; key++) {
      float best = 0;
      float share = 0;
      for (SentenceProfile claim : claims) {
        best = Math.max(best, claim.offer().keyCosines()[key]);
        share = Math.max(share, claim.offer().keyShares()[key]);
      }
      coverage += expected.keyWeights()[key] * best;
      points += expected.keyWeights()[key] * share;
    }
    set(Signal.COVERAGE, coverage);
    set(Signal.KEY_POINTS, expected.pointed() * points);
    set(Signal.ANSWERS, -least(claim -> -claim.offer().answers()));
    set(Signal.MEAN_WORTH, mean(claim -> claim.offer().worth()));

    set(Signal.LEAST_CENTRALITY, least(claim -> claim.offer().centre()));
    set(
        Signal.OFF_TOPIC,
        sum(claim -> claim.tokens().size() * (1 - claim.offer().onTopic())) / length);
    double excess = Math.log(length / expected.toleratedLength());
    // Words that neither are the document's nor stand for them cannot make up for what is missing.
    double substance =
        sum(
            claim ->
                claim.tokens().size()
                    * Math.max(
                        claim.offer().sameness(),
                        claim.grounding().get(Grounding.Input.WORDS_IN_DOCUMENT)));
    set(
        Signal.TOO_SHORT,
        Math.max(0, -Math.log((substance + 1) / expected.referenceLength()) - SHORT));
    set(Signal.TOO_LONG, Math.max(0, excess - LONG));
    set(Signal.FAR_TOO_LONG, Math.max(0, excess - FAR_TOO_LONG));
  }

  private void copying() {
    double copied = 0;
    double drawn = 0;
    for (SentenceProfile claim : claims) {
      double share = claim.copiedShare(index);
      copied += claim.tokens().size() * share;
      // A sentence on another subject cannot thin the copies out.
      drawn += claim.tokens().size() * Math.max(share, claim.offer().sameness());
    }
    set(
        Signal.LONG_COPY,
        index.pastANote()
            * (1 - expected.pointed())
            * Math.max(0, Math.log((copied + 1) / expected.referenceLength())));
    // News is written to be quoted. Talk, and the scattered points of a report, are not.
    double scattered = Math.max(index.genre().spoken(), expected.pointed());
    set(Signal.VERBATIM, copied == 0 ? 0 : index.pastANote() * scattered * copied / drawn);
  }

  private void redundancy() {
    double overlap = 0;
    double cosine = 0;
    double sameSource = 0;
    int sameOpening = 0;
    for (int i = 1; i < claims.size(); i++) {
      SentenceProfile claim = claims.get(i);
      for (SentenceProfile earlier : claims.subList(Math.max(0, i - WINDOW), i)) {
        double shared = claim.overlap(earlier);
        sameOpening += claim.opensLike(earlier) ? 1 : 0;
        overlap = Math.max(overlap, shared);
        cosine = Math.max(cosine, claim.cosine(earlier));
        sameSource += claim.source() == earlier.source() ? shared : 0;
      }
    }
    set(Signal.REPEATED_OPENINGS, Math.log1p(sameOpening));
    set(Signal.MOST_OVERLAP, overlap * overlap);
    set(Signal.MOST_REDUNDANCY, cosine * cosine * cosine * cosine);
    set(Signal.SAME_SOURCE, Math.log1p(sameSource));
  }

  private void fluency() {
    count(Signal.UNKNOWN_MARKS, claim -> claim.fluency().unknownMarks());
    // "On Thursday." is a whole answer.
    count(
        Signal.FRAGMENTS,
        claim ->
            claim.fluency().fragment() && claim.grounding().isRewritten()
                ? 1 - claim.offer().answers()
                : claim.fluency().fragment() ? 1 : 0);
    count(Signal.CUT_SHORT, claim -> claim.fluency().unfinished());
    count(Signal.STUTTERS, claim -> claim.fluency().stutters());
    count(Signal.STRAY_MARKS, claim -> claim.fluency().strayMarks());
    set(Signal.DISORDER, sum(claim -> claim.fluency().disorder()) / length);
    count(
        Signal.WORD_SALAD,
        claim -> Math.max(0, claim.fluency().disorder() - SALAD * (claim.tokens().size() + 4)));
    count(Signal.BARE_WORDS, claim -> claim.fluency().bare());
    set(
        Signal.RUN_ON,
        Math.max(0, Math.log(-least(claim -> -claim.tokens().size()) / LONG_SENTENCE)));
  }

  private void coherence() {
    SentenceProfile first = claims.get(0);
    int inversions = 0;
    int gaps = 0;
    double jumps = 0;
    for (int i = 1; i < claims.size(); i++) {
      int step = claims.get(i).source() - claims.get(i - 1).source();
      inversions += step < 0 ? 1 : 0;
      jumps += Math.log(Math.min(FARTHEST, Math.max(1, Math.abs(step))));
      gaps += claims.get(i).fluency().leansBack() && (step < 0 || step > 1) ? 1 : 0;
    }
    set(Signal.INVERSIONS, (double) inversions / claims.size());
    set(Signal.JUMPS, jumps / claims.size());
    set(Signal.LATE_START, Math.log1p(Math.min(FARTHEST, index.text().position(first.source()))));
    set(Signal.INTRODUCTION, first.offer().centre());
    set(Signal.OPENS_DANGLING, first.fluency().leansBack() ? 1 : 0);
    set(Signal.LEANS_ON_GAP, Math.log1p(gaps));
    set(Signal.UNINTRODUCED_NAMES, Math.log1p(unintroducedNames()));
    count(Signal.LOOSE_QUOTES, claim -> claim.fluency().looseQuote() ? 1 : 0);
    count(Signal.BOILERPLATE, claim -> claim.fluency().boilerplate() ? 1 : 0);
  }

  /** Counts the people who come in by surname, where the document first gave their whole name. */
  private int unintroducedNames() {
    int unintroducedNames = 0;
    for (int i = 0; i < Math.min(WINDOW, claims.size()); i++) {
      for (long surname : claims.get(i).fluency().surnames()) {
        boolean known = false;
        for (int earlier = 0; earlier < i; earlier++) {
          known |= claims.get(earlier).tokens().hasTopic(surname);
        }
        unintroducedNames += known ? 0 : 1;
      }
    }
    return unintroducedNames;
  }

  private static int unsupported(SentenceProfile claim, Mention.Kind kind) {
    int count = 0;
    for (Mention mention : claim.byWords().unsupported()) {
      count += mention.kind() == kind ? 1 : 0;
    }
    return count;
  }

  private void set(Signal signal, double value) {
    values[signal.ordinal()] = (float) value;
  }

  /** Faults are counted, not averaged, so that padding cannot thin them out. */
  private void count(Signal signal, ToDoubleFunction<SentenceProfile> faults) {
    double sum = sum(faults);
    set(signal, sum == 0 ? 0 : Math.log1p(sum));
  }

  private double mean(ToDoubleFunction<SentenceProfile> measure) {
    return sum(measure) / claims.size();
  }

  private double least(ToDoubleFunction<SentenceProfile> measure) {
    double least = Double.POSITIVE_INFINITY;
    for (SentenceProfile claim : claims) {
      least = Math.min(least, measure.applyAsDouble(claim));
    }
    return least;
  }

  private double sum(ToDoubleFunction<SentenceProfile> measure) {
    double sum = 0;
    for (SentenceProfile sentence : claims) {
      sum += measure.applyAsDouble(sentence);
    }
    return sum;
  }
}
