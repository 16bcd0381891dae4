package org.dkpro.reward.cli.internal.compare;

import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;
import org.dkpro.reward.statistics.internal.PairedDifference;
import org.dkpro.reward.statistics.internal.ScoreSheet;

/** Whether one system meets one demand of a build. */
record GateResult(String system, String gate, boolean passed, String message) {
  static final double SIGNIFICANT = 0.05;

  static GateResult ofPassRate(ScoreSheet sheet, String system, double least) {
    double[] passes = sheet.values(system, ScoreSheet.PASSED);
    double share = StatUtils.sum(passes) / passes.length;
    return new GateResult(
        system,
        "pass rate",
        share >= least,
        String.format(
            Locale.ROOT,
            "%.1f%% of %,d documents pass the gate, and %.1f%% must",
            100 * share,
            passes.length,
            100 * least));
  }

  /** A pair that cannot be tested fails, since it would otherwise pass whatever was written. */
  static GateResult ofRegression(Findings.Pair pair) {
    PairedDifference result = pair.result();
    String gate = pair.measure() + " against " + pair.second();
    if (Double.isNaN(result.p())) {
      return new GateResult(
          pair.first(),
          gate,
          false,
          "it shares %d documents with the baseline, and a test needs 2".formatted(result.pairs()));
    }
    boolean worse = result.difference().value() < 0 && result.p() < SIGNIFICANT;
    return new GateResult(
        pair.first(),
        gate,
        !worse,
        String.format(
            Locale.ROOT,
            "%s: the difference is %+.3f over %,d documents, with p = %.2g",
            worse ? "a significant regression" : "no significant regression",
            result.difference().value(),
            result.pairs(),
            result.p()));
  }
}
