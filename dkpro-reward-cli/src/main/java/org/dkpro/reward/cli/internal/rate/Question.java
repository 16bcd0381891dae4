package org.dkpro.reward.cli.internal.rate;

import java.util.Comparator;
import java.util.List;

/**
 * What one key press answers.
 *
 * @param shown one summary, or the two of a pair from left to right
 */
record Question(String criterion, List<Candidate> shown) {
  private static final Comparator<Candidate> ORDER =
      Comparator.comparing(Candidate::system).thenComparing(Candidate::text);

  boolean isPair() {
    return shown.size() == 2;
  }

  /** Returns the summary that an answer of 3 speaks for: the only one, or that on the right. */
  Candidate subject() {
    return shown.get(shown.size() - 1);
  }

  /** Returns the one form of this question, whichever way round a pair was shown. */
  Question canonical() {
    return new Question(criterion, shown.stream().sorted(ORDER).toList());
  }
}
