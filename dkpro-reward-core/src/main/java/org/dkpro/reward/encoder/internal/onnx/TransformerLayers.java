package org.dkpro.reward.encoder.internal.onnx;

import static org.dkpro.reward.encoder.internal.onnx.OnnxGraph.attribute;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnxruntime.OrtException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dkpro.reward.encoder.Precision;
import org.jspecify.annotations.Nullable;

/**
 * The layers that the families of transformer share, as parts of one graph over a checkpoint.
 *
 * <p>Sequences are laid end to end with no padding, so each dense layer is one matrix product over
 * real tokens. Attention loops over the sequences. No sum ever spans two of them, which on the CPU
 * makes a sequence's result the same, bit for bit, whatever it is packed with.
 */
final class TransformerLayers {
  // Inputs with one number for each token.
  static final String IDS = "ids";
  static final String POSITIONS = "positions";
  static final String TYPES = "types";

  // Inputs with one number for each sequence: where it begins and ends among the tokens.
  static final String BEGINS = "begins";
  static final String ENDS = "ends";

  /** One pass of a loop over the sequences. Its nodes go into {@code body}. */
  final class Pass {
    final OnnxGraph body;
    private final String index;

    private Pass(OnnxGraph body, String index) {
      this.body = body;
      this.index = index;
    }

    /**
     * Takes a row for each token of the pack, and returns this sequence's as [1, tokens, width].
     */
    String tokens(String rows) {
      String begin = body.op("Gather", List.of(column(BEGINS), index));
      String end = body.op("Gather", List.of(column(ENDS), index));
      return body.op("Slice", List.of(batch(rows), begin, end, graph.constant(1)));
    }

    /** Takes a row for each sequence, and returns this one's as [1, 1, width]. */
    String row(String rows) {
      String own = body.op("Unsqueeze", List.of(index, graph.constant(0)));
      return body.op("Gather", List.of(batch(rows), own), attribute("axis", 1));
    }

    private String batch(String rows) {
      return graph.op("Unsqueeze", List.of(rows, graph.constant(0)));
    }
  }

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

  /** Joins what a function makes of each sequence, which has the shape [1, rows, width]. */
  String forEachSequence(String name, Function<Pass, String> function) {
    OnnxGraph body = new OnnxGraph(name);
    String index = body.scalarInput(name + "index", DataType.INT64);
    String proceed = body.scalarInput(name + "proceed", DataType.BOOL);
    String earlier = body.sequenceInput(name + "earlier", DataType.FLOAT);
    String result = function.apply(new Pass(body, index));
    body.output(body.op("Identity", List.of(proceed)));
    body.output(body.op("SequenceInsert", List.of(earlier, result)));

    String none = graph.op("SequenceEmpty", List.of());
    String sequences = graph.op("Size", List.of(BEGINS));
    String each = graph.op("Loop", List.of(sequences, "", none), attribute("body", body));
    String joined = graph.op("ConcatFromSequence", List.of(each), attribute("axis", 1));
    return graph.op("Squeeze", List.of(joined, graph.constant(0)));
  }

  /** Returns the row of each sequence's first token, which is all that a classifier reads. */
  String firstTokens(String rows) {
    return graph.op("Gather", List.of(rows, BEGINS));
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

  /** Declares an input on its first use. */
  private String column(String input) {
    return loaded.computeIfAbsent(
        input,
        unused ->
            graph.op("Unsqueeze", List.of(graph.input(input, DataType.INT64), graph.constant(1))));
  }
}
