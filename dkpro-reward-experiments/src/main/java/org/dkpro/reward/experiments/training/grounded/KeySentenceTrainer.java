package org.dkpro.reward.experiments.training.grounded;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.experiments.training.internal.softsign.Fitting;
import org.dkpro.reward.experiments.training.internal.softsign.NetworkShape;
import org.dkpro.reward.salience.internal.KeySentenceModel;
import org.dkpro.reward.salience.internal.SalienceInputs;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.dkpro.reward.text.internal.Words;
import org.jspecify.annotations.Nullable;

/** Fits a {@link KeySentenceModel} to documents whose key sentences are marked. */
final class KeySentenceTrainer {
  private static final int UNITS = 16;
  private static final int STEPS = 900;
  private static final double DECAY = 1.2e-3;

  // There are far more cues and values of a vector than documents to learn them from.
  private static final float CUE_SCALE = 0.07f;
  private static final float VECTOR_SCALE = 0.11f;

  /** A cue is a word that this share of the documents have. */
  private static final double COMMON = 0.04;

  private KeySentenceTrainer() {}

  /** A model that lacks this part, or has nothing to learn from, stays as it is. */
  static @Nullable KeySentenceModel fit(
      List<TrainingDocument> marked,
      SentenceAnalyzer analyzer,
      @Nullable SalienceModel start,
      Fitting fitting) {
    KeySentenceModel old = start == null ? null : start.keys();
    if (marked.isEmpty() || (start != null && old == null)) {
      return old;
    }
    Map<String, Integer> cues = old == null ? cues(marked) : old.cues();
    LengthBalance balance = new LengthBalance(marked);
    Examples sentences = new Examples();
    for (int nth = 0; nth < marked.size(); nth++) {
      add(marked.get(nth), analyzer, cues, balance, sentences);
      if (nth % SalienceTrainer.WITHOUT_WORDS == 0) {
        add(marked.get(nth), analyzer.withoutWords(), cues, balance, sentences);
      }
    }
    int vector = SalienceInputs.PLACE_INPUTS + cues.size();
    NetworkShape shape =
        NetworkShape.free(sentences.list().get(0).input().length, UNITS, STEPS, DECAY)
            .scaled(i -> i >= SalienceInputs.PLACE_INPUTS, CUE_SCALE)
            .scaled(i -> i >= vector, VECTOR_SCALE);
    return new KeySentenceModel(
        cues, fitting.fit(sentences, shape, old == null ? null : old.network()));
  }

  private static Map<String, Integer> cues(List<TrainingDocument> marked) {
    Map<String, Integer> documents = new TreeMap<>();
    marked.stream()
        .flatMap(each -> Words.folded(each.document().text()).stream().distinct())
        .filter(StringUtils::isAlpha)
        .forEach(word -> documents.merge(word, 1, Integer::sum));
    documents.values().removeIf(count -> count < Math.max(2, COMMON * marked.size()));
    return KeySentenceModel.numbered(List.copyOf(documents.keySet()));
  }

  private static void add(
      TrainingDocument marked,
      SentenceAnalyzer analyzer,
      Map<String, Integer> cues,
      LengthBalance balance,
      Examples sentences) {
    SalienceInputs inputs = new SalienceInputs(analyzer.index(marked.document()), null);
    for (int i = 0; i < marked.document().size(); i++) {
      balance.add(KeySentenceModel.row(inputs, i, cues), marked, i, sentences);
    }
  }
}
