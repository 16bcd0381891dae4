package org.dkpro.reward.reward.paper.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.text.internal.Words;

/**
 * Frozen word vectors. A model holds those it was trained with, so it needs no other file. An
 * unknown word gets a random vector, as in Kim (2014), picked by its hash: a name is then the same
 * in a summary and its document.
 */
public final class WordVectors {
  private static final int STAND_INS = 4096;
  private static final String NAME = "words";
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}\\p{M}]+|\\S");

  private final List<String> words;
  private final float[][] vectors;
  private final float[][] standIns;
  private final Map<String, Integer> numbers = new HashMap<>();

  /** Takes one word or more, with vectors of one length. A word's first vector counts. */
  public WordVectors(List<String> words, float[][] vectors) {
    this.words = List.copyOf(words);
    this.vectors = vectors;
    standIns = new float[STAND_INS][vectors[0].length];
    double meanSquare =
        Arrays.stream(vectors)
            .mapToDouble(v -> Vectors.dot(v, v) / v.length)
            .average()
            .orElseThrow();
    Random random = new Random(0);
    for (float[] standIn : standIns) {
      for (int i = 0; i < standIn.length; i++) {
        standIn[i] = (float) ((2 * random.nextDouble() - 1) * Math.sqrt(3 * meanSquare));
      }
    }
    for (int i = 0; i < words.size(); i++) {
      numbers.putIfAbsent(words.get(i), i);
    }
  }

  static WordVectors read(ModelFile model) {
    List<String> words = model.strings(NAME);
    float[] values = model.floats(NAME);
    if (words.isEmpty() || values.length == 0 || values.length % words.size() != 0) {
      throw model.damaged("it has " + values.length + " values for " + words.size() + " words");
    }
    int size = values.length / words.size();
    float[][] vectors = new float[words.size()][];
    Arrays.setAll(vectors, i -> Arrays.copyOfRange(values, i * size, (i + 1) * size));
    return new WordVectors(words, vectors);
  }

  public void write(ModelFile.Builder model) {
    model.strings(NAME, words).floats(NAME, Vectors.concat(vectors));
  }

  public int dimension() {
    return vectors[0].length;
  }

  /**
   * Numbers a sentence's words and marks: each as it is written, or else in lower case. An unknown
   * one is negative.
   */
  public int[] tokens(String sentence) {
    return TOKEN
        .matcher(sentence)
        .results()
        .map(MatchResult::group)
        .mapToInt(this::number)
        .toArray();
  }

  /** Returns a token's vector. Callers must not change it. */
  float[] vector(int token) {
    return token < 0 ? standIns[~token] : vectors[token];
  }

  private int number(String token) {
    Integer exact = numbers.get(token);
    if (exact != null) {
      return exact;
    }
    String folded = Words.fold(token);
    return numbers.getOrDefault(folded, ~Math.floorMod(folded.hashCode(), STAND_INS));
  }
}
