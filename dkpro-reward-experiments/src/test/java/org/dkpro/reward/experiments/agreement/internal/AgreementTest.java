package org.dkpro.reward.experiments.agreement.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.dkpro.reward.experiments.agreement.internal.RatedScores.Ties;
import org.junit.jupiter.api.Test;

class AgreementTest {
  @Test
  void correlationsSkipAnArticleWithAConstantSide() {
    List<RatedScores> articles =
        List.of(
            new RatedScores(new double[] {1, 2, 3}, new double[] {-1, 0, 1}),
            new RatedScores(new double[] {0.0, -0.0, 0.0}, new double[] {-1, 0, 1}),
            new RatedScores(new double[] {1, 2, 3}, new double[] {0, 0, 0}));
    assertThat(RatedScores.mean(articles, RatedScores::rho)).isCloseTo(1, within(1e-12));
    assertThat(RatedScores.mean(articles, RatedScores::r)).isCloseTo(1, within(1e-12));
  }

  @Test
  void tiesGoToTheEarlierSummaryOrAreShared() {
    RatedScores article = new RatedScores(new double[] {5, 5, 5, 5}, new double[] {1, 0, 0, 0.4});
    assertThat(article.goodPrecision(0.5, Ties.FIRST)).isEqualTo(0.5);
    assertThat(article.goodRecall(0.5, Ties.FIRST)).isEqualTo(1);
    assertThat(article.goodPrecision(0.5, Ties.SHARED)).isEqualTo(0.25);
    assertThat(article.goodRecall(0.5, Ties.SHARED)).isEqualTo(0.5);
  }

  @Test
  void onlyTheTopTwoAreGood() {
    RatedScores article = new RatedScores(new double[] {0, 1, 2}, new double[] {1, 0.9, 0.8});
    assertThat(article.goodPrecision(0.5, Ties.FIRST)).isEqualTo(0.5);
    assertThat(article.goodRecall(0.5, Ties.FIRST)).isEqualTo(0.5);
  }

  @Test
  void constantScoresStillPickTwoSummaries() {
    RatedScores article = new RatedScores(new double[] {0, 0, 0}, new double[] {-1, 0, 1});
    assertThat(article.goodPrecision(0.5, Ties.FIRST)).isZero();
    assertThat(article.goodRecall(0.5, Ties.SHARED)).isCloseTo(2.0 / 3, within(1e-12));
  }
}
