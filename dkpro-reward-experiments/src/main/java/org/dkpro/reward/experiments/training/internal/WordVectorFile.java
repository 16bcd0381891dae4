package org.dkpro.reward.experiments.training.internal;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.internal.Characters;
import org.dkpro.reward.reward.paper.internal.WordVectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads GloVe's and word2vec's text formats: a word and its values on each line, which word2vec
 * precedes with a line of the two counts.
 */
public final class WordVectorFile {
  private static final Logger LOG = LoggerFactory.getLogger(WordVectorFile.class);
  private static final Pattern GAP = Pattern.compile("[ \\t]+");
  private static final Pattern COUNTS = Pattern.compile("\\d{1,9}[ \\t]+[1-9]\\d{0,8}");
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d*\\.\\d+([eE][-+]?\\d+)?");

  /** The vectors go into the model file, and must leave room there for the weights. */
  private static final int MAX_VALUES = 50_000_000;

  private final List<String> words = new ArrayList<>();
  private final List<float[]> vectors = new ArrayList<>();
  private int dimension;
  private int announced;

  private WordVectorFile() {}

  /** Reads the first {@code vocabulary} words, which in both formats are the most frequent. */
  public static WordVectors read(Path file, int vocabulary) {
    WordVectorFile table = new WordVectorFile();
    int number = 1;
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
        Characters text = new Characters(unpack(bytes, file), StandardCharsets.UTF_8)) {
      for (String line; (line = text.readLine()) != null; number++) {
        if (line.isBlank()) {
          continue;
        }
        if (table.words.size() == vocabulary) {
          LOG.warn("{}: the vocabulary is its first {} words", file, vocabulary);
          return table.toVectors();
        }
        table.add(text.checked(line).trim());
      }
    } catch (IOException e) {
      throw Failures.cannot("read", file, e);
    } catch (RewardException e) {
      throw new RewardException(file + ", line " + number + ": " + e.getMessage(), e);
    }
    if (table.words.size() < Math.max(1, table.announced)) {
      throw new RewardException(file + " ends after " + table.words.size() + " word vectors");
    }
    return table.toVectors();
  }

  private static InputStream unpack(InputStream bytes, Path file) throws IOException {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")
        ? new GZIPInputStream(bytes)
        : bytes;
  }

  private void add(String line) {
    String[] fields = GAP.split(line);
    if (dimension == 0 && COUNTS.matcher(line).matches()) {
      announced = Integer.parseInt(fields[0]);
      dimension = Integer.parseInt(fields[1]);
      return;
    }
    if (dimension == 0) {
      dimension = Math.max(1, fields.length - 1);
    }
    // A few of GloVe's words hold spaces, so the values are counted from the line's end.
    int first = fields.length - dimension;
    if (first < 1 || (first > 1 && NUMBER.matcher(fields[first - 1]).matches())) {
      throw new RewardException(
          "expected a word and "
              + dimension
              + " values with spaces between, but found "
              + fields.length
              + " fields");
    }
    if ((words.size() + 1L) * dimension > MAX_VALUES) {
      throw new RewardException(
          "a model cannot hold so many vectors: set the vocabulary to "
              + words.size()
              + " or less");
    }
    float[] vector = new float[dimension];
    for (int i = 0; i < dimension; i++) {
      vector[i] = value(fields[first + i]);
    }
    words.add(String.join(" ", Arrays.asList(fields).subList(0, first)));
    vectors.add(vector);
  }

  private static float value(String field) {
    float value = NumberUtils.toFloat(field, Float.NaN);
    if (!Float.isFinite(value)) {
      throw new RewardException(
          "\""
              + StringUtils.abbreviate(field, 20)
              + "\" is not a number: vectors must be in GloVe's or word2vec's text format");
    }
    return value;
  }

  private WordVectors toVectors() {
    return new WordVectors(words, vectors.toArray(float[][]::new));
  }
}
