package org.dkpro.reward.encoder.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Pooling;
import org.dkpro.reward.encoder.internal.hub.Checkpoint;
import org.jspecify.annotations.Nullable;

/**
 * Pools a transformer's last states. A text too long for the model is cut into windows that advance
 * by 128 tokens, and their vectors are averaged (Böhm et al. 2019). Both poolings come from one
 * pass and are cached together.
 */
public final class PooledEncoder implements Encoder {
  private static final int STRIDE = 128;
  private static final String METHOD = "pooled-1";

  private final Transformer transformer;
  private final EncoderSpec spec;
  private volatile @Nullable SentenceModules modules;

  public PooledEncoder(Transformer transformer, EncoderSpec spec) {
    this.transformer = transformer;
    this.spec = spec;
  }

  /** Returns the spec with what the checkpoint decides filled in. */
  public EncoderSpec pinned() {
    Checkpoint checkpoint = transformer.checkpoint();
    String revision =
        checkpoint instanceof Checkpoint.Snapshot snapshot ? snapshot.commit() : spec.revision();
    return new EncoderSpec(
        checkpoint.name(),
        revision,
        modules().pooling(),
        !modules().signature().isEmpty(),
        spec.precision());
  }

  @Override
  public String signature() {
    return transformer.identity()
        + "#"
        + modules().pooling().name().toLowerCase(Locale.ROOT)
        + modules().signature();
  }

  @Override
  public int dimension() {
    return modules().output(new float[transformer.architecture().width()]).length;
  }

  @Override
  public float[][] encode(List<String> texts) {
    List<List<String>> inputs = texts.stream().map(modules()::input).map(List::of).toList();
    return transformer
        .results(
            "Encoding with " + transformer.checkpoint().name(),
            METHOD + modules().signature(),
            inputs,
            this::plan)
        .stream()
        .map(this::half)
        .map(modules()::output)
        .toArray(float[][]::new);
  }

  private SentenceModules modules() {
    SentenceModules known = modules;
    if (known == null) {
      known = SentenceModules.of(transformer.checkpoint(), spec);
      modules = known;
    }
    return known;
  }

  private Transformer.Job plan(List<String> input, Tokenizer tokenizer) {
    int width =
        Math.max(1, Math.min(modules().maxTokens(), transformer.architecture().maxTokens()) - 2);
    List<long[]> windows =
        Tokenizer.windows(tokenizer.tokenize(input.get(0)), width, Math.min(STRIDE, width));
    return new Transformer.Job(
        windows.stream().map(tokenizer::single).toList(),
        parts -> Vectors.mean(parts.toArray(float[][]::new), parts.get(0).length));
  }

  private float[] half(float[] both) {
    int begin = modules().pooling() == Pooling.CLS ? 0 : both.length / 2;
    return Arrays.copyOfRange(both, begin, begin + both.length / 2);
  }
}
