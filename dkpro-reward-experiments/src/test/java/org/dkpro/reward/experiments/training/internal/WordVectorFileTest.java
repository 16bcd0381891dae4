package org.dkpro.reward.experiments.training.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.reward.paper.internal.PowerMeans;
import org.dkpro.reward.reward.paper.internal.WordVectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordVectorFileTest {
  private static final String GLOVE = "the 1 2\ncafé 0.5 -3e0\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        GLOVE,
        "2 2\nthe 1 2 \ncafé 0.5 -3 \n",
        "\uFEFFthe\t1\t2\r\n\r\ncafé\t0.5\t-3",
        "the 1 2\n. . . 7 7\ncafé 0.5 -3\ncafé 9 9\n"
      })
  void readsEitherFormatAsPeopleSaveIt(String text) throws IOException {
    assertRead(WordVectorFile.read(Files.writeString(folder.resolve("v.txt"), text), 10));
  }

  @Test
  void readsTheFirstWordsOfAGzippedFile() throws IOException {
    Path file = folder.resolve("v.txt.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write((GLOVE + "rare 1 1\n").getBytes(UTF_8));
    }
    WordVectors words = WordVectorFile.read(file, 2);
    assertRead(words);
    assertThat(words.tokens("rare")[0]).isNegative();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a 0.1 0.2/b 0.3         | line 2: expected a word and 2 values
          a 0.1 0.2/b 0.3 0.4 0.5 | line 2: expected a word and 2 values
          a 0,1 0,2               | line 1: "0,1" is not a number
          a 0.1 NaN               | line 1: "NaN" is not a number
          a,0.1,0.2               | line 1: expected a word
          3 2/a 0.1 0.2           | ends after 1 word vectors
          /                       | ends after 0 word vectors
          """)
  void namesTheLineAndTheFault(String lines, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("v.txt"), lines.replace('/', '\n'));
    assertThatThrownBy(() -> WordVectorFile.read(file, 10))
        .isInstanceOf(RewardException.class)
        .hasMessageContainingAll("v.txt", cause);
  }

  private static void assertRead(WordVectors words) {
    assertThat(new PowerMeans(words).encode(List.of("The café"))[0])
        .hasSize(8)
        .startsWith(0.5f, -3, 1, 2);
  }
}
