package org.dkpro.reward.experiments.agreement.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.dkpro.reward.statistics.internal.Correlation;
import org.dkpro.reward.statistics.internal.Estimate;

/**
 * One article's summaries, in the order of the file: what a metric gave each, and what people did.
 *
 * <p>For G-Pre and G-Rec (Böhm et al. 2019), a summary is <em>good</em> if its rating reaches a
 * threshold and is among the top two, and the metric <em>picks</em> its own top two.
 */
public record RatedScores(double[] scores, double[] ratings) {

  private static final int TOP = 2;

  /** Who takes a place among the top two when values are equal. */
  public enum Ties {
    /** The earlier summary, as in the published figures. */
    FIRST,
    /** Each by an equal share: the expected result of breaking ties by lot. */
    SHARED
  }

  public RatedScores {
    if (scores.length != ratings.length) {
      throw new IllegalArgumentException(
          scores.length + " scores for " + ratings.length + " ratings");
    }
  }

  /**
   * Averages a measure over the articles where it is defined, as the paper does. It is NaN where
   * there are none.
   */
  public static double mean(List<RatedScores> articles, ToDoubleFunction<RatedScores> measure) {
    return Estimate.definedMean(articles.stream().mapToDouble(measure));
  }

  /** Puts all articles' summaries into one list. */
  public static RatedScores pooled(List<RatedScores> articles) {
    return new RatedScores(
        articles.stream().map(RatedScores::scores).flatMapToDouble(Arrays::stream).toArray(),
        articles.stream().map(RatedScores::ratings).flatMapToDouble(Arrays::stream).toArray());
  }

  /** Returns Spearman's ρ, or NaN where either side is constant. */
  public double rho() {
    return Correlation.spearman(scores, ratings);
  }

  /** Returns Pearson's r, or NaN where either side is constant. */
  public double r() {
    return Correlation.pearson(scores, ratings);
  }

  /** Returns the share of the picks that are good, or NaN where there is no summary. */
  public double goodPrecision(double threshold, Ties ties) {
    return goodPicks(threshold, ties) / Math.min(TOP, scores.length);
  }

  /** Returns the share of the good summaries that are picked, or 0 where none is good. */
  public double goodRecall(double threshold, Ties ties) {
    long good = Math.min(TOP, Arrays.stream(ratings).filter(value -> value >= threshold).count());
    return good == 0 ? 0 : goodPicks(threshold, ties) / good;
  }

  private double goodPicks(double threshold, Ties ties) {
    double[] picked = top(scores, ties);
    double[] preferred = top(ratings, ties);
    return IntStream.range(0, scores.length)
        .filter(i -> ratings[i] >= threshold)
        .mapToDouble(i -> picked[i] * preferred[i])
        .sum();
  }

  /** Returns each value's share of a place among the top two. */
  private static double[] top(double[] values, Ties ties) {
    int[] best =
        IntStream.range(0, values.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> 0.0 - values[i]))
            .limit(TOP)
            .mapToInt(Integer::intValue)
            .toArray();
    double[] shares = new double[values.length];
    for (int place : best) {
      int[] holders =
          ties == Ties.FIRST
              ? new int[] {place}
              : IntStream.range(0, values.length).filter(i -> values[i] == values[place]).toArray();
      for (int holder : holders) {
        shares[holder] += 1.0 / holders.length;
      }
    }
    return shares;
  }
}
