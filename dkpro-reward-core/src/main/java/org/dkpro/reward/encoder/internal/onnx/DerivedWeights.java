package org.dkpro.reward.encoder.internal.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.dkpro.reward.encoder.internal.cache.ModelCache;

/**
 * The constants of a graph that are worked out from a checkpoint's weights. That takes seconds, so
 * they are laid end to end in a file of the cache. Without one, they are handed to the session.
 */
final class DerivedWeights {
  /** Raise it with any change to how they are worked out. */
  private static final int VERSION = 1;

  /** Where no file holds them, the graph still has to name one. */
  static final String IN_MEMORY = "supplied";

  /** Takes a constant's numbers, on any thread. */
  interface Sink extends BiConsumer<String, ByteBuffer> {
    default void accept(String name, FloatBuffer values) {
      ByteBuffer bytes =
          ByteBuffer.allocate(Float.BYTES * values.remaining()).order(ByteOrder.LITTLE_ENDIAN);
      bytes.asFloatBuffer().put(values);
      accept(name, bytes);
    }
  }

  /** Works out some of the constants. */
  interface Source {
    void write(Sink sink) throws OrtException;
  }

  private final Map<String, Safetensors.Tensor> places = new LinkedHashMap<>();
  private long size;

  /** Adds a constant of bytes or of floats to a graph. */
  String declare(OnnxGraph graph, String name, DataType type, List<Long> shape) {
    long length =
        shape.stream()
            .reduce(type == DataType.FLOAT ? (long) Float.BYTES : 1L, Math::multiplyExact);
    Safetensors.Tensor place = new Safetensors.Tensor(type.name(), shape, size, length);
    places.put(name, place);
    size += length;
    return graph.external(name, type, place, IN_MEMORY);
  }

  /** Takes what names the content of the checkpoint and of any adapter. */
  Optional<Path> cached(ModelCache cache, String identity, Source source) {
    String key = DigestUtils.sha256Hex(identity + " " + VERSION + " " + places);
    return size == 0 ? Optional.empty() : cache.get(key, size, file -> write(source, file));
  }

  private void write(Source source, FileChannel file) {
    try {
      source.write((name, bytes) -> write(bytes, place(name).offset(), file));
    } catch (OrtException e) {
      // It comes again, and is reported, when they are worked out in memory.
      throw new UncheckedIOException(new IOException(e));
    }
  }

  private static void write(ByteBuffer bytes, long offset, FileChannel file) {
    try {
      while (bytes.hasRemaining()) {
        file.write(bytes, offset + bytes.position());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The caller must close the tensors. */
  Map<String, OnnxTensor> inMemory(Source source) throws OrtException {
    Map<String, ByteBuffer> numbers = new ConcurrentHashMap<>();
    source.write(
        (name, bytes) ->
            numbers.put(
                name,
                ByteBuffer.allocateDirect(bytes.remaining())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(bytes)
                    .flip()));
    OrtEnvironment runtime = OnnxRuntime.environment();
    Map<String, OnnxTensor> tensors = new HashMap<>();
    for (Map.Entry<String, ByteBuffer> each : numbers.entrySet()) {
      Safetensors.Tensor place = place(each.getKey());
      long[] shape = place.shape().stream().mapToLong(Long::longValue).toArray();
      tensors.put(
          each.getKey(),
          place.type().equals(DataType.FLOAT.name())
              ? OnnxTensor.createTensor(runtime, each.getValue().asFloatBuffer(), shape)
              : OnnxTensor.createTensor(runtime, each.getValue(), shape, OnnxJavaType.INT8));
    }
    return tensors;
  }

  private Safetensors.Tensor place(String name) {
    return Objects.requireNonNull(places.get(name));
  }
}
