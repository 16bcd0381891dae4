package org.dkpro.reward.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
  private static final String JSONL = "--format=jsonl";

  @TempDir Path folder;

  /**
   * Writes a system's summaries of 12 documents: it copies both sentences of some, and invents one
   * in the others.
   */
  private Path system(String name, int faithful) throws IOException {
    return Files.write(
        folder.resolve(name + ".jsonl"),
        IntStream.range(0, 12)
            .mapToObj(
                i ->
                    "{\"text\": \"Boat %d left. It sank.\", \"summary\": \"Boat %d left. It %s.\"}"
                        .formatted(i, i, i < faithful ? "sank" : "flew"))
            .toList());
  }

  private static JsonNode pair(Run run, String measure) {
    return run.json().stream()
        .filter(line -> line.has("systems") && line.get("measure").asText().equals(measure))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void comparesFilesByTheirDocumentsWhateverTheirOrder() throws IOException {
    Path fresh = system("new", 3);
    List<String> rows = new ArrayList<>(Files.readAllLines(fresh).subList(1, 12));
    Collections.reverse(rows);
    Files.write(fresh, rows);

    Run run = Run.of("compare", system("old", 11), fresh, CopyReward.FLAG, JSONL);

    JsonNode pair = pair(run, "reward");
    assertThat(pair.fieldNames())
        .toIterable()
        .containsExactly(
            "systems", "measure", "difference", "low", "high", "p", "wins", "losses", "ties");
    assertThat(pair.get("systems")).hasToString("[\"old\",\"new\"]");
    assertThat(pair.get("difference").asDouble()).isCloseTo(8 / 11.0, within(1e-9));
    assertThat(pair.get("p").asDouble()).isCloseTo(2 / Math.pow(2, 8), within(1e-9));
    assertThat(Stream.of("wins", "losses", "ties").map(name -> pair.get(name).asInt()))
        .containsExactly(8, 0, 3);
    assertThat(run.out())
        .contains(
            "{\"system\":\"new\",\"missing\":[\"1\"]}",
            "\"measure\":\"words\",\"mean\":5.0",
            "\"problem\":\"not found: It flew.\"");
    assertThat(run.err()).contains("1 of 12 documents are missing for new");
    assertThat(run.status()).isZero();
  }

  @Test
  void theOutputOfScoreGivesWhatItsInputDoes() throws IOException {
    Path old = system("old", 11);
    Path fresh = system("new", 3);
    Path scores = folder.resolve("scores.jsonl.gz");
    Run.of("score", old, fresh, CopyReward.FLAG, "-o", scores);

    Run run = Run.of("compare", scores, JSONL);

    assertThat(run.out().replaceAll("(old|new)\\.jsonl:", ""))
        .isEqualTo(Run.of("compare", old, fresh, CopyReward.FLAG, JSONL).out());
    assertThat(Run.of("compare", scores).out())
        .contains(
            "old minus new: 12 documents in common",
            "Worst summaries",
            "Biggest regressions from old")
        .containsPattern("passed +91.7%");
  }

  @Test
  void gatesFailABuildAndAreWrittenAsJUnitXml() throws Exception {
    Path xml = folder.resolve("gates.xml");
    Path old = system("old", 11);
    Object[] flags = {
      CopyReward.FLAG,
      "--baseline=old",
      "--fail-on-regression",
      "--min-pass-rate=75%",
      "--junit",
      xml
    };
    Function<Path, Run> against =
        file -> Run.of(Stream.concat(Stream.of("compare", old, file), Stream.of(flags)).toArray());

    assertThat(against.apply(system("near", 9)).status()).isZero();
    Run run = against.apply(system("a<b&c", 3));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "failed: a<b&c, pass rate: 25.0% of 12",
            "failed: a<b&c, reward against old: a significant regression");
    var report =
        DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(xml.toFile());
    assertThat(report.getElementsByTagName("failure").getLength()).isEqualTo(2);
    assertThat(
            report
                .getElementsByTagName("testcase")
                .item(0)
                .getAttributes()
                .getNamedItem("classname")
                .getNodeValue())
        .isEqualTo("a<b&c");
  }

  @Test
  void aRegressionThatCannotBeTestedFails() throws IOException {
    Path other =
        Files.writeString(
            folder.resolve("other.csv"), "system,text,summary\nother,Rain fell.,Rain fell.\n");
    Run run =
        Run.of(
            "compare",
            other,
            system("old", 11),
            CopyReward.FLAG,
            "--baseline=other",
            "--fail-on-regression");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("it shares 0 documents with the baseline", "--pair-by id");
  }

  @Test
  void scoresOfDifferentRewardsAreNotCompared() throws IOException {
    Path records = system("old", 12);
    Run.of("score", records, CopyReward.FLAG, "-o", folder.resolve("a.jsonl"));
    Run.of("score", records, "--reward=grounded-fast", "-o", folder.resolve("b.jsonl"));
    assertThat(Run.of("compare", folder.resolve("a.jsonl"), folder.resolve("b.jsonl")).err())
        .contains("different rewards");
  }

  @Test
  void linesWithNoFingerprintArePairedById() throws IOException {
    Path scores =
        Files.writeString(
            folder.resolve("scores.jsonl"),
            """
        {"id": "x", "system": "a", "reward": 0.5}
        {"id": "y", "system": "b", "reward": 0.1}

        {"id": "x", "system": "b", "reward": 0.2}
        {"id": "y", "system": "a", "reward": 0.2}
        """);
    assertThat(pair(Run.of("compare", scores, JSONL), "reward").get("difference").asDouble())
        .isCloseTo(0.2, within(1e-9));
    Files.writeString(scores, "{\"id\": \"z\", \"reward\": \"high\"}", StandardOpenOption.APPEND);
    assertThat(Run.of("compare", scores).err())
        .contains("scores.jsonl, line 6: \"reward\" is not a number");
  }

  @Test
  void anExperimentOnGivenSummariesFindsTheSame() throws IOException {
    List<String> rows = new ArrayList<>();
    Files.readAllLines(system("old", 11))
        .forEach(row -> rows.add(row.replace("{", "{\"system\": \"old\", ")));
    Files.readAllLines(system("new", 3)).stream()
        .skip(1)
        .forEach(row -> rows.add(row.replace("{", "{\"system\": \"new\", ")));
    Path records = Files.write(folder.resolve("both.jsonl"), rows);
    Path file =
        Files.writeString(
            folder.resolve("given.yaml"),
            "data: both.jsonl\nsummarizers:\n  - {name: x, given: [old, new], reward: %s}\n"
                .formatted(CopyReward.class.getName()));

    Run run = Run.of("experiment", file, "-o", folder.resolve("out"));

    assertThat(run.out()).as(run.err()).contains("Documents missing for x new: 1.");
    JsonNode pair = pair(Run.of("compare", records, CopyReward.FLAG, JSONL), "reward");
    assertThat(Files.readAllLines(folder.resolve("out/t-tests.csv")))
        .filteredOn(line -> line.startsWith("reward,"))
        .singleElement()
        .asString()
        .startsWith("reward,x old,x new,11,0.727273,")
        .endsWith("," + pair.get("p").asDouble() + ",8,0,3");
  }
}
