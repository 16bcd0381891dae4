package org.dkpro.reward.rl;

import static org.assertj.core.api.Assertions.assertThat;

import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Queries, and lengths that follow the document. */
class FocusTest {
  private static final String LEASE =
      """
      This lease is between Norden Estates and Mira Kovac for the flat at 4 Quay Street.
      The rent is 900 euros a month, and is due on the first working day.
      The tenant pays a deposit of two months' rent before moving in.
      The landlord repairs the heating and the roof at its own cost.
      No dogs or cats may be kept in the flat without written consent.
      Either party may end the lease by giving three months' notice in writing.
      Disputes go to the district court of Tallinn.
      """;
  private static final DkproReward DKPRO = DkproReward.open();

  @ParameterizedTest
  @CsvSource({
    "Are pets allowed?,No dogs",
    "How can the lease be ended?,notice",
    "Who fixes the heating?,repairs"
  })
  void aQuerySteersTheSummaryAndTheRelevance(String query, String word) {
    DkproReward focused = DKPRO.toBuilder().query(query).build();
    String answer = LEASE.lines().filter(line -> line.contains(word)).findFirst().orElseThrow();
    String other = LEASE.lines().toList().get(1);

    assertThat(focused.summarize(LEASE).summary().text()).contains(answer).doesNotContain(other);
    assertThat(relevance(focused, answer))
        .isGreaterThan(relevance(focused, other))
        .isGreaterThan(relevance(DKPRO, answer));
  }

  @Test
  void saysWhenNothingMatchesTheQuery() {
    DkproReward focused = DKPRO.toBuilder().query("quasars").build();
    assertThat(focused.summarize(LEASE).judgement().warnings())
        .singleElement()
        .asString()
        .contains("matches the query");
  }

  @Test
  void aSmallRatioOfAShortTextGivesOneSentence() {
    assertThat(
            DKPRO.toBuilder()
                .length(new Length.Ratio(0.01))
                .build()
                .summarize(LEASE)
                .summary()
                .size())
        .isEqualTo(1);
  }

  @Test
  void theDefaultLengthFollowsTheDocument() {
    assertThat(Words.count(DKPRO.summarize(LEASE).summary().text()))
        .isLessThanOrEqualTo(Words.count(LEASE) / 2);
    assertThat(Length.suiting(SegmentedText.of(LEASE.repeat(5)))).isEqualTo(Length.DEFAULT);
    assertThat(Length.suiting(SegmentedText.of(LEASE.repeat(200))))
        .isEqualTo(new Length.Words(300));
  }

  private static double relevance(DkproReward judge, String summary) {
    return judge.score(LEASE, summary).judgement().aspects().get(Aspect.RELEVANCE);
  }
}
