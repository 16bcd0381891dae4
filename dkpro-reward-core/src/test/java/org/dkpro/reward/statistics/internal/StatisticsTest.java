package org.dkpro.reward.statistics.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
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
      double high,
      double differenceLow,
      double differenceHigh) {}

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
    PairedDifference paired = PairedDifference.of(scipy.x(), scipy.y());
    assertThat(paired.t()).isCloseTo(scipy.t(), within(1e-9));
    assertThat(paired.p()).isCloseTo(scipy.p(), within(1e-9));
    assertThat(paired.difference().low()).isCloseTo(scipy.differenceLow(), within(1e-6));
    assertThat(paired.difference().high()).isCloseTo(scipy.differenceHigh(), within(1e-6));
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
    assertThat(PairedDifference.of(values, values))
        .isEqualTo(new PairedDifference(new Estimate(0, 0, 0), 0, 1, 0, 0, 3));
    assertThat(PairedDifference.of(values, new double[] {0, 1, 2, 3}).p())
        .isCloseTo(0.25, within(1e-12));
    assertThat(PairedDifference.of(new double[] {1}, new double[] {0}).p()).isNaN();
  }

  @Test
  void holmsCorrectionKeepsTheOrderOfTheTests() {
    List<PairedDifference> family =
        DoubleStream.of(0.04, Double.NaN, 0.01, 0.03, 0.6)
            .mapToObj(p -> new PairedDifference(new Estimate(0, 0, 0), 0, p, 0, 0, 0))
            .toList();
    double[] corrected =
        PairedDifference.corrected(family).stream().mapToDouble(PairedDifference::p).toArray();
    assertThat(corrected)
        .containsExactly(new double[] {0.09, Double.NaN, 0.04, 0.09, 0.6}, within(1e-12));
  }

  @Property(seed = "1", tries = 100)
  void swappingTwoSystemsMirrorsTheirDifference(
      @ForAll @Size(min = 2, max = 30) List<@IntRange(max = 24) Integer> cells) {
    double[] a = cells.stream().mapToDouble(cell -> cell % 5).toArray();
    double[] b = cells.stream().mapToDouble(cell -> Math.floorDiv(cell, 5)).toArray();
    PairedDifference one = PairedDifference.of(a, b);
    PairedDifference other = PairedDifference.of(b, a);
    assertThat(one.p()).isBetween(0.0, 1.0).isEqualTo(other.p());
    assertThat(one.difference().low()).isCloseTo(-other.difference().high(), within(1e-9));
    assertThat(List.of(one.wins(), one.pairs())).containsExactly(other.losses(), a.length);
  }
}
