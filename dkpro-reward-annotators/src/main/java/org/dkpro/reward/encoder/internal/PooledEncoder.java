package org.dkpro.reward.encoder.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.Pooling;

/**
 * Pools a transformer's last states. A text too long for the model is cut into windows that advance
 * by 128 tokens, and their vectors are averaged (Böhm et al. 2019). Both poolings come from one
 * pass and are cached together.
 */
public record PooledEncoder(Transformer transformer, Pooling pooling) implements Encoder {
  private static final int STRIDE = 128;
  private static final String METHOD = "pooled-1";

  @Override
  public String signature() {
    return transformer.identity() + "#" + pooling.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public int dimension() {
    return transformer.architecture().width();
  }

  @Override
  public float[][] encode(List<String> texts) {
    List<List<String>> inputs = texts.stream().map(List::of).toList();
    return transformer.results(METHOD, inputs, this::plan).stream()
        .map(this::half)
        .toArray(float[][]::new);
  }

  private Transformer.Job plan(List<String> input, Tokenizer tokenizer) {
    int width = transformer.architecture().maxTokens() - 2;
    List<long[]> windows =
        Tokenizer.windows(tokenizer.tokenize(input.get(0)), width, Math.min(STRIDE, width));
    return new Transformer.Job(
        windows.stream().map(tokenizer::single).toList(),
        parts -> Vectors.mean(parts.toArray(float[][]::new), parts.get(0).length));
  }

  private float[] half(float[] both) {
    return switch (pooling) {
      case CLS -> Arrays.copyOfRange(both, 0, both.length / 2);
      case MEAN -> Arrays.copyOfRange(both, both.length / 2, both.length);
    };
  }
}
