package org.dkpro.reward.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResumeTest {
  @TempDir Path folder;
  private Path input;

  @BeforeEach
  void writeRecordsWithRepeatedAndAwkwardIds() throws IOException {
    input =
        Files.writeString(
            folder.resolve("in.jsonl"),
            """
            {"id": "a", "text": "Rain fell. It was \\"cold\\".", "summaries": ["Rain fell.", "Ice."]}
            {"id": "a", "text": "Zoë left. She ran.", "summaries": ["No.", "Zoë left.", "Yes."]}
            not JSON
            {"id": "=b\\n\\ud800", "text": "Snow fell.", "summary": "Snow fell."}
            """);
  }

  @ParameterizedTest
  @CsvSource({"score, out.jsonl", "score, out.csv", "summarize --method=lead, out.csv"})
  void outputCutAnywhereIsFinishedAsIfItHadNotBeen(String command, String name) throws IOException {
    Path output = folder.resolve(name);
    Run first = resume(command, input, output);
    byte[] whole = Files.readAllBytes(output);
    for (int cut = whole.length; cut >= 0; cut--) {
      if (cut == 0 || whole[cut - 1] == '\n' || cut % (whole.length / 4) == 0) {
        Files.write(output, Arrays.copyOf(whole, cut));
        Run again = resume(command, input, output);
        assertThat(output).as("cut at %d", cut).hasBinaryContent(whole);
        assertThat(again.status()).isEqualTo(1);
        assertThat(again.err()).endsWith(first.err().substring(first.err().indexOf("4 records")));
      }
    }
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.jsonl", name);
  }

  @Test
  void doesNotDoAgainWhatIsDone() throws IOException {
    String done = "{\"id\":\"a\",\"summary\":\"Kept.\",\"reward\":0}\n";
    Path output = Files.writeString(folder.resolve("out.jsonl"), done);
    resume("summarize --method=lead", input, output);
    assertThat(output).content().startsWith(done).hasLineCount(4);
  }

  @Test
  void leavesTheOutputOfAnotherInputOrCommandAlone() throws IOException {
    Path output = folder.resolve("out.jsonl");
    resume("score", input, output);
    String before = Files.readString(output);
    Path other =
        Files.writeString(folder.resolve("other.jsonl"), "{\"id\": \"z\", \"text\": \"Z.\"}");
    assertThat(resume("score", other, output).err())
        .contains("line 1 has the id \"a\", where the input has \"z\"");
    assertThat(resume("summarize", input, output).err()).contains("not this command's output");
    assertThat(output).hasContent(before);
  }

  /** A released version wrote these files, and was killed after one record. */
  @Test
  void finishesWhatTheFirstReleaseBegan() throws IOException {
    Path stored = Path.of("src/test/resources/org/dkpro/reward/cli");
    Path output = Files.copy(stored.resolve("interrupted-1.jsonl"), folder.resolve("out.jsonl"));
    Files.copy(stored.resolve("interrupted-1.unfinished"), folder.resolve(".out.jsonl.unfinished"));
    
    Files.writeString(
        input,
        """
        {"id": "a", "text": "The ferry to Hoy was cancelled on Friday. Strong winds closed the pier."}
        {"id": "b", "text": "The pier at Wick reopened on Monday."}
        """);

    String model =
        "../dkpro-reward-annotators/src/test/resources/org/dkpro/reward/reward/grounded/internal/format-1.zip";

    Run run = Run.of("summarize", input, "--reward", model, "--resume", "-o", output);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(output).hasContent(Run.of("summarize", input, "--reward", model, "--format=jsonl").out());
  }

  private static Run resume(String command, Path from, Path to) {
    Object[] rest = {from, CopyReward.FLAG, "--resume", "-o", to};
    return Run.of(Stream.of(command.split(" "), rest).flatMap(Arrays::stream).toArray());
  }
}
