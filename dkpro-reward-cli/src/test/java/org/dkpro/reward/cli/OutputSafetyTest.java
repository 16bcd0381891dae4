package org.dkpro.reward.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputSafetyTest {
  @TempDir Path folder;

  private Path records(String... ids) throws IOException {
    return Files.write(
        folder.resolve("in.jsonl"),
        Stream.of(ids)
            .map(
                "{\"id\": \"%s\", \"text\": \"Rain fell.\", \"summary\": \"Rain fell.\"}"
                    ::formatted)
            .toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.jsonl", "out.csv", "out.html", "out.txt", "out.jsonl.gz", "out.xmi"})
  void aRunInWhichNothingSucceedsLeavesTheOlderFile(String name) throws IOException {
    Path output = Files.writeString(folder.resolve(name), "older");
    assertThat(
            Run.of(
                    "score",
                    records("a", "b"),
                    CopyReward.FLAG,
                    "--summary-field=typo",
                    "-o",
                    output)
                .status())
        .isEqualTo(1);
    assertThat(output).hasContent("older");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.jsonl", name);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theNewFileTakesThePlaceAndThePermissionsOfTheOneBehindALink() throws IOException {
    Path real = Files.writeString(folder.resolve("real.jsonl"), "older");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.jsonl"), real);

    assertThat(Run.of("score", records("a"), CopyReward.FLAG, "-o", link).status()).isZero();

    assertThat(link).isSymbolicLink();
    assertThat(real).content().contains("\"reward\":1.0");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
  }

  @Test
  void olderFilesInAFolderOfXmiAreNamed() throws IOException {
    Path xmi = folder.resolve("xmi");
    assertThat(Run.of("score", records("a", "b"), CopyReward.FLAG, "--format=xmi", "-o", xmi).err())
        .doesNotContain("older");
    assertThat(Run.of("score", records("a"), CopyReward.FLAG, "--format=xmi", "-o", xmi).err())
        .contains("older XMI files, which this run did not write (1): b.xmi");
  }

  @Test
  void aTableHoldsNothingThatATerminalWouldObey() throws IOException {
    Run run =
        Run.of("score", records("a\\u001b[2J\\u0007\\u009b"), CopyReward.FLAG, "--format=csv");
    assertThat(run.out())
        .contains("a\uFFFD[2J\uFFFD\uFFFD")
        .doesNotContainPattern("[\\p{Cc}&&[^\n]]");
  }
}
