package org.dkpro.reward.rl;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.text.SegmentedText;

/** How long a summary may be. A word is what white space separates. */
public sealed interface Length {
  /** The reward decides, up to 100 words. */
  Length DEFAULT = new Open(100);

  /**
   * Returns the length of a summary for which none is given. The reward decides, up to 100 words or
   * half of a short document. Past 1,200 words the limit grows as the 0.6th power of their number,
   * to 300. From 2,000 words on it is a length to fill, since a search would stop after a few
   * sentences.
   */
  static Length suiting(SegmentedText document) {
    IntSummaryStatistics words =
        IntStream.range(0, document.size()).map(document::words).summaryStatistics();
    int most = (int) Math.min(300, 100 * Math.pow(Math.max(1, words.getSum() / 1200.0), 0.6));
    if (words.getSum() >= 2000) {
      return new Words(most);
    }
    return new Open(
        (int) Math.min(most, Math.max(Math.max(1, words.getMax()), words.getSum() / 2)));
  }

  /** As long as the reward likes best, up to this many words. */
  record Open(int mostWords) implements Length {
    public Open {
      requirePositive(mostWords, "words");
    }
  }

  /** At most this many words, and at least three quarters of them while a sentence still fits. */
  record Words(int count) implements Length {
    public Words {
      requirePositive(count, "words");
    }
  }

  /** This many sentences, or all that a shorter document has. */
  record Sentences(int count) implements Length {
    public Sentences {
      requirePositive(count, "sentences");
    }
  }

  /**
   * As {@link Words}, for this share of the document's words, above 0 and up to 1. Where no
   * sentence is that short, one sentence.
   */
  record Ratio(double share) implements Length {
    public Ratio {
      if (!(share > 0 && share <= 1)) {
        throw new RewardException("the ratio must be above 0 and at most 1 (100%), not " + share);
      }
    }
  }

  private static void requirePositive(int count, String unit) {
    if (count < 1) {
      throw new RewardException("the number of " + unit + " must be 1 or more, not " + count);
    }
  }
}
