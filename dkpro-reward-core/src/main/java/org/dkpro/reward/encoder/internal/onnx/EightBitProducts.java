package org.dkpro.reward.encoder.internal.onnx;

import static org.dkpro.reward.encoder.internal.onnx.OnnxGraph.attribute;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds matrix products over {@link EightBitMatrix} weights. Each token has a scale of its own, so
 * its result does not depend on the others.
 */
final class EightBitProducts {
  /** Rows as unsigned bytes, and a column of what one step is worth in each. */
  private record Rows(String bytes, String steps) {}

  private static final int ZERO_POINT = 128;

  private final OnnxGraph graph;
  private final DerivedWeights derived;
  private final Safetensors weights;
  private final @Nullable Adapter adapter;
  private final Map<String, Rows> rounded = new HashMap<>();
  private final Set<String> used = new LinkedHashSet<>();

  EightBitProducts(
      OnnxGraph graph, Safetensors weights, @Nullable Adapter adapter, DerivedWeights derived) {
    this.adapter = adapter;
    this.graph = graph;
    this.weights = weights;
    this.derived = derived;
  }

  /** Multiplies rows by the transpose of the named weights. */
  String product(String input, String name) {
    long outputs = weights.get(name).shape().get(0);
    int inputs = Math.toIntExact(weights.get(name).shape().get(1));
    long height = EightBitMatrix.padded(inputs);
    long width = EightBitMatrix.padded(outputs);
    Rows rows = rounded.computeIfAbsent(input, unused -> round(input, inputs));
    used.add(name);
    String product =
        graph.fused(
            "MatMulIntegerToFloat",
            List.of(
                height == inputs
                    ? rows.bytes
                    : graph.op(
                        "Pad", List.of(rows.bytes, graph.constant(0, 0, 0, height - inputs))),
                derived.declare(graph, name + "/values", DataType.INT8, List.of(height, width)),
                graph.scalar(1),
                derived.declare(graph, name + "/scales", DataType.FLOAT, List.of(width)),
                graph.unsignedByte(ZERO_POINT)));
    String wanted =
        width == outputs
            ? product
            : graph.op(
                "Slice",
                List.of(product, graph.constant(0), graph.constant(outputs), graph.constant(1)));
    return graph.op("Mul", List.of(wanted, rows.steps));
  }

  /** Rounds the weights that the products need. */
  void write(DerivedWeights.Sink sink) {
    used.parallelStream()
        .forEach(
            name -> {
              EightBitMatrix matrix = EightBitMatrix.of(weights, adapter, name);
              sink.accept(name + "/values", matrix.values());
              sink.accept(name + "/scales", FloatBuffer.wrap(matrix.scales()));
            });
  }

  private Rows round(String input, int width) {
    Rotation rotation = Rotation.of(width);
    String runs = reshape(input, -1, rotation.near());
    String near =
        graph.op(
            "MatMul",
            List.of(runs, graph.matrix(Rotation.matrix(rotation.near(), false), rotation.near())));
    String parts = reshape(near, -1, rotation.far(), width / rotation.far());
    String turned =
        reshape(
            graph.op(
                "MatMul",
                List.of(
                    graph.matrix(Rotation.matrix(rotation.far(), true), rotation.far()), parts)),
            -1,
            width);
    String largest =
        graph.op(
            "ReduceMax",
            List.of(graph.op("Abs", List.of(turned))),
            attribute("axes", new int[] {1}),
            attribute("keepdims", 0));
    String steps =
        graph.op(
            "Div",
            List.of(
                graph.op("Max", List.of(largest, graph.scalar(1e-20f))),
                graph.scalar(Byte.MAX_VALUE)));
    String zeros =
        graph.op(
            "Expand", List.of(graph.unsignedByte(ZERO_POINT), graph.op("Shape", List.of(steps))));
    return new Rows(
        graph.op("QuantizeLinear", List.of(turned, steps, zeros), attribute("axis", 0)),
        graph.op("Unsqueeze", List.of(steps, graph.constant(1))));
  }

  private String reshape(String values, long... shape) {
    return graph.op("Reshape", List.of(values, graph.constant(shape)));
  }
}
