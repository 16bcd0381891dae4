package org.dkpro.reward.encoder.internal.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnxruntime.OrtException;
import java.util.ArrayList;
import java.util.List;
import org.dkpro.reward.encoder.Precision;
import org.jspecify.annotations.Nullable;

/**
 * DeBERTa's projections of its table of distances, which do not depend on the input. A graph of
 * their own works them out. As constants of the model's graph, ONNX Runtime would hold every step
 * of every layer at once: 700 MB for a large model.
 */
final class PositionTables {
  private static final String DISTANCES = "encoder.rel_embeddings.weight";

  private final TransformerConfig config;
  private final Safetensors weights;
  private final @Nullable Adapter adapter;
  private final DerivedWeights derived;
  private final List<String> used = new ArrayList<>();

  PositionTables(
      TransformerConfig config,
      Safetensors weights,
      @Nullable Adapter adapter,
      DerivedWeights derived) {
    this.config = config;
    this.weights = weights;
    this.adapter = adapter;
    this.derived = derived;
  }

  /** Adds a dense layer's projection to a graph, as [head, bucket, value] and already scaled. */
  String projected(OnnxGraph graph, String dense) {
    used.add(dense);
    long heads = config.heads();
    return derived.declare(
        graph,
        name(dense),
        DataType.FLOAT,
        List.of(heads, weights.get(DISTANCES).shape().get(0), config.width() / heads));
  }

  /** Works out those that were added. */
  void write(DerivedWeights.Sink sink) throws OrtException {
    if (used.isEmpty()) {
      return;
    }
    TransformerLayers layers = new TransformerLayers(config, weights, adapter, Precision.FULL);
    OnnxGraph graph = layers.graph;
    String distances = layers.normalize(layers.weight(DISTANCES), "encoder.LayerNorm");
    String scale = graph.scalar(DebertaGraph.scale(config));
    for (String dense : used) {
      graph.output(
          layers.byHead(
              graph, graph.op("Mul", List.of(layers.exactDense(distances, dense), scale))));
    }
    OnnxRuntime.evaluate(
        graph.toModel(), weights.file(), (table, i) -> sink.accept(name(used.get(i)), table));
  }

  private static String name(String dense) {
    return dense + "/positions";
  }
}
