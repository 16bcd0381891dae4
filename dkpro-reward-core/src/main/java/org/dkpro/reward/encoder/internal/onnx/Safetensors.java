package org.dkpro.reward.encoder.internal.onnx;

import ai.onnxruntime.platform.Fp16Conversions;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.encoder.internal.hub.Checkpoint;

/** The table of contents of a checkpoint's weights. ONNX Runtime maps the numbers by itself. */
public final class Safetensors {
  private static final long MAX_HEADER = 100_000_000;

  /** Where one tensor lies in the file, in bytes. */
  record Tensor(String type, List<Long> shape, long offset, long length) {}

  private final Checkpoint checkpoint;
  private final String name;
  private final Path file;
  private final Map<String, Tensor> tensors = new HashMap<>();

  public Safetensors(Checkpoint checkpoint, String name) {
    this.checkpoint = checkpoint;
    this.name = name;
    Path named = checkpoint.require(name);
    try (DataInputStream in = new DataInputStream(Files.newInputStream(named))) {
      file = named.toRealPath();
      long size = Files.size(file);
      long header = Long.reverseBytes(in.readLong());
      if (header < 2 || header > Math.min(MAX_HEADER, size - Long.BYTES)) {
        throw damaged("it does not begin as a safetensors file does");
      }
      JsonNode entries = Checkpoint.JSON.readTree(in.readNBytes((int) header));
      for (Map.Entry<String, JsonNode> entry : entries.properties()) {
        Tensor tensor = tensor(entry.getValue(), Long.BYTES + header);
        if (tensor.offset() + tensor.length() > size) {
          throw damaged("it is cut short at " + size + " bytes");
        }
        tensors.put(plainName(entry.getKey()), tensor);
      }
    } catch (IOException e) {
      throw damaged("its header cannot be read");
    }
  }

  /** Returns the file itself: ONNX Runtime is not to be handed a link. */
  Path file() {
    return file;
  }

  boolean has(String name) {
    return tensors.containsKey(name);
  }

  /** Returns a tensor by the name that it has in a bare model, such as {@code BertModel}. */
  Tensor get(String name) {
    Tensor tensor = tensors.get(name);
    if (tensor == null) {
      throw checkpoint.unsupported("it has no weights named " + name);
    }
    return tensor;
  }

  /** Reads a tensor's numbers, row after row. */
  public float[] floats(String tensorName) {
    return floats(
        tensorName,
        0,
        Math.toIntExact(get(tensorName).shape().stream().reduce(1L, (a, b) -> a * b)));
  }

  float[] floats(String tensorName, int first, int count) {
    Tensor tensor = get(tensorName);
    int size = tensor.type().equals("F32") ? Float.BYTES : Short.BYTES;
    ByteBuffer bytes = ByteBuffer.allocate(count * size).order(ByteOrder.LITTLE_ENDIAN);
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      in.seek(tensor.offset() + (long) first * size);
      in.readFully(bytes.array());
    } catch (IOException e) {
      throw new ModelUnavailableException("Cannot read the model file " + file, e);
    }
    float[] numbers = new float[count];
    if (size == Float.BYTES) {
      bytes.asFloatBuffer().get(numbers);
      return numbers;
    }
    if (!tensor.type().matches("B?F16")) {
      throw damaged(tensorName + " holds numbers of type " + tensor.type());
    }
    float[] table = tensor.type().equals("F16") ? Halves.F16 : Halves.BF16;
    char[] halves = new char[count];
    bytes.asCharBuffer().get(halves);
    for (int i = 0; i < count; i++) {
      numbers[i] = table[halves[i]];
    }
    return numbers;
  }

  ModelUnavailableException damaged(String reason) {
    return checkpoint.damaged(name, reason);
  }

  private static Tensor tensor(JsonNode entry, long dataStart) {
    List<Long> shape = new ArrayList<>();
    entry.path("shape").forEach(size -> shape.add(size.asLong()));
    long begin = entry.path("data_offsets").path(0).asLong();
    long end = entry.path("data_offsets").path(1).asLong();
    return new Tensor(entry.path("dtype").asText(), shape, dataStart + begin, end - begin);
  }

  private static String plainName(String name) {
    String bare = name.replaceFirst("^(?:bert|roberta|deberta)\\.", "");
    return bare.replace(".gamma", ".weight").replace(".beta", ".bias");
  }

  /** The value of each 16-bit number. */
  private static final class Halves {
    static final float[] F16 = new float[1 << Short.SIZE];
    static final float[] BF16 = new float[1 << Short.SIZE];

    static {
      for (int bits = 0; bits < F16.length; bits++) {
        F16[bits] = Fp16Conversions.fp16ToFloat((short) bits);
        BF16[bits] = Fp16Conversions.bf16ToFloat((short) bits);
      }
    }
  }
}
