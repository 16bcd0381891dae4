package org.dkpro.reward.experiments.training.grounded;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.grounded.internal.Signal;

/**
 * Adds weight to a head's signals of content and length while the extracts that it likes best gain
 * merit. A loss over pairs does not aim at the very top of the ranking, where a summariser ends up.
 */
final class SearchTuning {
  /** An extract's gain in key points is offset, so that it gains nothing on a written summary. */
  static final List<Map<Signal, Float>> OF_SUMMARIES =
      List.of(
          Map.of(Signal.WORD_F, 0.6f, Signal.BIGRAM_F, 0.8f),
          Map.of(Signal.KEY_POINTS, 1f, Signal.VERBATIM, -0.6f),
          Map.of(Signal.LONG_COPY, -0.3f));

  /** Where two sentences may hold the answer, an extract does better to give both. */
  static final List<Map<Signal, Float>> OF_ANSWERS = List.of(Map.of(Signal.KEY_POINTS, 0.6f));

  private static final int MOST_STEPS = 2;

  private SearchTuning() {}

  /**
   * Takes a head on the scale of its scores, and gives no weight to a signal that it does not read.
   */
  static SoftsignNetwork tune(
      SoftsignNetwork head, List<Map<Signal, Float>> steps, List<ExtractPairs> documents) {
    SoftsignNetwork best = head;
    double highest = merit(head, documents);
    for (Map<Signal, Float> step : steps) {
      float[] added = new float[Signal.values().length];
      step.forEach(
          (signal, weight) -> added[signal.ordinal()] = head.reads(signal.ordinal()) ? weight : 0);
      for (int taken = 0; taken < MOST_STEPS; taken++) {
        double merit = merit(best.plus(added), documents);

        if (merit <= highest) {
          break;
        }
        best = best.plus(added);
        highest = merit;
      }
    }
    return best;
  }

  /** Each document's search has the same seed under every head. */
  private static double merit(SoftsignNetwork head, List<ExtractPairs> documents) {
    return IntStream.range(0, documents.size())
        .mapToDouble(i -> documents.get(i).meritOfBest(head, new Random(i)))
        .sum();
  }
}
