package org.dkpro.reward.rl.baseline.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.rl.Draft;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Summarizer;
import org.dkpro.reward.rl.internal.Budget;
import org.dkpro.reward.rl.internal.Repeats;
import org.dkpro.reward.statistics.internal.Sampling;
import org.dkpro.reward.text.SegmentedText;

/** Fills the length with sentences of prose drawn at random, with no regard to the reward. */
public final class RandomExtract implements Summarizer {
  @Override
  public Draft summarize(Judge judge, Length length, long seed) {
    SegmentedText document = judge.document();
    Budget budget = Budget.of(length, document);
    List<Integer> sentences =
        Arrays.stream(budget.fitting(document, document.prose())).boxed().toList();
    // Mixing in the text keeps one seed from drawing the same places in every document.
    List<Integer> shuffled =
        Sampling.shuffled(sentences, 31 * seed + document.sentences().hashCode());
    Repeats repeats = new Repeats(document);
    IntStream.Builder taken = IntStream.builder();
    int room = budget.most();
    for (int sentence : shuffled) {
      int cost = budget.cost(document.words(sentence));
      if (cost <= room && repeats.addIfNew(sentence)) {
        room -= cost;
        taken.add(sentence);
      }
    }
    return Draft.extract(document, taken.build().sorted().toArray());
  }
}
