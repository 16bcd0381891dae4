package org.dkpro.reward.experiments.extabs.internal;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork;

/** What a network learns from in one phase of training. */
interface TrainingTask {
  /** Returns a step's batch, which depends on nothing but these two and the seed. */
  Sample sample(int step, float[] weights);

  /** Returns the phase's measure on the held-out articles. */
  double validate(PointerNetwork network);

  /**
   * A batch.
   *
   * @param measure gives the phase's measure on it, from its loss
   */
  record Sample(List<Episode> episodes, DoubleUnaryOperator measure) {}
}
