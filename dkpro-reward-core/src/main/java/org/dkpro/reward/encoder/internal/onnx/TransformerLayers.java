package org.dkpro.reward.encoder.internal.onnx;

import static org.dkpro.reward.encoder.internal.onnx.OnnxGraph.attribute;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnxruntime.OrtException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.encoder.Precision;
import org.jspecify.annotations.Nullable;

/** The layers that the families of transformer share, as parts of one graph over a checkpoint. */
final class TransformerLayers {
  final OnnxGraph graph = new OnnxGraph("transformer");
  private final TransformerConfig config;
  private final Safetensors weights;
  private final @Nullable Adapter adapter;
  private final Map<String, String> loaded = new HashMap<>();
  private final EightBitProducts eightBits;
  final DerivedWeights derived = new DerivedWeights();
  final PositionTables positions;
  private final Precision precision;

  TransformerLayers(
      TransformerConfig config,
      Safetensors weights,
      @Nullable Adapter adapter,
      Precision precision) {
    this.adapter = adapter;
    this.config = config;
    this.weights = weights;
    this.precision = precision;
    eightBits = new EightBitProducts(graph, weights, adapter, derived);
    positions = new PositionTables(config, weights, adapter, derived);
  }

  /** Works out the graph's derived weights. */
  void write(DerivedWeights.Sink sink) throws OrtException {
    positions.write(sink);
    eightBits.write(sink);
  }

  /** Widens only the rows that are asked for, so that a large vocabulary stays on disk. */
  String embed(String table, String input) {
    String name = "embeddings." + table + "_embeddings.weight";
    return widen(
        name, graph.op("Gather", List.of(stored(name), graph.input(input, DataType.INT64))));
  }

  /** Reshapes rows to [head, row, value]. */
  String byHead(OnnxGraph where, String rows) {
    String shape = graph.constant(-1, config.heads(), config.width() / config.heads());
    return swapped(where, where.op("Reshape", List.of(rows, shape)));
  }

  /** Undoes that, and returns [1, row, width]. */
  String byRow(OnnxGraph where, String heads) {
    return where.op(
        "Reshape", List.of(swapped(where, heads), graph.constant(1, -1, config.width())));
  }

  private static String swapped(OnnxGraph where, String values) {
    return where.op("Transpose", List.of(values), attribute("perm", new int[] {1, 0, 2}));
  }

  /** Returns all of an encoder layer that follows its attention. */
  String feedForward(String context, String residual, String layer) {
    String mixed = dense(context, layer + "attention.output.dense");
    String attended = addAndNormalize(mixed, residual, layer + "attention.output.LayerNorm");
    String wide = activate(dense(attended, layer + "intermediate.dense"), config.activation());
    return addAndNormalize(
        dense(wide, layer + "output.dense"), attended, layer + "output.LayerNorm");
  }

  /** Applies a dense layer of the encoder, in the chosen precision. */
  String dense(String input, String name) {
    return precision == Precision.FULL
        ? exactDense(input, name)
        : graph.op(
            "Add", List.of(eightBits.product(input, name + ".weight"), weight(name + ".bias")));
  }

  String exactDense(String input, String name) {
    List<String> inputs = List.of(input, weight(name + ".weight"), weight(name + ".bias"));
    return graph.op("Gemm", inputs, attribute("transB", 1));
  }

  String activate(String input, TransformerConfig.Activation activation) {
    return switch (activation) {
      case GELU -> graph.fused("Gelu", List.of(input));
      case GELU_TANH -> graph.fused("FastGelu", List.of(input));
      case RELU -> graph.op("Relu", List.of(input));
      case TANH -> graph.op("Tanh", List.of(input));
    };
  }

  String normalize(String input, String name) {
    return graph.op(
        "LayerNormalization",
        List.of(input, weight(name + ".weight"), weight(name + ".bias")),
        attribute("epsilon", config.epsilon()));
  }

  String addAndNormalize(String input, String residual, String name) {
    return graph.fused(
        "SkipLayerNormalization",
        List.of(input, residual, weight(name + ".weight"), weight(name + ".bias")),
        attribute("epsilon", config.epsilon()));
  }

  boolean has(String name) {
    return weights.has(name);
  }

  String weight(String name) {
    return loaded.computeIfAbsent(name, this::merged);
  }

  /** ONNX Runtime works this out once, on loading. */
  private String merged(String name) {
    if (adapter != null && (adapter.tensors().has(name) || !weights.has(name))) {
      return trained(adapter, name);
    }
    String own = widen(name, stored(name));
    if (adapter == null || !adapter.changes(name)) {
      return own;
    }
    List<String> terms =
        List.of(
            trained(adapter, Adapter.factor(name, 'B')),
            trained(adapter, Adapter.factor(name, 'A')),
            own);
    return graph.op("Gemm", terms, attribute("alpha", Adapter.SCALE));
  }

  private String trained(Adapter from, String name) {
    return graph.floats(from.tensors().floats(name), from.tensors().get(name).shape());
  }

  private String stored(String name) {
    return graph.external(
        name, type(name), weights.get(name), weights.file().getFileName().toString());
  }

  private String widen(String name, String numbers) {
    return type(name) == DataType.FLOAT
        ? numbers
        : graph.op("Cast", List.of(numbers), attribute("to", DataType.FLOAT_VALUE));
  }

  private DataType type(String name) {
    String type = weights.get(name).type();
    return switch (type) {
      case "F32" -> DataType.FLOAT;
      case "F16" -> DataType.FLOAT16;
      case "BF16" -> DataType.BFLOAT16;
      default -> throw weights.damaged(name + " holds numbers of type " + type);
    };
  }
}
