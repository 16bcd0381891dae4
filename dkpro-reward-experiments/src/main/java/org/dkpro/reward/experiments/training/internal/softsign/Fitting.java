package org.dkpro.reward.experiments.training.internal.softsign;

import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.jspecify.annotations.Nullable;

/**
 * How all the networks of one reward are fitted.
 *
 * @param effort the share of its steps that each network gets: 1, or less for a quick trial
 */
public record Fitting(long seed, double effort) {
  public SoftsignNetwork fit(
      Examples examples, NetworkShape shape, @Nullable SoftsignNetwork start) {
    return NetworkFitter.fit(examples, shape.shortened(effort), start, seed);
  }
}
