package org.dkpro.reward.experiments;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.dkpro.reward.experiments.Studies.articles;
import static org.dkpro.reward.experiments.Studies.csv;
import static org.dkpro.reward.experiments.Studies.metric;
import static org.dkpro.reward.experiments.Studies.with;
import static org.dkpro.reward.experiments.Studies.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.experiments.training.Embedding;
import org.dkpro.reward.experiments.training.Loss;
import org.dkpro.reward.experiments.training.MlpRecipe;
import org.dkpro.reward.experiments.training.Training;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Method;
import org.dkpro.reward.text.SegmentedText;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsTest {
  private static final String HOSTILE = "=<script>a|b_c & 5%</script>";

  @TempDir Path folder;

  private ExperimentBuilder study(List<DocumentRecord> records) {
    return Experiment.builder("Reports")
        .data(write(folder, records))
        .metric("rouge1", metric("rouge1"));
  }

  @Test
  void writesEveryReportAndKeepsNamesAsText() throws IOException {
    study(articles(8))
        .folds(2)
        .metric(HOSTILE, metric("rouge1-precision"))
        .train(
            "minilm",
            new MlpRecipe(
                new Embedding.Transformer(EncoderSpec.MINILM),
                0,
                0,
                0,
                false,
                new Training(Loss.REGRESSION, 2, 2, 8, 0.01)))
        .build()
        .run(folder);

    assertThat(Files.readString(folder.resolve("results.csv")))
        .startsWith("system,rho,r,g_pre,g_rec,rho_low,rho_high,")
        .contains("\nrouge1,1.0,", "'" + HOSTILE);
    CSVRecord rouge = csv(folder.resolve("results.csv")).get(0);
    assertThat(Stream.of("g_pre", "g_rec", "system_rho", "validation_rho").map(rouge::get))
        .containsExactly("0.5", "1.0", "1.0", "");
    assertThat(csv(folder.resolve("predictions.csv"))).hasSize(3 * 8 * 3);
    assertThat(csv(folder.resolve("t-tests.csv")))
        .filteredOn(line -> line.get("measure").equals("rho"))
        .hasSize(3);
    assertThat(folder.resolve("results.md"))
        .content(UTF_8)
        .contains("| =\\<script\\>a\\|b\\_c \\& 5%\\</script\\> |");
    assertThat(folder.resolve("results.tex"))
        .content(UTF_8)
        .contains("a$|$b\\_c \\& 5\\%", "$\\rho$", "\\textbf{1.000}");

    Document page = Jsoup.parse(folder.resolve("report.html"));
    assertThat(page.select("script")).isEmpty();
    assertThat(page.select("table.figures tbody th").eachText())
        .containsExactly("rouge1", HOSTILE, "minilm");
    assertThat(page.select("table.tests")).hasSize(4);
    assertThat(page.select("path.box")).hasSize(3 * 3);
    assertThat(page.select("path.line")).hasSize(2 * 2);
    assertThat(page.select("dl").text()).contains("8 of 8 records", "all-MiniLM-L6-v2");
  }

  @Test
  void leavesSummariesOutOfATableOfTheirOwn() {
    Experiment.Results results =
        study(articles(4))
            .leaveOut(List.of(), List.of())
            .leaveOut(List.of("half"), List.of())
            .leaveOut(List.of(), List.of("Rain"))
            .metric("precision", metric("rouge1-precision"))
            .build()
            .run(folder);
    assertThat(results.figure("precision", "rho")).isCloseTo(Math.sqrt(0.75), within(1e-9));
    assertThat(results.figure("precision (without half)", "rho")).isCloseTo(1, within(1e-9));
    assertThat(results.figure("precision (without Rain)", "rho")).isNaN();
  }

  @Test
  void correlatesOverTheWholeSetWhereEachArticleHasOneSummary() {
    Iterator<Integer> kept = List.of(0, 1, 2, 0, 1, 2).iterator();
    List<DocumentRecord> single =
        articles(6).stream()
            .map(record -> with(record, List.of(record.summaries().get(kept.next()))))
            .toList();
    Experiment.Results results = study(single).build().run(folder);
    assertThat(results.figure("rouge1", "rho")).isCloseTo(1, within(1e-9));
    assertThat(results.figure("rouge1", "g_pre")).isNaN();
    assertThat(results.markdown()).contains("over the whole set");
  }

  @Test
  void refusesDataThatCannotServeBeforeAnyWork() {
    Path out = folder.resolve("out");
    assertThatThrownBy(() -> study(articles(4)).rating("overal").build().run(out))
        .hasMessage("no summary in rated has a rating named 'overal'; there are overall");
    assertThatThrownBy(
            () -> study(articles(4)).leaveOut(List.of("halve"), List.of()).build().run(out))
        .hasMessageEndingWith("there are half, stutter, whole");
    assertThatThrownBy(
            () ->
                study(
                        List.of(
                            DocumentRecord.of(
                                "bare", "Text.", List.of(), articles(1).get(0).summaries())))
                    .build()
                    .run(out))
        .hasMessage("rated: record bare has no reference, which rouge1 needs");
    assertThat(out).doesNotExist();
  }

  @Test
  void comparesSummarisersOnASeededSampleOfWhatIsNotSkipped() throws IOException {
    List<DocumentRecord> records = new ArrayList<>(articles(130));
    records.replaceAll(
        record ->
            new DocumentRecord(
                record.id(),
                record.text(),
                List.of(),
                record.references(),
                List.of(),
                record.id().endsWith("0") ? Set.of("rated") : Set.of()));
    String brevity = Brevity.class.getName();
    Experiment.Results results =
        Experiment.builder("Summarisers")
            .data(write(folder, records))
            .records(3, 130)
            .skip("rated")
            .sample(105)
            .seed(1)
            .seed(2)
            .summarizer(
                "lead",
                builder ->
                    builder.method(Method.LEAD).reward(brevity).length(new Length.Sentences(2)))
            .summarizer(
                "random",
                builder ->
                    builder.method(Method.RANDOM).reward(brevity).length(new Length.Sentences(1)))
            .judge(brevity)
            .build()
            .run(folder);

    assertThat(
            Stream.of("rouge1", "rouge2", "words", "sentences", "changed", "compression", brevity)
                .map(column -> results.figure("lead", column)))
        .containsExactly(1.0, 1.0, 12.0, 2.0, 0.0, 1.0, -2.0);
    assertThat(results.figure("lead", "redundancy"))
        .isGreaterThanOrEqualTo(1.0 / 11 - 1e-9)
        .isLessThan(0.2);
    assertThat(results.figure("random", "rouge1")).isLessThan(0.7);
    assertThat(Double.parseDouble(csv(folder.resolve("t-tests.csv")).get(0).get("p")))
        .isLessThan(0.001);
    assertThat(csv(folder.resolve("predictions.csv"))).hasSize(2 * 2 * 105);
    assertThat(Records.read(folder.resolve("summaries.jsonl")))
        .hasSize(105)
        .noneMatch(record -> record.id().endsWith("0") || record.id().equals("a1"))
        .allMatch(record -> record.summaries().get(0).text().equals(record.references().get(0)));
  }

  /** A user's reward, which needs no model. */
  public static final class Brevity implements Reward {
    @Override
    public String name() {
      return "brevity";
    }

    @Override
    public Judge prepare(SegmentedText document) {
      return Judge.of(document, summary -> Judgement.of(-summary.size()));
    }
  }
}
