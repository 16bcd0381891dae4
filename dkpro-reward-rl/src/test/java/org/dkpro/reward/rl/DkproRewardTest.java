package org.dkpro.reward.rl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.io.internal.result.ResultJson;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The entry point with the default reward and its real encoder. */
class DkproRewardTest {
  private static final String NEWS =
      "Rain fell all night. The river rose. Two roads shut. Schools stayed open.";

  private static DkproReward dkpro;
  private static String article;

  @BeforeAll
  static void open() throws IOException {
    article = Files.readString(Path.of("../examples/article.txt"));
    dkpro = DkproReward.open();
  }

  @AfterAll
  static void close() {
    dkpro.close();
  }

  @Test
  void reportsForItsSummaryWhatScoringItGives() {
    SummaryResult written = dkpro.summarize(article);

    assertThat(written.system()).isEqualTo("neural-td");
    assertThat(Words.count(written.summary().text())).isBetween(1, 100);
    assertThat(dkpro.score(article, written.summary().text()).judgement().value())
        .isCloseTo(written.judgement().value(), within(1e-6));
  }

  @Test
  void givesFiniteScoresForOddInput() {
    for (String text :
        List.of("Rain fell.", NEWS.toUpperCase(Locale.ROOT), NEWS.toLowerCase(Locale.ROOT))) {
      assertThat(Fixtures.single(dkpro.summarize(text).origins())).isNotEmpty();
      assertThat(dkpro.score(text, "").judgement().value()).isFinite();
    }
  }

  @Test
  void refusesADocumentWithNoSentence() {
    assertThatThrownBy(() -> dkpro.summarize(" \n"))
        .isInstanceOf(RewardException.class)
        .hasMessageContaining("no sentence");
    assertThatThrownBy(() -> dkpro.score("", "Rain fell."))
        .isInstanceOf(RewardException.class)
        .hasMessageContaining("no sentence");
  }

  @Test
  void scoresARecordsSummariesInOrderAgainstItsReferences() {
    List<SummaryRecord> summaries =
        List.of(
            new SummaryRecord("same", "The river rose.", Map.of()),
            new SummaryRecord("other", "Schools stayed open.", Map.of()));
    try (DkproReward measuring = dkpro.toBuilder().metrics(Metrics.of(List.of("rouge1"))).build()) {
      assertThat(
              measuring
                  .score(DocumentRecord.of("a", NEWS, List.of("The river rose."), summaries))
                  .summaries())
          .extracting(summary -> summary.system() + " " + summary.metrics())
          .containsExactly("same {rouge1=1.0}", "other {rouge1=0.0}");
    }
    assertThat(dkpro.score(NEWS, "The encoders are still open.").judgement().value()).isFinite();
  }

  @Test
  void greedyOnRougeIsTheExtractiveOracle() {
    try (DkproReward oracle = dkpro.toBuilder().reward("rouge").method(Method.GREEDY).build()) {
      DocumentRecord record =
          DocumentRecord.of("a", NEWS, List.of("The river rose.\nSchools stayed open."), List.of());
      SummaryResult best = oracle.summarize(record).summaries().get(0);

      assertThat(Fixtures.single(best.origins())).containsExactly(1, 3);
      assertThat(best.judgement().value()).isEqualTo(2);
      assertThatThrownBy(() -> oracle.summarize(NEWS))
          .isInstanceOf(RewardException.class)
          .hasMessageContaining("needs a reference");
    }
  }

  @Test
  void rougeRecallAveragesOverTheReferences() {
    List<SummaryRecord> summary = List.of(new SummaryRecord("", "The river rose fast.", Map.of()));
    DocumentRecord record =
        DocumentRecord.of("a", NEWS, List.of("The river rose.", "The roads shut early."), summary);
    try (DkproReward recall = dkpro.toBuilder().reward("rouge-recall").build()) {
      assertThat(recall.score(record).summaries().get(0).judgement().value())
          .isEqualTo((1 + 0.25) / 2 + (1 + 0) / 2.0);
    }
  }

  @Test
  void everySettingOfTheSummaryChangesTheSignature() {
    Stream<DkproReward.Builder> builders =
        Stream.of(
            dkpro.toBuilder(),
            dkpro.toBuilder().reward("rouge"),
            dkpro.toBuilder().method(Method.GREEDY),
            dkpro.toBuilder().length(new Length.Words(100)),
            dkpro.toBuilder().seed(1),
            dkpro.toBuilder().leadBonus(0.5),
            dkpro.toBuilder().episodes(7),
            dkpro.toBuilder().paperSettings(true));

    assertThat(builders.map(builder -> builder.build().signature()))
        .doesNotHaveDuplicates()
        .startsWith(dkpro.signature());
  }

  @Test
  void refusesSettingsOutOfRange() {
    assertThatThrownBy(() -> DkproReward.builder().episodes(0)).hasMessageContaining("episodes");
    assertThatThrownBy(() -> DkproReward.builder().leadBonus(Double.NaN))
        .hasMessageContaining("lead bonus");
    assertThatThrownBy(() -> Method.of("best")).hasMessageContaining("neural-td, linear-td");
  }

  @Test
  void aWrittenSentenceMayHaveAnyNumberOfOrigins() {
    SegmentedText written =
        SegmentedText.ofSentences(List.of("Rain swelled the rivers.", "That is all."));
    Summarizer fusing =
        (judge, length, seed) -> Draft.of(written, List.of(List.of(1, 0), List.of()));

    try (DkproReward dkpro =
        DkproReward.builder().reward("grounded-fast").summarizer(fusing).build()) {
      DocumentRecord record =
          DocumentRecord.of("rain", "Rain fell hard. Rivers rose fast.", List.of(), List.of());
      JsonNode sentences = ResultJson.summarized(dkpro.summarize(record)).get("sentences");

      assertThat(sentences.get(0).get("text").asText()).isEqualTo("Rivers rose fast.");
      assertThat(sentences.get(0).get("sources").findValuesAsText("text"))
          .containsExactly("Rivers rose fast.", "Rain fell hard.");
      assertThat(sentences.get(1)).hasToString("{\"rewritten\":\"That is all.\"}");
    }
  }
}
