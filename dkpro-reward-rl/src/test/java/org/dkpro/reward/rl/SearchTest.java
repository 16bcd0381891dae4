package org.dkpro.reward.rl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whether the methods find what their reward asks for. */
class SearchTest {
  private static final Length THREE = new Length.Sentences(3);

  private static SummaryResult summarize(DkproReward.Builder builder, SegmentedText document) {
    try (DkproReward dkpro = builder.build()) {
      return dkpro.summarize("", document, List.of()).summaries().get(0);
    }
  }

  private static DkproReward.Builder with(Method method, Reward reward) {
    return DkproReward.builder().method(method).reward(reward);
  }

  private static Reward wanting(SegmentedText document, int... wanted) {
    List<String> sentences = document.extract(wanted).sentences();
    return Fixtures.reward(
        summary ->
            summary.sentences().stream().mapToDouble(s -> sentences.contains(s) ? 1 : -1).sum());
  }

  @ParameterizedTest
  @EnumSource(names = {"NEURAL_TD", "LINEAR_TD", "GREEDY"})
  void findsTheSentencesThatPay(Method method) {
    SegmentedText document = Fixtures.document(12, 1);
    DkproReward.Builder builder = with(method, wanting(document, 4, 7, 10)).length(THREE);

    assertThat(
            Fixtures.single(
                summarize(builder.paperSettings(true).episodes(1500), document).origins()))
        .containsExactly(4, 7, 10);
  }

  @Test
  void neuralTdLearnsWhereToStop() {
    SegmentedText document = Fixtures.document(12, 1);

    assertThat(
            Fixtures.single(
                summarize(with(Method.NEURAL_TD, wanting(document, 5, 9)), document).origins()))
        .containsExactly(5, 9);
  }

  @ParameterizedTest
  @EnumSource(names = {"NEURAL_TD", "LINEAR_TD"})
  void survivesARewardFarAboveAllItsSamples(Method method) {
    AtomicInteger calls = new AtomicInteger();
    Reward leaping =
        Fixtures.reward(summary -> calls.incrementAndGet() * (calls.get() > 200 ? 1e200 : 1e-9));

    assertThat(
            Fixtures.single(
                summarize(with(method, leaping).episodes(300), Fixtures.document(30, 1)).origins()))
        .isNotEmpty();
  }

  @Test
  void greedyStopsWhenNothingRaisesTheReward() {
    SegmentedText document = Fixtures.document(12, 1);

    assertThat(
            Fixtures.single(
                summarize(with(Method.GREEDY, wanting(document, 5, 9)), document).origins()))
        .containsExactly(5, 9);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theLeadBonusDecidesBetweenEqualRewardsAndIsNotReported(boolean paper) {
    DkproReward.Builder builder =
        with(Method.NEURAL_TD, Fixtures.reward(summary -> 0.25)).length(THREE).leadBonus(0.5);
    SummaryResult result =
        summarize(builder.paperSettings(paper).episodes(1500), Fixtures.document(8, 1));

    assertThat(Fixtures.single(result.origins())).containsExactly(0, 1, 2);
    assertThat(result.judgement().value()).isEqualTo(0.25);
  }

  @Test
  void leadTakesTheOpeningOfEachSourceInTurn() {
    try (DkproReward dkpro = with(Method.LEAD, Fixtures.COVERAGE).length(THREE).build()) {
      var record =
          Fixtures.together("Rain fell. Rivers rose. Roads shut.", "Prices fell. Shops cheered.");

      assertThat(dkpro.summarize(record).summaries().get(0).summary().sentences())
          .containsExactly("Rain fell.", "Rivers rose.", "Prices fell.");
    }
  }

  @Test
  void findsGoodSentencesAnywhereInALongDocument() {
    SegmentedText document = Fixtures.document(2000, 1);

    assertThat(
            Fixtures.single(
                summarize(
                        with(Method.GREEDY, wanting(document, 3, 900, 1999)).length(Length.DEFAULT),
                        document)
                    .origins()))
        .containsExactly(3, 900, 1999);
  }

  @Test
  void asksTheRewardInStepWithTheDocumentForARatio() {
    int[] asked =
        IntStream.of(200, 2000)
            .map(
                size -> {
                  AtomicInteger calls = new AtomicInteger();
                  Reward counting = Fixtures.reward(summary -> calls.incrementAndGet() % 7);
                  summarize(
                      with(Method.GREEDY, counting).length(new Length.Ratio(0.2)),
                      Fixtures.document(size, 1));
                  return calls.get();
                })
            .toArray();

    assertThat(asked[1]).isLessThan(12 * asked[0]);
  }

  @Test
  void namesARewardThatIsNotANumber() {
    DkproReward.Builder builder = with(Method.NEURAL_TD, Fixtures.reward(summary -> Double.NaN));

    assertThatThrownBy(() -> summarize(builder, Fixtures.document(5, 1)))
        .isInstanceOf(RewardException.class)
        .hasMessageContaining("the reward gave NaN");
  }
}
