package org.dkpro.reward.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dkpro.reward.io.internal.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
@Timeout(600)
class LongBatchIT {
  @TempDir Path folder;

  private static String record(int number) {
    return "{\"id\": %s, \"text\": \"Rain fell on day %s.%s\", \"summaries\": [\"Rain.\", \"Sun.\"]}"
        .formatted(number, number, " ".repeat(1500));
  }

  private Path records(int count) throws IOException {
    Path file = folder.resolve("in.jsonl");
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < count; i++) {
        out.write(record(i) + "\n");
      }
    }
    return file;
  }

  private ProcessBuilder score(Object... args) {
    return Launcher.in(
        folder,
        Launcher.SCRIPT,
        Stream.concat(Stream.of("score", CopyReward.FLAG), Stream.of(args)).toArray());
  }

  @Test
  void resumesAfterKillWithNothingLostOrDoubled() throws Exception {
    Path input = records(300);
    Path output = folder.resolve("out.jsonl");
    Process process = score("-", "-o", output).start();
    try (Writer feed = process.outputWriter(UTF_8)) {
      feed.write(String.join("\n", Files.readAllLines(input).subList(0, 200)) + "\n");
      feed.flush();
      while (process.isAlive() && (Files.notExists(output) || Files.size(output) < 10_000)) {
        Thread.sleep(5);
      }
      assertThat(Run.of("score", input, CopyReward.FLAG, "-o", output).err())
          .contains("another process is writing");
      assertThat(process.destroyForcibly().waitFor()).isEqualTo(128 + 9);
    }
    assertThat(Run.of("score", input, "--reward=simred", "-o", output, "--resume").err())
        .contains("it was begun with other settings");
    assertFinishes(input, output);
  }

  @Test
  void saysWhenTheFileCanGrowNoMoreAndResumesOnceItCan() throws Exception {
    Path input = records(300);
    Path output = folder.resolve("out.csv");
    ProcessBuilder process = score(input, "-o", output);
    process.command().addAll(0, List.of("sh", "-c", "ulimit -f 8; exec \"$@\"", "sh"));
    process.environment().merge("JAVA_OPTS", " -XX:-UsePerfData -Xshare:off", String::concat);
    Run full = Launcher.run(process);
    assertThat(full.status()).isEqualTo(1);
    assertThat(full.err()).endsWith("error: cannot write " + output + ": File too large\n");
    assertFinishes(input, output);
  }

  @Test
  void aFullDiskLeavesAnOlderOutputAloneUntilTheNewOneIsWhole() throws Exception {
    Path input = records(300);
    Path output = Files.writeString(folder.resolve("out.csv"), "older");
    ProcessBuilder process = score(input, "-o", output);
    process.command().addAll(0, List.of("sh", "-c", "ulimit -f 8; exec \"$@\"", "sh"));
    process.environment().merge("JAVA_OPTS", " -XX:-UsePerfData -Xshare:off", String::concat);

    assertThat(Launcher.run(process).status()).isEqualTo(1);
    assertThat(output).hasContent("older");
    assertFinishes(input, output);
  }

  @Test
  void aMissingModelStopsTheBatchAndLeavesAnOlderOutputAlone() throws Exception {
    Path output = Files.writeString(folder.resolve("out.jsonl"), "older");
    ProcessBuilder process =
        Launcher.in(
            folder,
            Launcher.SCRIPT,
            "score",
            records(300),
            "--reward=simred",
            "--no-cache",
            "-q",
            "-o",
            output);
    process.environment().put("HF_HUB_CACHE", folder.resolve("empty").toString());
    process.environment().put("HF_HUB_OFFLINE", "1");
    Run run = Launcher.run(process);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).containsOnlyOnce("error: ").contains("all-MiniLM-L6-v2");
    assertThat(output).hasContent("older");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskBehindStandardOutputIsAFailure() throws Exception {
    Process process = score(records(1)).redirectOutput(Path.of("/dev/full").toFile()).start();
    assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
        .endsWith("error: cannot write standard output: No space left on device\n");
    assertThat(process.waitFor()).isEqualTo(1);
  }

  @Test
  void answersEachLineOfAPipeBeforeTheNextAndStopsWhenNobodyListens() throws Exception {
    Process process = score("-", "--format=jsonl", "--quiet").start();
    try (Writer feed = process.outputWriter(UTF_8)) {
      try (BufferedReader answers = process.inputReader(UTF_8)) {
        for (int i = 0; i < 3; i++) {
          feed.append(record(i)).append('\n').flush();
          assertThat(List.of(answers.readLine(), answers.readLine()))
              .map(line -> Json.parse(line).get("id").asInt())
              .containsExactly(i, i);
        }
      }
      feed.append(record(3)).append('\n').flush();
      assertThat(process.getErrorStream()).isEmpty();
      assertThat(process.waitFor()).isEqualTo(1);
    }
  }

  @Test
  void recordsPassThroughAHeapThatCouldNotHoldThem() throws Exception {
    Path output = folder.resolve("out.csv");
    ProcessBuilder process = score(records(20_000), "-o", output);
    process.environment().merge("JAVA_OPTS", " -Xmx24m -XX:MaxNewSize=8m", String::concat);
    Run run = Launcher.run(process);
    assertThat(run.err()).contains("20,000 records, 0 failed");
    assertThat(Files.readAllLines(output)).hasSize(1 + 2 * 20_000);
  }

  private void assertFinishes(Path input, Path output) throws IOException {
    Path unbroken = folder.resolve("unbroken-" + output.getFileName());
    Run.of("score", input, CopyReward.FLAG, "-o", unbroken);
    assertThat(Files.size(output)).isBetween(1L, Files.size(unbroken) - 1);
    assertThat(Run.of("score", input, CopyReward.FLAG, "-o", output, "--resume").status()).isZero();
    assertThat(output).hasSameBinaryContentAs(unbroken);
  }

  @Test
  void aPageTooLargeForTheHeapCostsOnlyItself() throws Exception {
    Path pages = Files.createDirectory(folder.resolve("pages"));
    Files.writeString(pages.resolve("a.html"), "<p><b>Rain</b> fell.".repeat(2_000_000));
    Files.writeString(pages.resolve("b.html"), "<p>Snow fell on Monday.");
    ProcessBuilder process =
        Launcher.in(
            folder,
            Launcher.SCRIPT,
            "summarize",
            pages,
            CopyReward.FLAG,
            "--method=lead",
            "--format=jsonl");
    process.environment().merge("JAVA_OPTS", " -Xmx256m", String::concat);

    Run run = Launcher.run(process);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("a.html", "too large for the memory"),
            line -> assertThat(line).contains("Snow fell"));
  }
}
