package org.dkpro.reward.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.SummaryRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentIT {
  @TempDir Path folder;

  @Test
  void aKilledRunResumesToTheSameFigures() throws Exception {
    Path data = Files.createDirectory(folder.resolve("corpora"));
    Records.write(
        data.resolve("rated.jsonl"),
        IntStream.range(0, 20).mapToObj(ExperimentIT::article).toList());
    Path study =
        Files.writeString(
            folder.resolve("study.yaml"),
            """
            data: rated.jsonl
            systems:
              - metric: rouge1
              - {train: features, loss: [regression, preference], epochs: 10}
            """);
    ProcessBuilder command =
        Launcher.in(folder, Launcher.SCRIPT, "experiment", study, "--data", data, "-o", "killed");

    Process killed =
        command.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    while (killed.isAlive() && trainings() < 2) {
      Thread.sleep(2);
    }
    assertThat(killed.destroyForcibly().waitFor()).as("the status of a killed run").isNotZero();

    Run listed =
        Run.of("experiment", study, "--data", data, "-o", folder.resolve("killed"), "--dry-run");
    assertThat(listed.out().lines())
        .contains(
            "reuse\ttrain features loss=regression epochs=10, fold 1",
            "run\ttrain features loss=preference epochs=10, fold 5");

    Run resumed = Launcher.run(command.redirectErrorStream(false));
    Run whole = Run.of("experiment", study, "--data", data, "-o", folder.resolve("whole"));
    assertThat(List.of(resumed.status(), whole.status())).as(resumed.err()).containsOnly(0);
    assertThat(resumed.out()).isEqualTo(whole.out()).contains("| rouge1 |");
    assertThat(folder.resolve("killed/report.html"))
        .content()
        .containsPattern("DKPro Reward \\d+\\.\\d+");
    for (String file : List.of("results.csv", "predictions.csv", "t-tests.csv")) {
      assertThat(folder.resolve("killed").resolve(file))
          .hasSameBinaryContentAs(folder.resolve("whole").resolve(file));
    }
  }

  private int trainings() {
    String[] begun =
        folder.resolve("killed/lab").toFile().list((parent, name) -> name.startsWith("train-"));
    return begun == null ? 0 : begun.length;
  }

  private static DocumentRecord article(int number) {
    String fact = "Ferry " + number + " sailed at noon.";
    return DocumentRecord.of(
        "a" + number,
        fact + " The sea was calm. It carried " + 3 * number + " cars.",
        List.of(fact),
        List.of(
            new SummaryRecord("lead", fact, Map.of("overall", number % 3 == 0 ? -1.0 : 1.0)),
            new SummaryRecord("echo", "The sea the sea was calm.", Map.of("overall", 0.0)),
            new SummaryRecord(
                "other", "Bread costs " + number + " pence.", Map.of("overall", -0.5))));
  }
}
