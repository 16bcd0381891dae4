import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.dkpro.reward.claim.internal.entailment.CheckerSettings;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingToolsTest {
  private static final String ENTRY =
      """
      === van-01 | meeting%s
      --- document
      Ines: Can you book the bay?
      Raj: «Yes, for Thursday.»
      --- answer | When?
      ⟦Hello!⟧ It is on **[[Thursday=>Tuesday]]**. Raj books it[[~> by phone]].
      """;

  @Test
  void exportsEachSentenceWithItsTwinAndItsWrongWords(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("a.txt"),
        ENTRY.formatted("") + ENTRY.formatted(" | report") + ENTRY.formatted(" | calibrate"));
    Files.writeString(
        folder.resolve("b.txt"),
        "=== unmarked | memo\n--- document\nThe van is red.\n--- summary\n## Van\nIt is a red one.\n");
    Path output = folder.resolve("out.jsonl");

    Export.main(
        new String[] {
          folder.toString(), output.toString(), "a:twins:9", "a:no-claim:9", "b:true:9"
        });

    List<JsonNode> rows = Files.readAllLines(output).stream().map(Json::parse).toList();
    assertThat(rows)
        .extracting(
            row ->
                row.get("label").asText()
                    + " "
                    + row.get("claim").asText()
                    + " "
                    + row.get("wrong"))
        .containsExactlyInAnyOrder(
            "no-claim Question: When? Answer: Hello! []",
            "supported Question: When? Answer: (Hello!) It is on Thursday. []",
            "contradicted Question: When? Answer: (Hello!) It is on Tuesday. [7]",
            "supported Question: When? Answer: Raj books it. []",
            "not-found Raj books it by phone. [3,4]");
    assertThat(rows.get(0).get("group")).isEqualTo(rows.get(1).get("group"));
    assertThat(rows)
        .allMatch(
            row ->
                row.get("passage")
                    .asText()
                    .equals("Ines: Can you book the bay? Raj: Yes, for Thursday."));
  }

  @Test
  void aMisprintChangesOneOrTwoDigitsToANumberThatTheDocumentLacks() throws IOException {
    List<List<LabelledSentence>> twins =
        Corpus.read(Path.of("../training/corpus")).stream()
            .filter(entry -> !entry.isEnglish())
            .flatMap(entry -> entry.sentences().stream())
            .flatMap(group -> Misprints.twins(group.get(0)).stream())
            .toList();

    assertThat(twins).hasSizeGreaterThan(100);
    for (List<LabelledSentence> pair : twins) {
      String right = pair.get(0).summary().text();
      String wrong = pair.get(1).summary().text();
      Span place = pair.get(1).wrong().get(0);
      assertThat(wrong.replaceAll("\\d", "0")).isEqualTo(right.replaceAll("\\d", "0"));
      assertThat(IntStream.range(0, right.length()).filter(i -> right.charAt(i) != wrong.charAt(i)))
          .hasSizeBetween(1, 2)
          .allMatch(i -> i >= place.begin() && i < place.end());
      assertThat(pair.get(0).document().text().split("[^\\d.,]+"))
          .doesNotContain(wrong.substring(place.begin(), place.end()));
    }
  }

  @Test
  void theCorpusIsWellFormed() throws IOException {
    List<Corpus.Entry> entries = Corpus.read(Path.of("../training/corpus"));

    assertThat(entries)
        .hasSizeGreaterThanOrEqualTo(450)
        .extracting(Corpus.Entry::id)
        .doesNotHaveDuplicates();
    assertThat(entries)
        .allSatisfy(
            entry ->
                assertThat(entry.flags())
                    .as(entry.id())
                    .isSubsetOf("de", "es", "fr", "calibrate", "report"))
        .allSatisfy(
            entry ->
                assertThat(entry.outputs())
                    .as(entry.id())
                    .allMatch(
                        output ->
                            !Corpus.MARK
                                .matcher(output.marked())
                                .replaceAll("")
                                .matches("(?s).*(\\[\\[|[⟦⟧]).*")));
  }

  /** Log-odds from N(1, 1) and N(−1, 1) have the likelihood ratio exp(2x), whatever the prior. */
  @Test
  void calibrationFindsTheTrueLineAndKeepsToItsFalseAlarms() {
    Random random = new Random(1);
    double[] right =
        DoubleStream.generate(() -> SoftsignNetwork.sigmoid(random.nextGaussian() + 1))
            .limit(5000)
            .toArray();
    double[] wrong =
        DoubleStream.generate(() -> SoftsignNetwork.sigmoid(random.nextGaussian() - 1))
            .limit(5000)
            .toArray();

    CheckerSettings fitted = Calibrate.fit(right, wrong, 170, 0.03);

    assertThat(fitted.slope()).isCloseTo(2, within(0.1));
    assertThat(fitted.offset()).isCloseTo(Math.log(4), within(0.1));
    assertThat(Calibrate.failing(right, fitted)).isBetween(2.5, 3.0);
  }
}
