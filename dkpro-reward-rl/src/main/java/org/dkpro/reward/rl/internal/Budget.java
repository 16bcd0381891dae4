package org.dkpro.reward.rl.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.text.SegmentedText;

/**
 * A {@link Length}, worked out for one document.
 *
 * @param inSentences whether the two bounds count sentences, not words
 * @param least the size from which a summary may end although more would fit
 */
public record Budget(boolean inSentences, int least, int most) {
  public static Budget of(Length length, SegmentedText document) {
    if (length instanceof Length.Open open) {
      return new Budget(false, 1, open.mostWords());
    }
    if (length instanceof Length.Sentences sentences) {
      return new Budget(true, sentences.count(), sentences.count());
    }
    if (length instanceof Length.Ratio ratio) {
      int words = IntStream.range(0, document.size()).map(document::words).sum();
      // The product for 29% of 100 words falls just short of 29.
      int most = (int) (ratio.share() * words + 1e-6);
      return Arrays.stream(document.prose()).anyMatch(i -> document.words(i) <= most)
          ? ofWords(most)
          : new Budget(true, 1, 1);
    }
    return ofWords(((Length.Words) length).count());
  }

  private static Budget ofWords(int most) {
    return new Budget(false, most - most / 4, most);
  }

  /** Returns how much of the budget a sentence of so many words takes. */
  public int cost(int words) {
    return inSentences ? 1 : words;
  }

  /**
   * Returns those of the sentences that are within the budget by themselves.
   *
   * @throws RewardException if none is
   */
  public int[] fitting(SegmentedText document, int[] sentences) {
    int[] fitting = Arrays.stream(sentences).filter(i -> cost(document.words(i)) <= most).toArray();
    if (fitting.length == 0) {
      int shortest = Arrays.stream(sentences).map(document::words).min().orElse(0);
      throw new RewardException(
          "no sentence fits in "
              + most
              + (most == 1 ? " word" : " words")
              + ": the shortest has "
              + shortest
              + ". Allow more words, or ask for a number of sentences");
    }
    return fitting;
  }
}
