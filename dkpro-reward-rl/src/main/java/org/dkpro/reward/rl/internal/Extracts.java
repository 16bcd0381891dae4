package org.dkpro.reward.rl.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.rl.Draft;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Source;

/**
 * The extracts of one document that a search may choose from, and their rewards.
 *
 * <p>An extract is a {@code long} with one bit for each candidate sentence, and reads in the order
 * of the document. It stays within the budget and says nothing twice, and a {@linkplain Replies
 * reply} brings what it replies to. The candidates are the sentences of prose, or the 64 of them
 * that score best alone, so the work of a search does not grow with the document. The reward is
 * asked once for each extract.
 */
public final class Extracts {
  public static final long EMPTY = 0;

  private final Judge judge;
  private final Budget budget;
  private final int[] candidates;
  private final int[] costs;
  private final long[] excludes;

  /** What each candidate brings into an extract: itself, and the one that it replies to. */
  private final long[] brings;

  private final Map<Long, Double> rewards = new HashMap<>();

  /** Finds the candidates, and throws a {@link RewardException} if no sentence fits. */
  public Extracts(Judge judge, Length length) {
    SegmentedText document = judge.document();
    this.judge = judge;
    budget = Budget.of(length, document);
    Repeats repeats = new Repeats(document);
    int[] fitting = budget.fitting(document, document.prose());
    int[] listed = fitting.length <= Long.SIZE ? fitting : shortlist(judge, fitting);
    Map<Integer, Integer> proposals = new HashMap<>();
    for (int sentence : listed) {
      Replies.proposal(document, sentence).ifPresent(found -> proposals.put(sentence, found));
    }
    candidates = withoutLooseReplies(listed, proposals);
    brings = new long[candidates.length];
    costs = new int[candidates.length];
    excludes = new long[candidates.length];
    for (int i = 0; i < candidates.length; i++) {
      costs[i] = budget.cost(document.words(candidates[i]));
      excludes[i] = 1L << i;
      int proposal = Arrays.binarySearch(candidates, proposals.getOrDefault(candidates[i], -1));
      brings[i] = 1L << i | (proposal < 0 ? 0 : 1L << proposal);
      for (int repeated : repeats.repeatedBy(candidates[i])) {
        int other = Arrays.binarySearch(candidates, repeated);
        excludes[i] |= 1L << other;
        excludes[other] |= 1L << i;
      }
      repeats.add(candidates[i]);
    }
  }

  /** Leaves out the replies to sentences that are not among these, unless nothing else is left. */
  private static int[] withoutLooseReplies(int[] sentences, Map<Integer, Integer> proposals) {
    int[] kept =
        Arrays.stream(sentences)
            .filter(i -> Arrays.binarySearch(sentences, proposals.getOrDefault(i, i)) >= 0)
            .toArray();
    return kept.length > 0 ? kept : sentences;
  }

  private static int[] shortlist(Judge judge, int[] sentences) {
    double[] alone = judge.scoreAll(Arrays.stream(sentences).mapToObj(i -> new int[] {i}).toList());
    Repeats listed = new Repeats(judge.document());
    return IntStream.range(0, sentences.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -alone[i]))
        .mapToInt(i -> sentences[i])
        .filter(listed::addIfNew)
        .limit(Long.SIZE)
        .sorted()
        .toArray();
  }

  public Judge judge() {
    return judge;
  }

  /** Returns the number of candidates. */
  public int size() {
    return candidates.length;
  }

  /** Returns a candidate's index in the document. */
  public int sentence(int candidate) {
    return candidates[candidate];
  }

  /** Returns the indices of an extract's sentences in the document. */
  public int[] sentences(long extract) {
    int[] sentences = new int[Long.bitCount(extract)];
    int count = 0;
    for (long rest = extract; rest != 0; rest &= rest - 1) {
      sentences[count++] = candidates[Long.numberOfTrailingZeros(rest)];
    }
    return sentences;
  }

  /**
   * Returns what each open action makes of a draft. Ending, where it is open, comes first and
   * leaves it as it is. The others add a sentence.
   */
  public long[] actions(long draft) {
    long addable = addable(draft);
    int count = mayEnd(draft) ? 1 : 0;
    long[] actions = new long[count + Long.bitCount(addable)];
    actions[0] = draft;
    for (long rest = addable; rest != 0; rest &= rest - 1) {
      actions[count++] = draft | brings[Long.numberOfTrailingZeros(rest)];
    }
    return actions;
  }

  /** Writes a summary by always taking the first of the actions that lead to the highest value. */
  public long climb(Function<long[], double[]> values) {
    long draft = EMPTY;
    while (true) {
      long[] actions = actions(draft);
      long best = actions[best(values.apply(actions))];
      if (best == draft) {
        return draft;
      }
      draft = best;
    }
  }

  /** Returns the candidates that are among the first so many sentences of prose in their source. */
  public long opening(int count) {
    SegmentedText document = judge.document();
    Map<Source, Integer> seen = new HashMap<>();
    long opening = 0;
    for (int sentence : document.prose()) {
      int candidate = Arrays.binarySearch(candidates, sentence);
      if (seen.merge(document.source(sentence), 1, Integer::sum) <= count && candidate >= 0) {
        opening |= 1L << candidate;
      }
    }
    return opening;
  }

  /** Returns the share of the budget that an extract takes. */
  public float fullness(long extract) {
    return (float) cost(extract) / budget.most();
  }

  /** Whether a draft is a summary: it is long enough, or nothing more fits. */
  public boolean mayEnd(long draft) {
    return cost(draft) >= budget.least() || addable(draft) == 0;
  }

  /** Whether another sentence fits in a draft. */
  public boolean mayGrow(long draft) {
    return addable(draft) != 0;
  }

  private long addable(long extract) {
    int room = budget.most() - cost(extract);
    long addable = 0;
    for (int i = 0; i < costs.length; i++) {
      long proposal = brings[i] & ~extract & ~(1L << i);
      if (costs[i] + cost(proposal) <= room
          && (excludes[i] & (extract | proposal)) == 0
          && (proposal == 0 || (excludes[Long.numberOfTrailingZeros(proposal)] & extract) == 0)) {
        addable |= 1L << i;
      }
    }
    return addable;
  }

  private int cost(long extract) {
    int cost = 0;
    for (long rest = extract; rest != 0; rest &= rest - 1) {
      cost += costs[Long.numberOfTrailingZeros(rest)];
    }
    return cost;
  }

  /**
   * Writes a summary by taking each open action, ending included, with equal probability.
   *
   * @return the draft after each sentence that was added; the last is the summary
   */
  public long[] randomEpisode(Random random) {
    long[] drafts = new long[size()];
    int steps = 0;
    long draft = EMPTY;
    while (true) {
      long[] actions = actions(draft);
      long next = actions[random.nextInt(actions.length)];
      if (next == draft) {
        return Arrays.copyOf(drafts, steps);
      }
      draft = next;
      drafts[steps++] = draft;
    }
  }

  /** Returns the summaries of so many {@linkplain #randomEpisode random episodes}. */
  public long[] randomSummaries(int count, Random random) {
    return Stream.generate(() -> randomEpisode(random))
        .limit(count)
        .mapToLong(drafts -> drafts[drafts.length - 1])
        .toArray();
  }

  public double reward(long extract) {
    Double known = rewards.get(extract);
    return known != null ? known : remember(extract, judge.score(sentences(extract)));
  }

  /** Returns the rewards of several extracts, asking for the new ones in one batch. */
  public double[] rewards(long[] extracts) {
    long[] fresh =
        Arrays.stream(extracts).filter(e -> !rewards.containsKey(e)).distinct().toArray();
    List<int[]> batch = Arrays.stream(fresh).mapToObj(this::sentences).toList();
    double[] scores = judge.scoreAll(batch);
    for (int i = 0; i < fresh.length; i++) {
      remember(fresh[i], scores[i]);
    }
    return Arrays.stream(extracts).mapToDouble(this::reward).toArray();
  }

  private double remember(long extract, double reward) {
    if (!Double.isFinite(reward)) {
      throw new RewardException(
          "the reward gave " + reward + " for sentences " + Arrays.toString(sentences(extract)));
    }
    rewards.put(extract, reward);
    return reward;
  }

  /** Returns the number of extracts whose reward was asked for. */
  public int asked() {
    return rewards.size();
  }

  public Draft draft(long extract) {
    return Draft.extract(judge.document(), sentences(extract));
  }

  /** Returns the index of the first of the highest values. */
  public static int best(double[] values) {
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      if (values[i] > values[best]) {
        best = i;
      }
    }
    return best;
  }
}
