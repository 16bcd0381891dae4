package org.dkpro.reward.experiments.training.grounded;

import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.grounded.internal.Signal;

/**
 * Raises the cost of great length as far as that puts more pairs in order. After {@link
 * SearchTuning} content weighs more, and the whole document must still lose.
 */
final class LengthTuning {
  private static final float STEP = 0.25f;
  private static final int MOST_STEPS = 16;

  /** In log-odds. A pair that is closer could turn round in the next document. */
  private static final double MARGIN = 0.3;

  private LengthTuning() {}

  /**
   * Takes pairs whose first is the better, and gives no weight to a signal that the head does not
   * read.
   */
  static SoftsignNetwork tune(SoftsignNetwork head, Examples pairs) {
    SoftsignNetwork best = head;
    double most = inOrder(best, pairs);
    int fault = Signal.FAR_TOO_LONG.ordinal();
    float[] added = new float[Signal.values().length];
    for (int taken = 0; taken < MOST_STEPS && head.reads(fault); taken++) {
      added[fault] -= STEP;
      double ordered = inOrder(head.plus(added), pairs);
      if (ordered > most) {
        best = head.plus(added);
        most = ordered;
      }
    }
    return best;
  }

  private static double inOrder(SoftsignNetwork head, Examples pairs) {
    return pairs.list().stream()
        .filter(
            pair ->
                pair.other() != null
                    && head.apply(pair.input()) > head.apply(pair.other()) + MARGIN)
        .mapToDouble(Examples.Example::weight)
        .sum();
  }
}
