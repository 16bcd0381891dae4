package org.dkpro.reward.rl.extabs.internal;

import static org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep.flag;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.rl.extabs.internal.ExtractorInput.Sentence;

/**
 * What the extractor reads of each sentence: its vector, and its place, length and centrality,
 * which a network would need far more articles to work out for itself. None depends on letter case.
 */
final class SentenceFeatures {
  static final int COUNT = 26;

  private static final Set<String> PERSONAL = Set.of("i", "we", "you", "my", "our", "me", "your");
  private static final int OPENING = 3;

  /** Sentences further apart are not compared, which keeps the work linear. */
  private static final int WINDOW = 60;

  private final List<Sentence> sentences;
  private final Map<String, Integer> holders = new HashMap<>();
  private final Set<String> opening = new HashSet<>();
  private final Set<String> seen = new HashSet<>();
  private final float[] centre;
  private final float[] openingCentre;

  private SentenceFeatures(List<Sentence> sentences) {
    this.sentences = sentences;
    for (Sentence sentence : sentences) {
      sentence.stems().forEach(stem -> holders.merge(stem, 1, Integer::sum));
      sentence.bigrams().forEach(bigram -> holders.merge(bigram, 1, Integer::sum));
    }
    sentences.stream().limit(OPENING).forEach(sentence -> opening.addAll(sentence.stems()));
    centre = centre(sentences.size());
    openingCentre = centre(OPENING);
  }

  static float[][] of(List<Sentence> sentences) {
    SentenceFeatures features = new SentenceFeatures(sentences);
    float[][] rows = new float[sentences.size()][];
    for (int i = 0; i < rows.length; i++) {
      float[] vector = sentences.get(i).vector();
      rows[i] = Vectors.concat(features.describe(i), vector);
      features.seen.addAll(sentences.get(i).stems());
    }
    return rows;
  }

  private float[] describe(int index) {
    Sentence sentence = sentences.get(index);
    int place = sentence.place();
    int words = sentence.words().size();
    Set<String> stems = sentence.stems();
    double spread = stems.stream().mapToDouble(this::spread).sum();
    double introduced =
        stems.stream().filter(stem -> !seen.contains(stem)).mapToDouble(this::spread).sum();
    return new float[] {
      1,
      flag(place == 0),
      flag(place == 1),
      flag(place == 2),
      3f / (3 + place),
      log(Math.min(place, WINDOW) + 1) - 2.5f,
      2f * index / sentences.size() - 1,
      log(Math.min(sentences.size(), WINDOW)) - 3.3f,
      log(Math.min(words, 80) + 1) - 3,
      flag(words < 8),
      5 * (Vectors.dot(sentence.vector(), centre) - 0.55f),
      5 * (Vectors.dot(sentence.vector(), openingCentre) - 0.45f),
      4 * (nearest(index, index - WINDOW, index) - 0.5f),
      4 * (nearest(index, index + 1, index + WINDOW) - 0.5f),
      2 * ((float) spread / Math.max(1, stems.size()) - 0.7f),
      log(1 + spread) - 2,
      log(1 + introduced) - 0.7f,
      3 * (ExtractorInput.share(stems, stem -> spread(stem) > 0) - 0.6f),
      3 * (ExtractorInput.share(sentence.bigrams(), bigram -> spread(bigram) > 0) - 0.2f),
      3 * (ExtractorInput.share(stems, opening::contains) - 0.3f),
      3 * ((float) stems.size() / Math.max(1, words) - 0.55f),
      flag(sentence.words().stream().anyMatch(PERSONAL::contains)),
      flag(sentence.text().chars().anyMatch(Character::isDigit)),
      flag(sentence.text().contains(": ")),
      flag(sentence.text().contains("?")),
      flag(sentence.text().chars().anyMatch(c -> "\"“”".indexOf(c) >= 0))
    };
  }

  /** Grows with the number of sentences that hold a term, from 0 for one. */
  private double spread(String term) {
    return Math.log(Math.min(WINDOW, holders.getOrDefault(term, 1)));
  }

  private float nearest(int index, int from, int to) {
    return (float)
        IntStream.range(Math.max(0, from), Math.min(sentences.size(), to))
            .mapToDouble(i -> Vectors.dot(sentences.get(index).vector(), sentences.get(i).vector()))
            .max()
            .orElse(0.3);
  }

  private float[] centre(int count) {
    float[][] vectors =
        sentences.stream().limit(count).map(Sentence::vector).toArray(float[][]::new);
    return Vectors.unit(Vectors.mean(vectors, vectors[0].length));
  }

  private static float log(double value) {
    return (float) Math.log(value);
  }
}
