package org.dkpro.reward.reward.grounded.internal;

import static org.dkpro.reward.reward.Aspect.COHERENCE;
import static org.dkpro.reward.reward.Aspect.CONCISION;
import static org.dkpro.reward.reward.Aspect.FAITHFULNESS;
import static org.dkpro.reward.reward.Aspect.FLUENCY;
import static org.dkpro.reward.reward.Aspect.RELEVANCE;

import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.reward.Aspect;

/**
 * What the heads read of a summary. Each signal is good or bad, and training may set how much it
 * counts but not which way, so that no fault can ever raise a score. No signal depends on a claim
 * checker, so training needs none. Model files name the signals that they have weights for.
 */
public enum Signal {
  MEAN_WORD_SUPPORT(1, FAITHFULNESS),
  LEAST_WORD_SUPPORT(1, FAITHFULNESS),
  DOUBT(-1, FAITHFULNESS),
  DOUBTED_CLAIMS(-1, FAITHFULNESS),
  UNSUPPORTED_NUMBERS(-1, FAITHFULNESS),
  UNSUPPORTED_NAMES(-1, FAITHFULNESS),
  NEW_WORDS(-1, FAITHFULNESS),
  BIGRAMS_OUTSIDE_SOURCE(-1, FAITHFULNESS, FLUENCY),
  REWRITING(-1, FAITHFULNESS),
  LEAST_COSINE(1, FAITHFULNESS),
  UNRELATED(-1, FAITHFULNESS, COHERENCE),
  SPLICES(-1, FAITHFULNESS, FLUENCY),

  WORD_RECALL(1, RELEVANCE),
  BIGRAM_RECALL(1, RELEVANCE),
  COMPLETENESS(1, RELEVANCE),
  WORD_F(1, RELEVANCE),
  BIGRAM_F(1, RELEVANCE),
  WORD_PRECISION(1, RELEVANCE),
  DENSITY(1, RELEVANCE),
  REGISTER(1, RELEVANCE),
  COVERAGE(1, RELEVANCE),
  KEY_POINTS(1, RELEVANCE),
  ANSWERS(1, RELEVANCE),
  MEAN_WORTH(1, RELEVANCE),

  LEAST_CENTRALITY(1, RELEVANCE, COHERENCE),
  TOO_SHORT(-1, RELEVANCE),
  OFF_TOPIC(-1, RELEVANCE),

  REPEATED_WORDS(-1, CONCISION, COHERENCE),
  REPEATED_BIGRAMS(-1, CONCISION, COHERENCE),
  REPEATED_TRIGRAMS(-1, CONCISION),
  REPEATS_IN_SENTENCE(-1, CONCISION, FLUENCY),
  REPEATED_OPENINGS(-1, CONCISION),
  MOST_OVERLAP(-1, CONCISION),
  MOST_REDUNDANCY(-1, CONCISION),
  SAME_SOURCE(-1, CONCISION),
  TOO_LONG(-1, CONCISION),
  FAR_TOO_LONG(-1, CONCISION),
  LONG_COPY(-1, CONCISION),

  UNKNOWN_MARKS(-1, FLUENCY),
  FRAGMENTS(-1, FLUENCY, COHERENCE),
  CUT_SHORT(-1, FLUENCY),
  STUTTERS(-1, FLUENCY),
  STRAY_MARKS(-1, FLUENCY),
  DISORDER(-1, FLUENCY, COHERENCE),
  WORD_SALAD(-1, FLUENCY),
  BARE_WORDS(-1, FLUENCY),
  RUN_ON(-1, FLUENCY),

  INVERSIONS(-1, COHERENCE),
  JUMPS(-1, COHERENCE),
  LATE_START(-1, COHERENCE),
  INTRODUCTION(1, COHERENCE),
  OPENS_DANGLING(-1, COHERENCE),
  LEANS_ON_GAP(-1, COHERENCE),
  UNINTRODUCED_NAMES(-1, COHERENCE),
  LOOSE_QUOTES(-1, COHERENCE),
  VERBATIM(-1, COHERENCE),
  BOILERPLATE(-1, COHERENCE);

  static final int COUNT = values().length;

  private final int sign;
  private final Aspect group;
  private final Aspect alsoFor;

  Signal(int sign, Aspect group) {
    this(sign, group, group);
  }

  Signal(int sign, Aspect group, Aspect alsoFor) {
    this.sign = sign;
    this.group = group;
    this.alsoFor = alsoFor;
  }

  /** Returns 1 where more is better, and -1 where it is worse. */
  public int sign() {
    return sign;
  }

  /** Returns the aspect that it chiefly measures. */
  public Aspect group() {
    return group;
  }

  /** Whether an aspect's head reads it. */
  public boolean informs(Aspect aspect) {
    return aspect == group || aspect == alsoFor;
  }

  /** Whether a true paraphrase has it worse than a copy. It is idle where a model checks claims. */
  public boolean favoursCopies() {
    return group == FAITHFULNESS && this != UNRELATED;
  }

  /** Whether it is measured by the word checker. No aspect but faithfulness reads such a one. */
  boolean needsWordChecker() {
    return compareTo(UNSUPPORTED_NAMES) <= 0;
  }

  /** Returns its name in model files and in explanations. */
  public String label() {
    return Labels.of(this);
  }

  public float in(float[] signals) {
    return signals[ordinal()];
  }
}
