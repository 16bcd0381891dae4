package org.dkpro.reward.experiments.training.internal.network;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** The articles of one step, and the values that a network gives its placeholders for them. */
public final class ArticleBatch {
  private final List<RatedArticle> articles;
  private final @Nullable SplittableRandom noise;
  private final Map<String, INDArray> values = new HashMap<>();

  private final Map<String, BackwardPass> upstream = new TreeMap<>();

  /** Starts a batch. With no source of noise, nothing is dropped out. */
  public ArticleBatch(List<RatedArticle> articles, @Nullable SplittableRandom noise) {
    this.articles = articles;
    this.noise = noise;
  }

  List<RatedArticle> articles() {
    return articles;
  }

  int summaries() {
    return articles.stream().mapToInt(article -> article.summaries().size()).sum();
  }

  Map<String, INDArray> values() {
    return values;
  }

  static INDArray matrix(List<float[]> rows) {
    return Nd4j.create(rows.toArray(float[][]::new));
  }

  void put(String placeholder, INDArray value) {
    values.put(placeholder, value);
  }

  void put(String placeholder, List<float[]> rows) {
    put(placeholder, matrix(rows));
  }

  void put(String placeholder, float[] flat, long... shape) {
    values.put(placeholder, Nd4j.create(flat, shape, DataType.FLOAT));
  }

  /** Says how a placeholder's gradient becomes that of the weights its value was computed from. */
  void onGradient(String placeholder, BackwardPass backward) {
    upstream.put(placeholder, backward);
  }

  /** Replaces the placeholders' gradients with those of the weights behind them. */
  void passBack(Map<String, INDArray> gradients) {
    upstream.forEach(
        (placeholder, backward) ->
            backward
                .gradients(Objects.requireNonNull(gradients.remove(placeholder)))
                .forEach((name, gradient) -> gradients.merge(name, gradient, INDArray::add)));
  }

  /** Draws a dropout mask with a row for each summary, from the seed and not from ND4J's state. */
  void putDropout(String placeholder, int columns, double rate) {
    float[] mask = new float[summaries() * columns];
    float kept = (float) (1 / (1 - rate));
    for (int i = 0; i < mask.length; i++) {
      mask[i] = noise == null ? 1 : noise.nextDouble() < rate ? 0 : kept;
    }
    put(placeholder, mask, summaries(), columns);
  }
}
