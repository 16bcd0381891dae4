package org.dkpro.reward.encoder;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.internal.CrossEncoder;
import org.dkpro.reward.encoder.internal.PassageRanker;
import org.dkpro.reward.encoder.internal.PooledEncoder;
import org.dkpro.reward.encoder.internal.Transformer;
import org.dkpro.reward.encoder.internal.Workers;
import org.dkpro.reward.encoder.internal.cache.ModelCache;
import org.dkpro.reward.encoder.internal.cache.SqliteCache;
import org.dkpro.reward.encoder.internal.cache.VectorCache;
import org.dkpro.reward.encoder.internal.hub.Checkpoint;
import org.dkpro.reward.encoder.internal.hub.Environment;
import org.dkpro.reward.encoder.internal.hub.Hub;
import org.dkpro.reward.encoder.internal.onnx.OnnxRuntime;
import org.dkpro.reward.encoder.internal.onnx.Output;
import org.jspecify.annotations.Nullable;

/**
 * The pretrained models of a program, with their threads and their cache of results. Each model is
 * downloaded and loaded once, when the cache first lacks one of its results. Any number of threads
 * may share one instance; on the CPU a result never depends on their number, or on the other texts.
 *
 * <pre>{@code
 * try (Encoders encoders = Encoders.open()) {
 *   float[][] vectors = encoders.get(EncoderSpec.MINILM).encode(List.of("A sentence."));
 * }
 * }</pre>
 */
public final class Encoders implements AutoCloseable {
  private record Key(
      Checkpoint checkpoint, Output output, Precision precision, @Nullable Checkpoint adapter) {}

  private final Device device;
  private final @Nullable Precision forced;
  private final Map<String, Encoder> own;
  private final Hub hub;
  private final VectorCache cache;
  private final ModelCache models;
  private final Workers workers;
  private final Progress progress;
  private final Map<Key, Transformer> transformers = new HashMap<>();
  private boolean closed;

  private Encoders(Builder builder) {
    device = builder.device;
    forced = builder.precision;
    own = Map.copyOf(builder.own);
    progress = builder.progress;
    hub = new Hub(builder.environment, progress);
    workers = new Workers(builder.threads);
    Path folder =
        builder.cacheFolder == null ? builder.environment.vectorCache() : builder.cacheFolder;
    cache =
        builder.cacheBytes == 0 ? VectorCache.NONE : new SqliteCache(folder, builder.cacheBytes);
    models = new ModelCache(folder, builder.cacheBytes);
  }

  /** Opens encoders with the default settings. */
  public static Encoders open() {
    return builder().build();
  }

  /** Starts from the default settings. */
  public static Builder builder() {
    return new Builder(new Environment(System.getenv()));
  }

  /**
   * Returns an encoder, which works until this is closed.
   *
   * @throws ModelUnavailableException here or on first use, if the model cannot be found or used
   */
  public Encoder get(EncoderSpec spec) {
    Encoder given = own.get(spec.model());
    if (given != null) {
      return given;
    }
    return new PooledEncoder(
        transformer(spec.model(), spec.revision(), Output.STATES, spec.precision(), null), spec);
  }

  /**
   * Returns a classifier for natural language inference, which works until this is closed.
   *
   * @param model a hub name or folder, of a model that has a class named {@code entailment}
   * @param revision a commit, branch or tag on the hub; a folder ignores it
   * @throws ModelUnavailableException here or on first use, if the model cannot be found or used
   */
  public Entailment entailment(String model, String revision) {
    return entailment(model, revision, Precision.FULL);
  }

  /** As {@link #entailment(String, String)}, in a precision of your choice. */
  public Entailment entailment(String model, String revision, Precision precision) {
    return new CrossEncoder(transformer(model, revision, Output.LOGITS, precision, null));
  }

  /**
   * As {@link #entailment(String, String, Precision)}, for a DeBERTa model with trained changes.
   *
   * @param adapter the folder or {@code classpath:} location of an {@code adapter.safetensors}
   */
  public Entailment entailment(String model, String revision, Precision precision, String adapter) {
    return new CrossEncoder(
        transformer(model, revision, Output.TAGS, precision, Checkpoint.local(adapter)));
  }

  /**
   * Returns a cross-encoder that ranks passages, which works until this is closed.
   *
   * @param model a hub name or folder, of a classifier with one output
   * @throws ModelUnavailableException here or on first use, if the model cannot be found or used
   */
  public Ranker ranker(String model, String revision) {
    return new PassageRanker(transformer(model, revision, Output.LOGITS, Precision.FULL, null));
  }

  /**
   * Returns the spec in a form to store: with a commit for a branch, a folder's full path, and the
   * pooling that is used.
   */
  public EncoderSpec pin(EncoderSpec spec) {
    return get(spec) instanceof PooledEncoder encoder && !own.containsKey(spec.model())
        ? encoder.pinned()
        : spec;
  }

  /**
   * Names the settings here that overrule a model's own precision, for the signature of what is
   * computed from them. It is empty by default.
   */
  public String signature() {
    return precision(Precision.FULL) != Precision.FULL
        ? "/int8"
        : precision(Precision.EIGHT_BITS) == Precision.FULL ? "/full" : "";
  }

  private Precision precision(Precision asked) {
    Precision wanted = Objects.requireNonNullElse(forced, asked);
    return wanted == Precision.FULL || OnnxRuntime.usesCuda(device) ? Precision.FULL : wanted;
  }

  private synchronized Transformer transformer(
      String model, String revision, Output output, Precision asked, @Nullable Checkpoint adapter) {
    if (closed) {
      throw new IllegalStateException("The encoders are closed");
    }
    Precision precision = precision(asked);
    return transformers.computeIfAbsent(
        new Key(Checkpoint.locate(model, revision, hub), output, precision, adapter),
        key ->
            new Transformer(
                key.checkpoint(),
                adapter,
                output,
                precision,
                device,
                cache,
                models,
                workers,
                progress));
  }

  /** Frees the models and threads. Calls that are still under way may fail. */
  @Override
  public synchronized void close() {
    closed = true;
    workers.close();
    transformers.values().forEach(Transformer::close);
    cache.close();
  }

  /** The settings of {@link Encoders}. */
  public static final class Builder {
    private final Environment environment;
    private final Map<String, Encoder> own = new HashMap<>();
    private int threads = Runtime.getRuntime().availableProcessors();
    private Device device = Device.AUTO;
    private @Nullable Precision precision;
    private @Nullable Path cacheFolder;
    private long cacheBytes = 2L << 30;
    private Progress progress = Progress.NONE;

    Builder(Environment environment) {
      this.environment = environment;
    }

    /** Sets how many threads encode, for all callers together. The default is one a processor. */
    public Builder threads(int threads) {
      if (threads < 1) {
        throw new RewardException("The number of threads must be at least 1, not " + threads);
      }
      this.threads = threads;
      return this;
    }

    /**
     * Sets where results are cached. The default is {@code $DKPRO_REWARD_CACHE}, or else {@code
     * dkpro-reward} in the user's cache folder.
     */
    public Builder cacheFolder(Path folder) {
      this.cacheFolder = folder;
      return this;
    }

    /**
     * Sets the size limit in bytes of the cache's results, and of its prepared models. The default
     * is 2 GiB, and 0 turns the cache off.
     */
    public Builder cacheSize(long bytes) {
      if (bytes < 0) {
        throw new RewardException("The cache's size cannot be negative: " + bytes);
      }
      this.cacheBytes = bytes;
      return this;
    }

    /** Sets where models run. The default is {@link Device#AUTO}. */
    public Builder device(Device device) {
      this.device = device;
      return this;
    }

    /**
     * Sets the precision of every model on the CPU. By default each has that which its reward or
     * caller names.
     */
    public Builder precision(Precision precision) {
      this.precision = precision;
      return this;
    }

    /** Lets an encoder of your own answer to a model's name. It is neither cached nor closed. */
    public Builder encoder(String name, Encoder encoder) {
      own.put(name, encoder);
      return this;
    }

    /** Sets who hears of downloads and of long encoding. */
    public Builder progress(Progress progress) {
      this.progress = progress;
      return this;
    }

    /**
     * Opens the encoders. No model is read or downloaded yet.
     *
     * @throws ModelUnavailableException if CUDA was asked for and cannot be used
     */
    public Encoders build() {
      Optional<String> obstacle =
          device == Device.CUDA ? OnnxRuntime.whyNoCuda() : Optional.empty();
      if (obstacle.isPresent()) {
        throw new ModelUnavailableException("Cannot use CUDA: " + obstacle.get());
      }
      return new Encoders(this);
    }
  }
}
