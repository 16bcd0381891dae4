package org.dkpro.reward.experiments.training.grounded;

import java.util.Arrays;
import java.util.List;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;

/**
 * Weights the sentences of documents whose key sentences are marked, so that every length is
 * equally likely to be key. Those who mark them have habits of length, which no network should
 * learn.
 */
final class LengthBalance {
  // Lengths are classed in steps of so many words, up to the last class.
  private static final int STEP = 4;
  private static final int CLASSES = 8;

  /** A sentence of fewer words is left as it is, since it seldom holds a point whoever marks it. */
  private static final int BRIEF = 8;

  private final double[] keys = new double[CLASSES];
  private final double[] sentences = new double[CLASSES];
  private final double usual;

  LengthBalance(List<TrainingDocument> marked) {
    for (TrainingDocument each : marked) {
      for (int i = 0; i < each.document().size(); i++) {
        keys[lengthClass(each, i)] += each.keyShare(i);
        sentences[lengthClass(each, i)]++;
      }
    }
    usual = Arrays.stream(keys).sum() / Math.max(1, Arrays.stream(sentences).sum());
  }

  /** Adds a sentence of one of those documents, with its key share as the target. */
  void add(float[] input, TrainingDocument marked, int sentence, Examples examples) {
    double share = marked.keyShare(sentence);
    int own = lengthClass(marked, sentence);
    double rate = marked.document().words(sentence) < BRIEF ? usual : keys[own] / sentences[own];
    double key = share == 0 ? 0 : share * usual / rate;
    double idle = share == 1 ? 0 : (1 - share) * (1 - usual) / (1 - rate);
    examples.add(input, key / (key + idle), key + idle);
  }

  private static int lengthClass(TrainingDocument marked, int sentence) {
    return Math.min(CLASSES - 1, marked.document().words(sentence) / STEP);
  }
}
