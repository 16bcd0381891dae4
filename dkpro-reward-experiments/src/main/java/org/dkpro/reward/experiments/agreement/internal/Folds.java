package org.dkpro.reward.experiments.agreement.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.statistics.internal.Sampling;
import org.dkpro.reward.text.internal.Words;

/**
 * Cuts records into folds by article: records of the same words stay together, whatever their ids.
 * The cut depends on the texts and the seed alone, and each part keeps the records' order.
 */
public final class Folds {
  /** One article in this many of those not tested is for validation: 64:16:20 with five folds. */
  private static final int VALIDATION_EVERY = 5;

  /** One fold's three parts. */
  public record Fold(
      List<DocumentRecord> training, List<DocumentRecord> validation, List<DocumentRecord> test) {}

  private Folds() {}

  /** Returns {@code count} folds, in whose test parts each record lies once. */
  public static List<Fold> of(List<DocumentRecord> records, int count, long seed) {
    if (count < 2) {
      throw new RewardException("cross-validation needs 2 folds or more, not " + count);
    }
    int[] ranks = shuffledArticles(records, seed);
    int articles = IntStream.of(ranks).max().orElse(-1) + 1;
    int least = Math.max(count, 4);
    if (articles < least) {
      throw new RewardException(
          count + " folds need " + least + " different articles or more, not " + articles);
    }
    return IntStream.range(0, count)
        .mapToObj(
            i -> cut(records, ranks, articles, i * articles / count, (i + 1) * articles / count))
        .toList();
  }

  /** Holds out a fifth of the articles for validation, and none for testing. */
  public static Fold withoutTest(List<DocumentRecord> records, long seed) {
    int[] ranks = shuffledArticles(records, seed);
    int articles = IntStream.of(ranks).max().orElse(-1) + 1;
    if (articles < 2) {
      throw new RewardException("training needs 2 different articles or more, not " + articles);
    }
    return cut(records, ranks, articles, 0, 0);
  }

  /** The validation part follows the test part, round the end, so it differs from fold to fold. */
  private static Fold cut(
      List<DocumentRecord> records, int[] ranks, int articles, int testBegin, int testEnd) {
    int rest = articles - (testEnd - testBegin);
    int validated = Math.max(1, Math.round((float) rest / VALIDATION_EVERY));
    Fold fold = new Fold(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < ranks.length; i++) {
      int after = Math.floorMod(ranks[i] - testEnd, articles);
      (after < validated ? fold.validation() : after < rest ? fold.training() : fold.test())
          .add(records.get(i));
    }
    return fold;
  }

  /** Returns, for each record, its article's place in a seeded order. */
  private static int[] shuffledArticles(List<DocumentRecord> records, long seed) {
    List<String> texts =
        records.stream().map(record -> String.join(" ", Words.folded(record.text()))).toList();
    List<String> articles = Sampling.shuffled(new TreeSet<>(texts), seed);
    Map<String, Integer> ranks = new HashMap<>();
    articles.forEach(article -> ranks.put(article, ranks.size()));
    return texts.stream().map(ranks::get).mapToInt(Integer::intValue).toArray();
  }
}
