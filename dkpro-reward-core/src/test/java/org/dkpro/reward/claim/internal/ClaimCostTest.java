package org.dkpro.reward.claim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.dkpro.reward.claim.ClaimCheck;
import org.dkpro.reward.claim.Verdict;
import org.junit.jupiter.api.Test;

class ClaimCostTest {
  private static double trust(List<Double> supports) {
    return ClaimCost.DEFAULT.trust(
        supports.stream()
            .map(
                each ->
                    new ClaimCheck(
                        each < 0.5 ? Verdict.NOT_FOUND : Verdict.SUPPORTED, each, List.of()))
            .toList());
  }

  @Test
  void doubtCostsLittleAndAFalsehoodMuch() {
    assertThat(trust(List.of(1.0))).isEqualTo(1);
    assertThat(trust(List.of(0.48))).isGreaterThan(0.85);
    assertThat(trust(List.of(0.01))).isLessThan(0.65);
    assertThat(trust(List.of(0.01, 0.01))).isLessThan(trust(List.of(0.01)));
  }

  @Property(seed = "1", tries = 200)
  void trueSentencesNeitherAddUpNorHideAFalseOne(
      @ForAll @DoubleRange(min = 0.5, max = 1) double passing,
      @ForAll @DoubleRange(min = 0, max = 1) double other,
      @ForAll @IntRange(min = 2, max = 40) int count) {
    List<Double> many = new ArrayList<>(Collections.nCopies(count, passing));
    many.add(other);

    assertThat(trust(many))
        .isEqualTo(trust(List.of(passing, other)))
        .isLessThanOrEqualTo(trust(List.of(other)));
  }
}
