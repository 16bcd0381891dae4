package org.dkpro.reward.cli.internal.rate;

import java.util.Comparator;
import java.util.List;

/**
 * What one key press answers.
 *
 * @param shown one summary, or the two of a pair from left to right
 */
record RatingQuestion(String criterion, List<CandidateSummary> shown) {
  private static final Comparator<CandidateSummary> ORDER =
      Comparator.comparing(CandidateSummary::system).thenComparing(CandidateSummary::text);

  boolean isPair() {
    return shown.size() == 2;
  }

  /** Returns the summary that an answer of 3 speaks for: the only one, or that on the right. */
  CandidateSummary subject() {
    return shown.get(shown.size() - 1);
  }

  /** Returns the one form of this question, whichever way round a pair was shown. */
  RatingQuestion canonical() {
    return new RatingQuestion(criterion, shown.stream().sorted(ORDER).toList());
  }
}
