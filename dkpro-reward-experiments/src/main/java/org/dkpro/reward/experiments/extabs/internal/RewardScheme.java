package org.dkpro.reward.experiments.extabs.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.metric.internal.Lexicon;
import org.dkpro.reward.metric.internal.Rouge;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/**
 * How the steps of an episode on one article are rewarded. The stop earns the whole draft's value.
 */
sealed interface RewardScheme {
  double value(List<String> draft);

  /** Returns the reward for adding a sentence, which turns one draft into the other. */
  double step(List<String> before, String sentence, List<String> after);

  /** Returns the length at which an episode is made to stop. */
  double mostWords();

  /**
   * ROUGE-L of each step's sentence against that sentence of the reference, and ROUGE-1 at the
   * stop.
   */
  record Overlap(List<String> reference) implements RewardScheme {
    private static final int MOST_WORDS = 100;

    @Override
    public double value(List<String> draft) {
      return f(Rouge.ONE, String.join("\n", draft), String.join("\n", reference));
    }

    @Override
    public double step(List<String> before, String sentence, List<String> after) {
      return before.size() < reference.size()
          ? f(Rouge.L, sentence, reference.get(before.size()))
          : 0;
    }

    @Override
    public double mostWords() {
      return Math.max(MOST_WORDS, 2 * words(reference));
    }

    private static double f(Rouge rouge, String summary, String target) {
      Lexicon lexicon = new Lexicon();
      return rouge.score(lexicon.tokens(summary), lexicon.tokens(target)).f();
    }
  }

  /** What each sentence adds to a learned reward. The reference gives only the length. */
  final class Learned implements RewardScheme {
    private final Judge judge;
    private final double mostWords;
    private final Map<List<String>, Double> values = new HashMap<>();

    Learned(Judge judge, List<String> reference) {
      this.judge = judge;
      mostWords = 1.2 * words(reference);
    }

    @Override
    public double value(List<String> draft) {
      return values.computeIfAbsent(
          draft, sentences -> judge.judge(SegmentedText.ofSentences(sentences)).value());
    }

    @Override
    public double step(List<String> before, String sentence, List<String> after) {
      return value(after) - value(before);
    }

    @Override
    public double mostWords() {
      return mostWords;
    }
  }

  private static int words(List<String> sentences) {
    return sentences.stream().mapToInt(Words::count).sum();
  }
}
