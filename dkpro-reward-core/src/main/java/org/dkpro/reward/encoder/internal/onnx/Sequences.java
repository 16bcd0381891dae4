package org.dkpro.reward.encoder.internal.onnx;

import static org.dkpro.reward.encoder.internal.onnx.OnnxGraph.attribute;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The sequences that a graph reads. They are laid end to end with no padding, so each dense layer
 * is one matrix product over real tokens. Attention loops over them. No sum ever spans two, which
 * on the CPU makes a sequence's result the same, bit for bit, whatever it is packed with.
 */
final class Sequences {
  // Inputs with one number for each token.
  static final String IDS = "ids";
  static final String POSITIONS = "positions";
  static final String TYPES = "types";

  // Inputs with one number for each sequence: where it begins and ends among the tokens.
  private static final String BEGINS = "begins";
  private static final String ENDS = "ends";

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
      String begin = body.op("Gather", List.of(begins, index));
      String end = body.op("Gather", List.of(ends, index));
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

  private final OnnxGraph graph;
  private final String begins;
  private final String ends;

  Sequences(OnnxGraph graph) {
    this.graph = graph;
    begins = column(BEGINS);
    ends = column(ENDS);
  }

  /** Returns the values of the inputs for a pack. */
  static Map<String, long[]> inputs(List<TokenSequence> pack, int firstPosition) {
    int tokens = pack.stream().mapToInt(TokenSequence::length).sum();
    long[] ids = new long[tokens];
    long[] positions = new long[tokens];
    long[] types = new long[tokens];
    long[] begins = new long[pack.size()];
    long[] ends = new long[pack.size()];
    int at = 0;
    for (int s = 0; s < pack.size(); s++) {
      TokenSequence sequence = pack.get(s);
      begins[s] = at;
      for (int i = 0; i < sequence.length(); i++, at++) {
        ids[at] = sequence.ids()[i];
        positions[at] = (long) firstPosition + i;
        types[at] = i < sequence.secondPart() ? 0 : 1;
      }
      ends[s] = at;
    }
    return Map.of(
        IDS, ids,
        POSITIONS, positions,
        TYPES, types,
        BEGINS, begins,
        ENDS, ends);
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

  private String column(String input) {
    return graph.op("Unsqueeze", List.of(graph.input(input, DataType.INT64), graph.constant(1)));
  }
}
