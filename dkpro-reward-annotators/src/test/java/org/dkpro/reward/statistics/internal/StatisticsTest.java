package org.dkpro.reward.statistics.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StatisticsTest {
  record Case(
      double[] x,
      double[] y,
      double spearman,
      double pearson,
      double t,
      double p,
      double low,
      double high) {}

  static List<Case> scipy() throws IOException {
    return new ObjectMapper()
        .readerFor(Case.class)
        .<Case>readValues(StatisticsTest.class.getResourceAsStream("scipy.jsonl"))
        .readAll();
  }

  @ParameterizedTest
  @MethodSource("scipy")
  void equalsScipy(Case scipy) {
    assertThat(Correlation.spearman(scipy.x(), scipy.y()))
        .isCloseTo(scipy.spearman(), within(1e-9));
    assertThat(Correlation.pearson(scipy.x(), scipy.y())).isCloseTo(scipy.pearson(), within(1e-9));
    TTest test = TTest.paired(scipy.x(), scipy.y());
    assertThat(test.t()).isCloseTo(scipy.t(), within(1e-9));
    assertThat(test.p()).isCloseTo(scipy.p(), within(1e-9));
  }

  @Test
  void bootstrapIsSeededAndNearScipys() throws IOException {
    Case largest = scipy().get(9);
    Estimate estimate = Estimate.ofMean(largest.x(), 7);
    double tolerance = (largest.high() - largest.low()) / 20;
    assertThat(estimate.low()).isCloseTo(largest.low(), within(tolerance));
    assertThat(estimate.high()).isCloseTo(largest.high(), within(tolerance));
    assertThat(estimate)
        .isEqualTo(Estimate.ofMean(largest.x(), 7))
        .isNotEqualTo(Estimate.ofMean(largest.x(), 8));
  }

  @Test
  void tTestHandlesEqualConstantAndMissingDifferences() {
    double[] values = {1, 2, Double.NaN, 4};
    assertThat(TTest.paired(values, values)).isEqualTo(new TTest(3, 0, 0, 1));
    assertThat(TTest.paired(values, new double[] {0, 1, 2, 3}).p()).isZero();
    assertThat(TTest.paired(new double[] {1}, new double[] {0}).p()).isNaN();
  }
}
