package org.dkpro.reward.encoder.internal.onnx;

import static org.dkpro.reward.encoder.internal.onnx.OnnxGraph.attribute;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * DeBERTa v2 and v3 (He et al. 2021, 2023) as an ONNX graph. Tokens carry no position. Instead the
 * attention of token i to token j is
 *
 * <pre>(q[i]·k[j] + q[i]·keys[b] + k[j]·queries[b]) / √(3 · the width of a head)</pre>
 *
 * where b is the bucket of i − j, and keys and queries are the layer's {@link PositionTables}.
 */
final class DebertaGraph {
  /**
   * The buckets that one sequence has.
   *
   * @param index the bucket of i − j, counted from {@code begin}
   */
  private record Reach(String begin, String end, String index) {
    String rows(OnnxGraph where, String table) {
      return where.op("Slice", List.of(table, begin, end));
    }
  }

  private final TransformerConfig config;
  private final TransformerConfig.Deberta deberta;
  private final TransformerLayers layers;
  private final Sequences sequences;
  private final OnnxGraph graph;

  /** The bucket of i − j, at row i and column j. */
  private final String buckets;

  DebertaGraph(
      TransformerConfig config,
      TransformerConfig.Deberta deberta,
      TransformerLayers layers,
      Sequences sequences) {
    this.config = config;
    this.deberta = deberta;
    this.layers = layers;
    this.sequences = sequences;
    graph = layers.graph;

    int last = config.maxTokens() - 1;
    String byDistance =
        graph.constant(IntStream.rangeClosed(-last, last).mapToLong(deberta::bucket).toArray());
    String rows =
        graph.op(
            "Unsqueeze",
            List.of(
                graph.constant(LongStream.rangeClosed(last, 2L * last).toArray()),
                graph.constant(1)));
    String pairs =
        graph.op("Sub", List.of(rows, graph.constant(LongStream.rangeClosed(0, last).toArray())));
    buckets =
        graph.op(
            "Cast",
            List.of(graph.op("Gather", List.of(byDistance, pairs))),
            attribute("to", DataType.INT32_VALUE));
  }

  static float scale(TransformerConfig config) {
    return (float) (1 / Math.sqrt(3.0 * config.width() / config.heads()));
  }

  /** Adds the model to the graph, and returns its output. */
  String build(Output output) {
    String embeddings =
        layers.normalize(layers.embed("word", Sequences.IDS), "embeddings.LayerNorm");
    String states = embeddings;
    String middle = embeddings;
    for (int i = 0; i < config.layers(); i++) {
      String layer = "encoder.layer." + i + ".";
      boolean firstOnly = output == Output.LOGITS && i == config.layers() - 1;
      UnaryOperator<String> needed = firstOnly ? sequences::firstTokens : UnaryOperator.identity();
      String asking = needed.apply(states);
      states =
          layers.feedForward(
              attention(asking, firstOnly, states, layer + "attention.self."), asking, layer);
      if (i == 0 && deberta.kernel() > 0) {
        states =
            layers.addAndNormalize(
                needed.apply(convolution(embeddings)), states, "encoder.conv.LayerNorm");
      }
      middle = i < 2 * config.layers() / 3 ? states : middle;
    }
    return switch (output) {
      case STATES -> states;
      case LOGITS -> classes(states);
      case TAGS ->
          graph.op(
              "Concat",
              List.of(
                  classes(states),
                  layers.exactDense(states, "word_head"),
                  layers.exactDense(states, "no_claim_head"),
                  middle),
              attribute("axis", 1));
    };
  }

  private String classes(String states) {
    return layers.exactDense(
        layers.activate(layers.exactDense(states, "pooler.dense"), deberta.pooler()), "classifier");
  }

  private String attention(String asking, boolean firstOnly, String states, String name) {
    String queries = layers.dense(asking, name + "query_proj");
    return sequences.forEachSequence(
        name,
        pass -> {
          OnnxGraph body = pass.body;
          String q = firstOnly ? pass.row(queries) : pass.tokens(queries);
          String k = pass.tokens(layers.dense(states, name + "key_proj"));
          String v = pass.tokens(layers.dense(states, name + "value_proj"));
          List<String> inputs =
              List.of(
                  layers.byHead(body, q),
                  layers.byHead(body, k),
                  layers.byHead(body, v),
                  layers.positions.projected(graph, name + "key_proj"),
                  layers.positions.projected(graph, name + "query_proj"));
          String heads =
              body.op(
                  "Scan",
                  inputs,
                  attribute("body", head(name, reach(body, q, k))),
                  attribute("num_scan_inputs", inputs.size()));
          return layers.byRow(body, heads);
        });
  }

  /** One head's attention. Its scores fit into the processor's cache, where those of all do not. */
  private OnnxGraph head(String name, Reach reach) {
    OnnxGraph head = new OnnxGraph(name + "head");
    String q = head.input(name + "q", DataType.FLOAT);
    String k = head.input(name + "k", DataType.FLOAT);
    String v = head.input(name + "v", DataType.FLOAT);
    String keys = reach.rows(head, head.input(name + "keys", DataType.FLOAT));
    String queries = reach.rows(head, head.input(name + "queries", DataType.FLOAT));
    AttributeProto transposed = attribute("transB", 1);
    String ofQueries = head.op("Gemm", List.of(q, keys), transposed);
    String ofKeys = head.op("Gemm", List.of(queries, k), transposed);
    String relative =
        head.op(
            "Add",
            List.of(
                head.op("GatherElements", List.of(ofQueries, reach.index), attribute("axis", 1)),
                head.op("GatherElements", List.of(ofKeys, reach.index), attribute("axis", 0))));
    String scores =
        head.op("Gemm", List.of(q, k, relative), transposed, attribute("alpha", scale(config)));
    head.output(head.op("MatMul", List.of(head.op("Softmax", List.of(scores)), v)));
    return head;
  }

  private Reach reach(OnnxGraph body, String q, String k) {
    String size =
        body.op("Concat", List.of(length(body, q), length(body, k)), attribute("axis", 0));
    String own = body.op("Slice", List.of(buckets, graph.constant(0, 0), size));
    String lowest = body.op("ReduceMin", List.of(own));
    return new Reach(
        bound(body, lowest),
        body.op("Add", List.of(bound(body, body.op("ReduceMax", List.of(own))), graph.constant(1))),
        body.op("Sub", List.of(own, lowest)));
  }

  private static String length(OnnxGraph body, String sequence) {
    return body.op("Shape", List.of(sequence), attribute("start", 1), attribute("end", 2));
  }

  private String bound(OnnxGraph body, String bucket) {
    return body.op(
        "Cast",
        List.of(body.op("Reshape", List.of(bucket, graph.constant(1)))),
        attribute("to", DataType.INT64_VALUE));
  }

  /** The v2 models add a convolution of the embeddings to the first layer's output. */
  private String convolution(String embeddings) {
    String name = "encoder.conv.conv.";
    int padding = (deberta.kernel() - 1) / 2;
    String convolved =
        sequences.forEachSequence(
            name,
            pass -> {
              String channels =
                  pass.body.op(
                      "Transpose",
                      List.of(pass.tokens(embeddings)),
                      attribute("perm", new int[] {0, 2, 1}));
              String mixed =
                  pass.body.op(
                      "Conv",
                      List.of(
                          channels, layers.weight(name + "weight"), layers.weight(name + "bias")),
                      attribute("pads", new int[] {padding, padding}));
              return pass.body.op(
                  "Transpose", List.of(mixed), attribute("perm", new int[] {0, 2, 1}));
            });
    return layers.activate(convolved, deberta.convolution());
  }
}
