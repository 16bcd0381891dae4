package org.dkpro.reward.encoder.internal.onnx;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import it.unimi.dsi.fastutil.floats.FloatList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds an ONNX graph. Values are known by name, and each method returns its result's name. */
final class OnnxGraph {
  /** The domain of ONNX Runtime's fused operators. */
  private static final String FUSED = "com.microsoft";

  private final GraphProto.Builder graph;
  private final Map<List<Long>, String> constants = new HashMap<>();

  OnnxGraph(String name) {
    graph = GraphProto.newBuilder().setName(name);
  }

  String input(String name, DataType type) {
    graph.addInput(value(name).setType(tensorOf(type)));
    return name;
  }

  String scalarInput(String name, DataType type) {
    TypeProto.Builder scalar = tensorOf(type);
    scalar.getTensorTypeBuilder().setShape(TensorShapeProto.getDefaultInstance());
    graph.addInput(value(name).setType(scalar));
    return name;
  }

  String sequenceInput(String name, DataType type) {
    TypeProto.Sequence.Builder sequence =
        TypeProto.Sequence.newBuilder().setElemType(tensorOf(type));
    graph.addInput(value(name).setType(TypeProto.newBuilder().setSequenceType(sequence)));
    return name;
  }

  void output(String name) {
    graph.addOutput(value(name));
  }

  /** Returns a vector of whole numbers. */
  String constant(long... values) {
    return constants.computeIfAbsent(
        Arrays.stream(values).boxed().toList(),
        list ->
            initializer(
                TensorProto.newBuilder()
                    .setDataType(DataType.INT64_VALUE)
                    .addDims(values.length)
                    .addAllInt64Data(list)));
  }

  String scalar(float value) {
    return initializer(
        TensorProto.newBuilder().setDataType(DataType.FLOAT_VALUE).addFloatData(value));
  }

  String unsignedByte(int value) {
    return initializer(
        TensorProto.newBuilder().setDataType(DataType.UINT8_VALUE).addInt32Data(value));
  }

  String matrix(float[] values, int rows) {
    return floats(values, List.of((long) rows, (long) values.length / rows));
  }

  String floats(float[] values, List<Long> shape) {
    return initializer(
        TensorProto.newBuilder()
            .setDataType(DataType.FLOAT_VALUE)
            .addAllDims(shape)
            .addAllFloatData(FloatList.of(values)));
  }

  private String initializer(TensorProto.Builder tensor) {
    String name = graph.getName() + "/constant" + graph.getInitializerCount();
    graph.addInitializer(tensor.setName(name));
    return name;
  }

  /** Adds a constant whose numbers stay in another file. */
  String external(String name, DataType type, Safetensors.Tensor tensor, String file) {
    graph.addInitializer(
        TensorProto.newBuilder()
            .setName(name)
            .setDataType(type.getNumber())
            .addAllDims(tensor.shape())
            .setDataLocation(TensorProto.DataLocation.EXTERNAL)
            .addExternalData(entry("location", file))
            .addExternalData(entry("offset", Long.toString(tensor.offset())))
            .addExternalData(entry("length", Long.toString(tensor.length()))));
    return name;
  }

  String op(String type, List<String> inputs, AttributeProto... attributes) {
    return node("", type, inputs, attributes);
  }

  String fused(String type, List<String> inputs, AttributeProto... attributes) {
    return node(FUSED, type, inputs, attributes);
  }

  static AttributeProto attribute(String name, int value) {
    return attribute(name, AttributeType.INT).setI(value).build();
  }

  static AttributeProto attribute(String name, int[] values) {
    return attribute(name, AttributeType.INTS)
        .addAllInts(Arrays.stream(values).asLongStream().boxed().toList())
        .build();
  }

  static AttributeProto attribute(String name, float value) {
    return attribute(name, AttributeType.FLOAT).setF(value).build();
  }

  static AttributeProto attribute(String name, OnnxGraph value) {
    return attribute(name, AttributeType.GRAPH).setG(value.graph).build();
  }

  private static AttributeProto.Builder attribute(String name, AttributeType type) {
    return AttributeProto.newBuilder().setName(name).setType(type);
  }

  /** Has the constants that lie in one file read from another. */
  void relocate(String from, String to) {
    for (TensorProto.Builder tensor : graph.getInitializerBuilderList()) {
      if (tensor.getExternalDataList().contains(entry("location", from))) {
        tensor.setExternalData(0, entry("location", to));
      }
    }
  }

  byte[] toModel() {
    return ModelProto.newBuilder()
        .setIrVersion(8)
        .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(17))
        .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain(FUSED).setVersion(1))
        .setGraph(graph)
        .build()
        .toByteArray();
  }

  private String node(
      String domain, String type, List<String> inputs, AttributeProto... attributes) {
    String result = graph.getName() + "/" + type + graph.getNodeCount();
    graph.addNode(
        NodeProto.newBuilder()
            .setDomain(domain)
            .setOpType(type)
            .addAllInput(inputs)
            .addOutput(result)
            .addAllAttribute(List.of(attributes)));
    return result;
  }

  private static TypeProto.Builder tensorOf(DataType type) {
    return TypeProto.newBuilder()
        .setTensorType(TypeProto.Tensor.newBuilder().setElemType(type.getNumber()));
  }

  private static ValueInfoProto.Builder value(String name) {
    return ValueInfoProto.newBuilder().setName(name);
  }

  private static StringStringEntryProto entry(String key, String value) {
    return StringStringEntryProto.newBuilder().setKey(key).setValue(value).build();
  }
}
