package org.dkpro.reward.experiments.extabs.internal;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork;

/** Learning from labels, by cross-entropy. Episodes are large, so each is made when it is due. */
record Imitation<T>(Batches<T> training, List<T> validation, Function<T, Episode> episode)
    implements TrainingTask {
  @Override
  public Sample sample(int step, float[] weights) {
    return new Sample(
        training.at(step).stream().map(episode).toList(), DoubleUnaryOperator.identity());
  }

  @Override
  public double validate(PointerNetwork network) {
    double sum = 0;
    int moves = 0;
    for (T example : validation) {
      Episode labelled = episode.apply(example);
      sum += network.crossEntropy(labelled) * labelled.moves().size();
      moves += labelled.moves().size();
    }
    return sum / moves;
  }
}
