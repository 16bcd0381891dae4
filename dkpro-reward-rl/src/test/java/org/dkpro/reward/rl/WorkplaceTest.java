package org.dkpro.reward.rl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.reward.Judge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the default reward and summariser make of meetings that no network learned from. */
class WorkplaceTest {
  private static final DkproReward DKPRO = DkproReward.open();
  private static final String MOVE = "What was decided about the office move?";

  private static Path file(String name) throws Exception {
    return Path.of(WorkplaceTest.class.getResource(name).toURI());
  }

  private static String meeting() throws Exception {
    return Files.readString(Path.of("../examples/meeting.txt"));
  }

  private static double score(String query, String answer) throws Exception {
    return DKPRO.toBuilder().query(query).build().score(meeting(), answer).judgement().value();
  }

  @Test
  void everyUsefulSummaryBeatsEveryOther() throws Exception {
    DocumentRecord record = Records.read(file("useful.jsonl")).get(0);
    Judge judge = DKPRO.prepare(record);
    Map<Boolean, DoubleSummaryStatistics> scores =
        record.summaries().stream()
            .collect(
                Collectors.partitioningBy(
                    summary -> summary.ratings().get("useful") == 1,
                    Collectors.summarizingDouble(
                        summary -> judge.judge(judge.document().summary(summary.text())).value())));

    assertThat(scores.get(true).getCount()).isEqualTo(3);
    assertThat(scores.get(true).getMin()).isGreaterThan(scores.get(false).getMax());
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2, 3, 4, 5})
  void anExtractHoldsTheDecisionsWhateverTheSeed(long seed) throws Exception {
    assertThat(DKPRO.toBuilder().seed(seed).build().summarize(meeting()).summary().text())
        .contains("The launch moves to March 17", "sign for Canal Street")
        .doesNotContain("good morning", "First the launch", " um");
  }

  /** Its style is that of the workplace corpus, and its point comes first all the same. */
  @Test
  void aNewsReportKeepsItsLead() throws Exception {
    String article = Files.readString(Path.of("../examples/article.txt"));
    String good = Files.readString(Path.of("../examples/good-summary.txt"));

    assertThat(DKPRO.summarize(article).summary().text()).contains("voted on Tuesday to abandon");
    assertThat(DKPRO.score(article, good).judgement().value()).isGreaterThan(0.3);
  }

  @Test
  void whatIsLeftOutIsWhatMatters() throws Exception {
    String meeting = meeting();

    assertThat(
            DKPRO
                .score(meeting, "Priya: Can you all hear me?")
                .judgement()
                .evidence()
                .orElseThrow()
                .omitted())
        .extracting(span -> span.of(meeting))
        .hasSize(3)
        .allMatch(
            text -> text.matches(".*(March 17|Canal Street|three quotes|offer|lanes|bugs).*"));
  }

  @Test
  void aQueryGetsTheDecisionAndNotItsAnnouncement() throws Exception {
    assertThat(DKPRO.toBuilder().query(MOVE).build().summarize(meeting()).summary().text())
        .contains("sign for Canal Street")
        .doesNotContain("Now the office move");
    assertThat(score(MOVE, "They decided to sign for the place on Canal Street."))
        .isGreaterThan(0)
        .isGreaterThan(score(MOVE, "Priya: Now the office move.") + 0.3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Who will book the lanes?|Marcus.|Lena.",
        "Is the launch still on March 3?|No, on March 17.|Yes."
      })
  void aShortAnswerIsComplete(String query, String right, String wrong) throws Exception {
    assertThat(score(query, right))
        .isGreaterThan(0.3)
        .isGreaterThan(score(query, wrong) + 0.3)
        .isGreaterThan(score(query, "Priya: That search is paused until the second quarter."));
  }
}
