package org.dkpro.reward.encoder.internal.onnx;

import static org.dkpro.reward.encoder.internal.onnx.OnnxGraph.attribute;

import java.util.List;
import onnx.Onnx.TensorProto.DataType;

/**
 * BERT (Devlin et al. 2019) as an ONNX graph over a checkpoint's weights.
 *
 * <p>Sequences are laid end to end with no padding, so each dense layer is one matrix product over
 * real tokens. Attention loops over the sequences. No sum ever spans two of them, which on the CPU
 * makes a sequence's result the same, bit for bit, whatever it is packed with.
 */
public final class BertGraph {
  /** One number for each token. */
  static final String IDS = "ids";

  static final String POSITIONS = "positions";
  static final String TYPES = "types";

  /** One number for each sequence: where it begins and ends among the tokens. */
  static final String BEGINS = "begins";

  static final String ENDS = "ends";

  /** What the graph returns. */
  public enum Output {
    /** The last layer's state for each token. */
    STATES,
    /** The classifier's logits for each sequence. */
    LOGITS
  }

  private final OnnxGraph graph = new OnnxGraph("bert");
  private final TransformerConfig architecture;
  private final Safetensors weights;
  private final String axis0 = graph.constant("axis0", 0);
  private final String axis1 = graph.constant("axis1", 1);
  private final String begins = column(graph.input(BEGINS, DataType.INT64));
  private final String ends = column(graph.input(ENDS, DataType.INT64));
  private final String sequences = graph.op("Size", List.of(BEGINS));

  private BertGraph(TransformerConfig architecture, Safetensors weights) {
    this.architecture = architecture;
    this.weights = weights;
  }

  static byte[] build(TransformerConfig architecture, Safetensors weights, Output output) {
    return new BertGraph(architecture, weights).model(output);
  }

  private byte[] model(Output output) {
    String states = embeddings();
    for (int i = 0; i < architecture.layers(); i++) {
      boolean firstTokensOnly = output == Output.LOGITS && i == architecture.layers() - 1;
      states = layer(states, "encoder.layer." + i + ".", firstTokensOnly);
    }
    graph.output(output == Output.LOGITS ? classifier(states) : states);
    return graph.toModel();
  }

  private String embeddings() {
    String tokens = graph.op("Add", List.of(lookUp("word", IDS), lookUp("token_type", TYPES)));
    return addAndNormalize(tokens, lookUp("position", POSITIONS), "embeddings.LayerNorm");
  }

  private String lookUp(String table, String input) {
    String rows = weight("embeddings." + table + "_embeddings.weight");
    return graph.op("Gather", List.of(rows, graph.input(input, DataType.INT64)));
  }

  private String layer(String input, String name, boolean firstTokensOnly) {
    String context = attention(input, name + "attention.self.");
    String residual = input;
    if (firstTokensOnly) {
      context = graph.op("Gather", List.of(context, BEGINS));
      residual = graph.op("Gather", List.of(input, BEGINS));
    }
    String mixed = dense(context, name + "attention.output.dense");
    String attended = addAndNormalize(mixed, residual, name + "attention.output.LayerNorm");
    String wide = activate(dense(attended, name + "intermediate.dense"));
    return addAndNormalize(dense(wide, name + "output.dense"), attended, name + "output.LayerNorm");
  }

  private String attention(String input, String name) {
    OnnxGraph body = new OnnxGraph(name);
    String index = body.scalarInput(name + "index", DataType.INT64);
    String proceed = body.scalarInput(name + "proceed", DataType.BOOL);
    String earlier = body.sequenceInput(name + "earlier", DataType.FLOAT);
    String begin = body.op("Gather", List.of(begins, index));
    String end = body.op("Gather", List.of(ends, index));
    List<String> projections =
        List.of("query", "key", "value").stream()
            .map(part -> graph.op("Unsqueeze", List.of(dense(input, name + part), axis0)))
            .map(all -> body.op("Slice", List.of(all, begin, end, axis1)))
            .toList();
    String context =
        body.fused("MultiHeadAttention", projections, attribute("num_heads", architecture.heads()));
    body.output(body.op("Identity", List.of(proceed)));
    body.output(body.op("SequenceInsert", List.of(earlier, context)));

    String none = graph.op("SequenceEmpty", List.of());
    String each = graph.op("Loop", List.of(sequences, "", none), attribute("body", body));
    String joined = graph.op("ConcatFromSequence", List.of(each), attribute("axis", 1));
    return graph.op("Squeeze", List.of(joined, axis0));
  }

  /** BERT's and RoBERTa's classifiers differ in the names of their two layers alone. */
  private String classifier(String firstStates) {
    boolean roberta = weights.has("classifier.out_proj.weight");
    String pooled = dense(firstStates, roberta ? "classifier.dense" : "pooler.dense");
    return dense(graph.op("Tanh", List.of(pooled)), roberta ? "classifier.out_proj" : "classifier");
  }

  private String dense(String input, String name) {
    List<String> inputs = List.of(input, weight(name + ".weight"), weight(name + ".bias"));
    return graph.op("Gemm", inputs, attribute("transB", 1));
  }

  private String activate(String input) {
    return switch (architecture.activation()) {
      case GELU -> graph.fused("Gelu", List.of(input));
      case GELU_TANH -> graph.fused("FastGelu", List.of(input));
      case RELU -> graph.op("Relu", List.of(input));
    };
  }

  private String addAndNormalize(String input, String residual, String name) {
    return graph.fused(
        "SkipLayerNormalization",
        List.of(input, residual, weight(name + ".weight"), weight(name + ".bias")),
        attribute("epsilon", architecture.epsilon()));
  }

  private String column(String vector) {
    return graph.op("Unsqueeze", List.of(vector, axis1));
  }

  private String weight(String name) {
    Safetensors.Tensor tensor = weights.get(name);
    DataType type =
        switch (tensor.type()) {
          case "F32" -> DataType.FLOAT;
          case "F16" -> DataType.FLOAT16;
          case "BF16" -> DataType.BFLOAT16;
          default -> throw weights.damaged(name + " holds numbers of type " + tensor.type());
        };
    String stored = graph.external(name, type, tensor, weights.file().getFileName().toString());
    return type == DataType.FLOAT
        ? stored
        : graph.op("Cast", List.of(stored), attribute("to", DataType.FLOAT_VALUE));
  }
}
