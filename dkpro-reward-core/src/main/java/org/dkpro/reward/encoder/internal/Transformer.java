package org.dkpro.reward.encoder.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.apache.commons.codec.digest.DigestUtils;
import org.dkpro.reward.Progress;
import org.dkpro.reward.encoder.Device;
import org.dkpro.reward.encoder.Precision;
import org.dkpro.reward.encoder.internal.cache.ModelCache;
import org.dkpro.reward.encoder.internal.cache.VectorCache;
import org.dkpro.reward.encoder.internal.hub.Checkpoint;
import org.dkpro.reward.encoder.internal.onnx.Output;
import org.dkpro.reward.encoder.internal.onnx.TokenSequence;
import org.dkpro.reward.encoder.internal.onnx.TransformerConfig;
import org.dkpro.reward.encoder.internal.onnx.TransformerSession;
import org.jspecify.annotations.Nullable;

/** One model behind the cache. It is loaded when the cache first lacks a result. */
public final class Transformer implements AutoCloseable {
  /**
   * The work that one input takes.
   *
   * @param combine makes the input's result from those of its sequences
   */
  record Job(List<TokenSequence> sequences, Function<List<float[]>, float[]> combine) {}

  /** Turns the texts of one input into work. */
  interface Planner {
    Job plan(List<String> input, Tokenizer tokenizer);
  }

  private record Loaded(Tokenizer tokenizer, TransformerSession network) {}

  private final Checkpoint checkpoint;
  private final @Nullable Checkpoint adapter;
  private final String identity;
  private final Output output;
  private final Precision precision;
  private final Device device;
  private final VectorCache cache;
  private final ModelCache models;
  private final Workers workers;
  private final Progress progress;

  /** Held for reading while native memory is in use, and for writing to free it. */
  private final ReadWriteLock inUse = new ReentrantReadWriteLock();

  private volatile @Nullable TransformerConfig architecture;
  private @Nullable Loaded loaded;
  private boolean closed;

  public Transformer(
      Checkpoint checkpoint,
      @Nullable Checkpoint adapter,
      Output output,
      Precision precision,
      Device device,
      VectorCache cache,
      ModelCache models,
      Workers workers,
      Progress progress) {
    this.checkpoint = checkpoint;
    this.adapter = adapter;
    this.identity =
        checkpoint.identity()
            + (adapter == null ? "" : "+" + adapter.identity())
            + (precision == Precision.FULL ? "" : "/int8");
    this.precision = precision;
    this.output = output;
    this.device = device;
    this.cache = cache;
    this.models = models;
    this.workers = workers;
    this.progress = progress;
  }

  Checkpoint checkpoint() {
    return checkpoint;
  }

  Output output() {
    return output;
  }

  String identity() {
    return identity;
  }

  TransformerConfig architecture() {
    TransformerConfig known = architecture;
    if (known == null) {
      known = TransformerConfig.of(checkpoint);
      architecture = known;
    }
    return known;
  }

  /**
   * Returns one result for each input. Results are stored as they come, so work that is stopped
   * resumes where it was.
   *
   * @param task names the work in reports of progress
   * @param method names the planner's version in the cache
   */
  List<float[]> results(String task, String method, List<List<String>> inputs, Planner planner) {
    inUse.readLock().lock();
    try {
      if (closed) {
        throw new IllegalStateException("The encoders are closed");
      }
      List<String> keys = inputs.stream().map(input -> key(method, input)).toList();
      Map<String, List<String>> missing = new LinkedHashMap<>();
      for (int i = 0; i < keys.size(); i++) {
        missing.put(keys.get(i), inputs.get(i));
      }
      Map<String, float[]> results = new HashMap<>(cache.get(missing.keySet()));
      missing.keySet().removeAll(results.keySet());
      results.putAll(compute(task, missing, planner));
      return keys.stream().map(key -> Objects.requireNonNull(results.get(key))).toList();
    } finally {
      inUse.readLock().unlock();
    }
  }

  private Map<String, float[]> compute(
      String task, Map<String, List<String>> inputs, Planner planner) {
    Map<String, float[]> results = new HashMap<>();
    Iterator<Map.Entry<String, List<String>>> rest = inputs.entrySet().iterator();
    while (rest.hasNext()) {
      Loaded model = load();
      Map<String, Job> round = new LinkedHashMap<>();
      for (long tokens = 0; rest.hasNext() && tokens < workers.tokensPerRound(); ) {
        Map.Entry<String, List<String>> input = rest.next();
        Job job = planner.plan(input.getValue(), model.tokenizer());
        round.put(input.getKey(), job);
        tokens += job.sequences().stream().mapToLong(TokenSequence::length).sum();
      }
      int before = results.size();
      Map<String, float[]> done =
          run(
              round,
              model.network(),
              share ->
                  progress.update(task, before + (long) (share * round.size()), inputs.size()));
      cache.put(done);
      results.putAll(done);
      progress.update(task, results.size(), inputs.size());
    }
    return results;
  }

  private Map<String, float[]> run(
      Map<String, Job> jobs, TransformerSession network, DoubleConsumer shareDone) {
    List<TokenSequence> sequences =
        jobs.values().stream().flatMap(job -> job.sequences().stream()).toList();
    List<float[]> parts =
        workers.run(
            sequences,
            output == Output.STATES ? Workers.PACK_TOKENS : Workers.CLASSIFIER_PACK_TOKENS,
            pack -> split(network.run(pack), pack),
            shareDone);
    Map<String, float[]> results = new LinkedHashMap<>();
    int at = 0;
    for (Map.Entry<String, Job> entry : jobs.entrySet()) {
      int end = at + entry.getValue().sequences().size();
      results.put(entry.getKey(), entry.getValue().combine().apply(parts.subList(at, end)));
      at = end;
    }
    return results;
  }

  /**
   * Gives each sequence its logits or tags, or its first state followed by the mean of its states.
   */
  private List<float[]> split(float[] rows, List<TokenSequence> pack) {
    for (float value : rows) {
      if (!Float.isFinite(value)) {
        throw checkpoint.damaged(Checkpoint.WEIGHTS, "it gives numbers that are not finite");
      }
    }
    boolean byToken = output != Output.LOGITS;
    int width =
        rows.length / (byToken ? pack.stream().mapToInt(TokenSequence::length).sum() : pack.size());
    List<float[]> results = new ArrayList<>();
    int at = 0;
    for (TokenSequence sequence : pack) {
      int size = byToken ? sequence.length() * width : width;
      if (output == Output.STATES) {
        float[] result = new float[2 * width];
        System.arraycopy(rows, at, result, 0, width);
        mean(rows, at, sequence.length(), result);
        results.add(result);
      } else {
        results.add(Arrays.copyOfRange(rows, at, at + size));
      }
      at += size;
    }
    return results;
  }

  private static void mean(float[] rows, int begin, int count, float[] result) {
    int width = result.length / 2;
    for (int row = 0; row < count; row++) {
      for (int i = 0; i < width; i++) {
        result[width + i] += rows[begin + row * width + i];
      }
    }
    for (int i = 0; i < width; i++) {
      result[width + i] /= count;
    }
  }

  private String key(String method, List<String> input) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    digest.update((identity + "\0" + method + "\0").getBytes(UTF_8));
    for (String text : input) {
      byte[] bytes = text.getBytes(UTF_8);
      digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
      digest.update(bytes);
    }
    return HexFormat.of().formatHex(digest.digest(), 0, 16);
  }

  private synchronized Loaded load() {
    if (loaded == null) {
      // The tokenizer comes second, and so fits into the memory that loading the network has freed.
      TransformerSession network =
          new TransformerSession(
              checkpoint, adapter, architecture(), output, precision, device, models, identity);
      try {
        loaded = new Loaded(new Tokenizer(checkpoint), network);
      } catch (RuntimeException e) {
        network.close();
        throw e;
      }
    }
    return loaded;
  }

  /** Waits for calls under way. The workers must have ended. */
  @Override
  public void close() {
    inUse.writeLock().lock();
    try {
      closed = true;
      if (loaded != null) {
        loaded.tokenizer().close();
        loaded.network().close();
        loaded = null;
      }
    } finally {
      inUse.writeLock().unlock();
    }
  }
}
