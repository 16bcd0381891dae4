import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.Length;
import org.junit.jupiter.api.Test;

class StudiesTest {
  private static final String TEXT =
      "Rain flooded the valley. Shops lost power. Trains stopped. Rain cut power to trains.";

  @Test
  void lexRankTakesTheSentenceThatLinksTheOthers() {
    try (DkproReward writer =
        DkproReward.builder()
            .reward("grounded-fast")
            .summarizer(new LexRank())
            .length(new Length.Sentences(1))
            .build()) {
      assertThat(writer.summarize(TEXT).summary().text()).isEqualTo("Rain cut power to trains.");
    }
  }

  @Test
  void theGatesTallyWeighsTrueAndFalseSummariesAlike() {
    List<SummaryRecord> summaries =
        List.of(
            rated("Shops lost power.", 1),
            rated("Trains stopped.", 0),
            rated("Shops lost 40 tonnes of fish.", 0));
    try (DkproReward judge = DkproReward.builder().reward("grounded-fast").build()) {
      assertThat(
              GateStudy.tally(DocumentRecord.of("", TEXT, List.of(), summaries), judge)
                  .balancedAccuracy())
          .isEqualTo(0.75);
    }
  }

  private static SummaryRecord rated(String text, double fact) {
    return new SummaryRecord("", text, Map.of("fact", fact));
  }
}
