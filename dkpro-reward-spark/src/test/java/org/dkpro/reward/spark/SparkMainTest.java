package org.dkpro.reward.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.spark.sql.SparkSession;
import org.dkpro.reward.cli.Main;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkMainTest {
  private static final String FERRY =
      """
      {"id": "ferry", "text": "The 🌊 ferry to Lunde stops in May. Its owner lost 40,000 pounds. \
      Islanders plan to buy the boat.", "references": ["The ferry stops."], "summaries": [\
      {"system": "a", "text": "The ferry stops in May. The ferry stops in May."}, \
      {"system": "b", "text": "Its owner Ann Berg lost 90 pounds."}]}
      """;
  private static final String SCHOOL =
      """
      {"documents": ["The school won a prize. Pupils built a mast.", "A prize went to the school."], \
      "references": ["A school won."], "summaries": [{"system": "a", "text": "Pupils won a prize."}]}
      """;

  private static SparkSession spark;

  @TempDir Path folder;
  private final StringWriter errors = new StringWriter();

  @BeforeAll
  static void startSpark() {
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .getOrCreate();
  }

  @AfterAll
  static void stopSpark() {
    spark.stop();
  }

  @Test
  void summariesEqualTheCommandLinesInItsOrder() throws IOException {
    String input = write("in.jsonl", "\uFEFF" + FERRY + "\r\n" + SCHOOL.repeat(3) + FERRY);
    String[] call = {"summarize", input, "--sentences", "2", "--seed", "3", "--metrics", "rouge1"};

    assertThat(submit(call, "-o", path("out"))).as(errors::toString).isZero();

    assertThat(parts("out")).hasSize(5).isEqualTo(commandLine(call));
  }

  @Test
  void scoresEqualTheCommandLinesUnderTheSameFlags() throws IOException {
    String input = write("in.jsonl", (FERRY + SCHOOL).replace("\"references\"", "\"wanted\""));
    String[] call = {
      "score", input, "--metrics=rouge1", "--no-stemming", "--reference-field=wanted"
    };

    assertThat(submit(call, "-o", path("out"))).as(errors::toString).isZero();

    assertThat(parts("out")).hasSize(3).isEqualTo(commandLine(call));
  }

  @Test
  void parquetHoldsEveryFieldOfTheCommandLine() throws IOException {
    String input = write("in.jsonl", FERRY + SCHOOL);
    spark.read().json(input).write().parquet(path("table"));

    for (String job : List.of("score", "summarize")) {
      String output = path(job + ".parquet");
      String[] call = {job, path("table"), "--metrics", "rouge2", "--partitions", "1"};
      assertThat(submit(call, "-o", output, "--input-format", "parquet"))
          .as(errors::toString)
          .isZero();

      assertThat(json(spark.read().parquet(output).toJSON().collectAsList()))
          .isEqualTo(json(commandLine(job, input, "--metrics", "rouge2")));
    }
  }

  /** Counts how often it is loaded. */
  public static class Counted implements Reward {
    static final AtomicInteger LOADS = new AtomicInteger();
    private final Reward real;

    public Counted(Encoders encoders) {
      LOADS.incrementAndGet();
      real = Rewards.load("simred", encoders);
    }

    @Override
    public String name() {
      return "counted";
    }

    @Override
    public Judge prepare(SegmentedText document) {
      return real.prepare(document);
    }
  }

  @Test
  void badRecordsBecomeErrorRowsAndTheRewardLoadsOncePerExecutor() throws IOException {
    write("in/b.jsonl", "{broken\n{\"id\": \"bare\", \"text\": \"No summary.\"}\n" + SCHOOL);
    Files.writeString(folder.resolve("in/a.jsonl"), "{\"text\": \"café\"}\n", ISO_8859_1);
    String[] call = {"score", path("in"), "--reward", Counted.class.getName()};

    assertThat(submit(call, "-o", path("out"))).isEqualTo(1);

    List<JsonNode> rows = json(parts("out"));
    assertThat(rows)
        .extracting(row -> row.get("id").asText())
        .containsExactly("1", "2", "bare", "4");
    assertThat(rows.get(0).get("error").asText()).contains("UTF-8");
    assertThat(rows.get(1).get("error").asText()).contains("not valid JSON");
    assertThat(rows.get(2).get("error").asText()).contains("no summary");
    assertThat(rows.get(3).get("reward").isNumber()).isTrue();
    assertThat(errors.toString()).contains("3 failed");
    assertThat(Counted.LOADS).as("the driver's check, and one executor").hasValue(2);
  }

  @Test
  void refusesWrongCallsAndNeverOverwrites() throws IOException {
    String input = write("in.jsonl", FERRY);
    String[] call = {"summarize", input};

    assertThat(submit(call)).isEqualTo(2);
    assertThat(submit(call, "-o", path("out"), "--reward", "simrd")).isEqualTo(2);
    assertThat(submit(call, "-o", path("out"), "--partitions", "0")).isEqualTo(2);
    assertThat(submit(call, "-o", input)).isEqualTo(1);

    assertThat(errors.toString()).contains("--output", "simrd", "--partitions", "already exists");
    assertThat(Files.readString(Path.of(input))).isEqualTo(FERRY);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private int submit(String[] call, String... more) {
    String[] args = Stream.concat(Stream.of(call), Stream.of(more)).toArray(String[]::new);
    return SparkMain.run(new PrintWriter(errors, true), args);
  }

  private List<String> commandLine(String... call) {
    StringWriter out = new StringWriter();
    String[] args =
        Stream.concat(Stream.of(call), Stream.of("--format=jsonl")).toArray(String[]::new);
    assertThat(Main.run(new PrintWriter(out), new PrintWriter(errors), args)).isZero();
    return out.toString().lines().toList();
  }

  private List<String> parts(String output) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder.resolve(output))) {
      for (Path file : files.sorted().toList()) {
        if (file.getFileName().toString().startsWith("part-")) {
          lines.addAll(Files.readAllLines(file));
        }
      }
    }
    return lines;
  }

  private static List<JsonNode> json(List<String> lines) {
    return lines.stream().map(Json::parse).toList();
  }

  private String write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private String path(String name) {
    return folder.resolve(name).toString();
  }
}
