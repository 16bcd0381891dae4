package org.dkpro.reward.experiments.agreement.internal;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.dkpro.reward.statistics.internal.Estimate;

/**
 * How well a metric agrees with people, as the paper measures it: for each article, then averaged
 * over those where the measure is defined. A measure that is defined for none is NaN.
 */
public record Agreement(double rho, double r) {
  public static Agreement of(List<RatedScores> articles) {
    return new Agreement(mean(articles, RatedScores::rho), mean(articles, RatedScores::r));
  }

  private static double mean(List<RatedScores> articles, ToDoubleFunction<RatedScores> measure) {
    return Estimate.definedMean(articles.stream().mapToDouble(measure));
  }
}
