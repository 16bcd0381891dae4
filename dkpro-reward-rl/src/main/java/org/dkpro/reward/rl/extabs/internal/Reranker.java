package org.dkpro.reward.rl.extabs.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dkpro.reward.rl.extabs.internal.Abstractor.Wording;
import org.dkpro.reward.rl.internal.Budget;
import org.dkpro.reward.text.internal.Words;

/**
 * Chooses among the beams of a summary's sentences: the fewest repeated bigrams, then the best
 * score.
 */
final class Reranker {
  /** Combinations grow exponentially with the sentences, so only this many are carried along. */
  private static final int KEPT = 25;

  /** Sentences are compared within runs of this many, which keeps the work linear. */
  private static final int RUN = 10;

  private record Combination(
      List<String> texts, Set<String> bigrams, int repeats, double score, int growth) {
    Combination with(Wording wording, int added) {
      List<String> longer = new ArrayList<>(texts);
      longer.add(wording.text());
      Set<String> all = new HashSet<>(bigrams);
      int repeated = repeats;
      for (String bigram : ExtractorInput.bigrams(Words.folded(wording.text()))) {
        repeated += all.add(bigram) ? 0 : 1;
      }
      return new Combination(longer, all, repeated, score + wording.score(), growth + added);
    }
  }

  private Reranker() {}

  /** Returns a wording of each sentence. They keep to the budget, as the first wordings must. */
  static List<String> choose(List<List<Wording>> beams, Budget budget) {
    int room = budget.most() - beams.stream().mapToInt(beam -> cost(beam.get(0), budget)).sum();
    List<String> texts = new ArrayList<>();
    for (int first = 0; first < beams.size(); first += RUN) {
      Combination best =
          best(beams.subList(first, Math.min(beams.size(), first + RUN)), budget, room);
      texts.addAll(best.texts());
      room -= best.growth();
    }
    return texts;
  }

  private static Combination best(List<List<Wording>> beams, Budget budget, int room) {
    List<Combination> kept = List.of(new Combination(List.of(), Set.of(), 0, 0, 0));
    for (List<Wording> beam : beams) {
      int planned = cost(beam.get(0), budget);
      kept =
          kept.stream()
              .flatMap(
                  start ->
                      beam.stream()
                          .map(wording -> start.with(wording, cost(wording, budget) - planned)))
              .filter(combination -> combination.growth() <= room)
              .sorted(
                  Comparator.comparingInt(Combination::repeats)
                      .thenComparingDouble(combination -> -combination.score()))
              .limit(KEPT)
              .toList();
    }
    return kept.get(0);
  }

  private static int cost(Wording wording, Budget budget) {
    return budget.cost(Words.count(wording.text()));
  }
}
