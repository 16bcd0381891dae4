package org.dkpro.reward.experiments.training.grounded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.metric.internal.Lexicon;
import org.dkpro.reward.metric.internal.Overlap;
import org.dkpro.reward.metric.internal.Rouge;
import org.dkpro.reward.metric.internal.Tokens;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.grounded.internal.PreparedDocument;
import org.dkpro.reward.reward.grounded.internal.Signal;
import org.dkpro.reward.text.SegmentedText;

/**
 * Extracts of one document, ranked by their merit: ROUGE against its references and any key
 * sentences that they hold, less what a reader would mind. They gather round whatever the reward of
 * the moment likes best, which is where a summariser would find its faults.
 */
final class ExtractPairs {
  private static final int NEIGHBOURS = 24;
  private static final int PAIRS_EACH = 4;
  private static final int CLIMBS = 100;
  private static final int LONGEST = 130;
  private static final double WORDS_BESIDE_KEYS = 0.3;

  /** How many idle sentences are as bad as a key one that is missed. */
  private static final double MISS = 3;

  /** What each fault costs, on a scale where a good extract has about 0.6. */
  private static final Map<Signal, Double> DEDUCTIONS =
      new EnumMap<>(
          Map.of(
              Signal.OPENS_DANGLING,
              0.08,
              Signal.LEANS_ON_GAP,
              0.02,
              Signal.BOILERPLATE,
              0.05,
              Signal.LOOSE_QUOTES,
              0.025,
              Signal.FRAGMENTS,
              0.05,
              Signal.LONG_COPY,
              0.04,
              Signal.UNINTRODUCED_NAMES,
              0.006));

  private record Extract(float[] signals, double merit) {}

  private final PreparedDocument prepared;
  private final ToDoubleFunction<int[]> rouge;
  private final ToDoubleFunction<int[]> recall;
  private final int[] prose;
  private final int earliness;

  ExtractPairs(TrainingDocument entry, PreparedDocument prepared) {
    this.prepared = prepared;
    prose = entry.document().prose();
    earliness = entry.extracts().isEmpty() ? 2 : 1;
    if (entry.references().isEmpty()) {
      rouge = each -> expectedRouge(prepared.signals(each));
      recall = each -> expectedRecall(prepared.signals(each));
    } else {
      ToDoubleFunction<int[]> ofWords =
          rouge(entry, overlap -> 0.71 * overlap.f() + 0.02 * overlap.precision(), 2);
      rouge =
          entry.extracts().isEmpty()
              ? ofWords
              : each -> WORDS_BESIDE_KEYS * ofWords.applyAsDouble(each) + keyF(entry, each);
      recall = rouge(entry, overlap -> 0.85 * overlap.recall() + 0.25 * overlap.f(), 1);
    }
  }

  /** Returns the F score of an extract against the key sentences, in which a miss counts most. */
  private static double keyF(TrainingDocument entry, int[] extract) {
    double wanted = entry.extracts().stream().mapToInt(keys -> keys.length).average().orElse(0);
    return (1 + MISS)
        * Arrays.stream(extract).mapToDouble(entry::keyShare).sum()
        / (extract.length + MISS * wanted);
  }

  /** Returns ROUGE-1 plus weighted ROUGE-2 of any extract of a document. */
  static ToDoubleFunction<int[]> rouge(
      TrainingDocument entry, ToDoubleFunction<Overlap> measure, double bigramWeight) {
    Lexicon lexicon = new Lexicon();
    List<Tokens> sentences = lexicon.tokens(entry.document().quotes());
    List<Tokens> references =
        lexicon.tokens(entry.references().stream().map(SegmentedText::text).toList());
    return extract -> {
      Tokens tokens = Tokens.extract(sentences, extract);
      return measure.applyAsDouble(Rouge.ONE.mean(tokens, references))
          + bigramWeight * measure.applyAsDouble(Rouge.TWO.mean(tokens, references));
    };
  }

  /** Returns the extract that salience alone would choose, less what a reader would mind. */
  int[] salient(Random random) {
    return search(
        extract -> {
          float[] signals = prepared.signals(extract);
          return expectedRouge(signals) - deductions(signals);
        },
        random);
  }

  /** Returns a good extract under any score: the first sentence, then changed while that helps. */
  int[] search(ToDoubleFunction<int[]> score, Random random) {
    int[] best = {prose[0]};
    double highest = score.applyAsDouble(best);
    for (int i = 0; i < CLIMBS; i++) {
      int[] next = neighbour(best, random);
      double value = score.applyAsDouble(next);
      if (value > highest) {
        best = next;
        highest = value;
      }
    }
    return best;
  }

  /** Returns the merit of the extract that a search under a head finds. */
  double meritOfBest(SoftsignNetwork head, Random random) {
    return extract(search(each -> head.apply(prepared.signals(each)), random)).merit;
  }

  /** Adds pairs from among an extract and its neighbours. */
  void addAround(int[] centre, Examples pairs, Random random) {
    List<Extract> extracts = new ArrayList<>(List.of(extract(centre)));
    for (int i = 0; i < NEIGHBOURS; i++) {
      int[] near = neighbour(centre, random);
      Extract next = extract(i % 2 == 0 ? near : neighbour(near, random));
      for (int k = 0; k < PAIRS_EACH; k++) {
        Extract other = extracts.get(k == 0 ? 0 : random.nextInt(extracts.size()));
        pairs.prefer(next.signals, other.signals, next.merit - other.merit);
      }
      extracts.add(next);
    }
  }

  /** Adds an extract and some others, with how much of the references they hold as the target. */
  void addRelevance(int[] start, Examples points, Random random) {
    int[] extract = start;
    for (int i = 0; i < NEIGHBOURS; i++) {
      points.add(prepared.signals(extract), Math.min(1, recall.applyAsDouble(extract)));
      extract = neighbour(extract, random);
    }
  }

  private Extract extract(int[] sentences) {
    float[] signals = prepared.signals(sentences);
    return new Extract(signals, rouge.applyAsDouble(sentences) - deductions(signals));
  }

  private static double expectedRouge(float[] signals) {
    return Signal.WORD_F.in(signals) + Signal.BIGRAM_F.in(signals) / 2;
  }

  private static double expectedRecall(float[] signals) {
    return Signal.WORD_RECALL.in(signals) + Signal.BIGRAM_RECALL.in(signals) / 2;
  }

  private static double deductions(float[] signals) {
    double sum = 0;
    for (Map.Entry<Signal, Double> fault : DEDUCTIONS.entrySet()) {
      sum += fault.getValue() * fault.getKey().in(signals);
    }
    return sum;
  }

  /** Adds a sentence, drops one, or both. Where none is marked, early ones are drawn more often. */
  private int[] neighbour(int[] extract, Random random) {
    TreeSet<Integer> sentences = new TreeSet<>(Arrays.stream(extract).boxed().toList());
    int move = random.nextInt(5);
    if (move > 1) {
      sentences.remove(extract[random.nextInt(extract.length)]);
    }
    if (move < 4 || sentences.isEmpty()) {
      sentences.add(prose[(int) (prose.length * Math.pow(random.nextDouble(), earliness))]);
    }
    int words = sentences.stream().mapToInt(prepared.document()::words).sum();
    return words > LONGEST ? extract : sentences.stream().mapToInt(Integer::intValue).toArray();
  }
}
