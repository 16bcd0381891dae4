package org.dkpro.reward.statistics.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How two systems differ over the documents that both have, by a paired t-test. What is undefined
 * is NaN, as t and p are with fewer than two pairs.
 *
 * @param difference the mean of first minus second, with the 95% interval of Student's t
 * @param p two-tailed. Where all differences but the ties are of one size, as those of a pass or
 *     fail are, it is that of the exact sign test.
 * @param wins the documents on which the first is higher
 */
public record PairedDifference(
    Estimate difference, double t, double p, int wins, int losses, int ties) {
  private static final double SIGNIFICANT = 0.05;

  /** A smaller difference comes of rounding. */
  private static final double TIE = 1e-9;

  /** Compares two series, leaving out the pairs that hold a NaN. */
  public static PairedDifference of(double[] first, double[] second) {
    if (first.length != second.length) {
      throw new IllegalArgumentException(first.length + " values against " + second.length);
    }
    double[] differences =
        IntStream.range(0, first.length)
            .mapToDouble(i -> first[i] - second[i])
            .filter(Double::isFinite)
            .toArray();
    int pairs = differences.length;
    int wins = (int) Arrays.stream(differences).filter(each -> each > TIE).count();
    int losses = (int) Arrays.stream(differences).filter(each -> each < -TIE).count();
    double mean = Estimate.definedMean(Arrays.stream(differences));
    double t = Double.NaN;
    double p = Double.NaN;
    double margin = Double.NaN;
    if (pairs > 1) {
      TDistribution student = new TDistribution(null, pairs - 1);
      double error = Math.sqrt(StatUtils.variance(differences) / pairs);
      t = mean == 0 ? 0 : mean / error;
      p =
          areOfOneSize(differences)
              ? signTest(wins, losses)
              : 2 * student.cumulativeProbability(-Math.abs(t));
      margin = student.inverseCumulativeProbability(0.975) * error;
    }
    return new PairedDifference(
        new Estimate(mean, mean - margin, mean + margin),
        t,
        p,
        wins,
        losses,
        pairs - wins - losses);
  }

  private static boolean areOfOneSize(double[] differences) {
    DoubleSummaryStatistics sizes =
        Arrays.stream(differences).map(Math::abs).filter(size -> size > TIE).summaryStatistics();
    return sizes.getMax() - sizes.getMin() <= TIE;
  }

  private static double signTest(int wins, int losses) {
    BinomialDistribution chance = new BinomialDistribution(null, wins + losses, 0.5);
    return Math.min(1, 2 * chance.cumulativeProbability(Math.min(wins, losses)));
  }

  /** Returns a family of tests in the same order, with each p raised by Holm's correction. */
  public static List<PairedDifference> corrected(List<PairedDifference> family) {
    List<Integer> order =
        IntStream.range(0, family.size())
            .filter(i -> !Double.isNaN(family.get(i).p))
            .boxed()
            .sorted(Comparator.comparingDouble(i -> family.get(i).p))
            .toList();
    List<PairedDifference> corrected = new ArrayList<>(family);
    double p = 0;
    for (int step = 0; step < order.size(); step++) {
      PairedDifference raw = family.get(order.get(step));
      p = Math.min(1, Math.max(p, (order.size() - step) * raw.p));
      corrected.set(
          order.get(step),
          new PairedDifference(raw.difference, raw.t, p, raw.wins, raw.losses, raw.ties));
    }
    return corrected;
  }

  /** Whether chance alone would seldom give such a difference. */
  public boolean isReal() {
    return p < SIGNIFICANT;
  }

  public int pairs() {
    return wins + losses + ties;
  }
}
