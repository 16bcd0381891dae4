package org.dkpro.reward.encoder.internal.onnx;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.encoder.internal.hub.Checkpoint;

/** The table of contents of a checkpoint's weights. ONNX Runtime maps the numbers by itself. */
final class Safetensors {
  private static final long MAX_HEADER = 100_000_000;

  /** Where one tensor lies in the file, in bytes. */
  record Tensor(String type, List<Long> shape, long offset, long length) {}

  private final Checkpoint checkpoint;
  private final Path file;
  private final Map<String, Tensor> tensors = new HashMap<>();

  Safetensors(Checkpoint checkpoint) {
    this.checkpoint = checkpoint;
    Path named = checkpoint.require(Checkpoint.WEIGHTS);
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
      throw new ModelUnavailableException(
          "Cannot use the model " + checkpoint.name() + ": it has no weights named " + name);
    }
    return tensor;
  }

  ModelUnavailableException damaged(String reason) {
    return checkpoint.damaged(Checkpoint.WEIGHTS, reason);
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
}
