package org.dkpro.reward.experiments.training;

import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.training.internal.Ranges;

/**
 * How weights are fitted: by Adam, keeping those of the epoch with the lowest validation loss.
 *
 * @param epochs the most passes over the training data
 * @param patience how many epochs in a row may bring no gain before training stops
 * @param batch the number of documents in a step, each with all its summaries
 */
public record Training(Loss loss, int epochs, int patience, int batch, double learningRate) {
  public Training {
    Ranges.atLeast(1, epochs, "epochs");
    Ranges.atLeast(1, patience, "patience");
    Ranges.atLeast(1, batch, "batch");
    if (!(learningRate > 0 && learningRate <= 1)) {
      throw new RewardException(
          "the learning rate must be above 0 and at most 1, not " + learningRate);
    }
  }

  /** Returns the default settings for a loss. */
  public static Training of(Loss loss) {
    return new Training(loss, 50, 5, 16, 3e-4);
  }
}
