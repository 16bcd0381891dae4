package org.dkpro.reward.experiments.training.grounded;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.dkpro.reward.Progress;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.Ranking;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.experiments.training.internal.softsign.Fitting;
import org.dkpro.reward.experiments.training.internal.softsign.NetworkShape;
import org.dkpro.reward.salience.internal.AnswerInputs;
import org.dkpro.reward.salience.internal.AnswerModel;
import org.dkpro.reward.salience.internal.QueryMatch;
import org.dkpro.reward.salience.internal.SalienceInputs;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.jspecify.annotations.Nullable;

/** Fits an {@link AnswerModel} to queries and the answers that were written for them. */
final class AnswerTrainer {
  private static final int UNITS = 16;
  private static final int STEPS = 1200;
  private static final double DECAY = 1e-4;
  private static final int LENGTH_STEPS = 400;
  private static final double LENGTH_DECAY = 1e-4;
  private static final float VECTOR_SCALE = 0.1f;

  /** The other sentences of a long document weigh together as much as so many. */
  private static final double OTHER_SENTENCES = 40;

  /** A further sentence of an answer adds at least this share of what the first gave. */
  private static final double LEAST_GAIN = 0.3;

  /** An answer draws on a further sentence for each so many words. */
  private static final int WORDS_A_SENTENCE = 10;

  /** What an answer's words count where the query matches nothing, against 1 more at its best. */
  private static final double UNMATCHED = 0.4;

  private final Examples sentences = new Examples();
  private final Examples lengths = new Examples();
  private final List<TrainingDocument> located = new ArrayList<>();

  /**
   * What was learned.
   *
   * @param questions those whose answer was found in the document, with its sentences as the key
   *     ones
   */
  record Result(SalienceModel salience, List<TrainingDocument> questions) {}

  private AnswerTrainer() {}

  /** An {@code adapted} model that lacks this part stays as it is. */
  static Result fit(
      List<TrainingCorpus> corpora,
      SentenceAnalyzer analyzer,
      SalienceModel salience,
      boolean adapted,
      Fitting fitting,
      Progress progress) {
    AnswerModel old = salience.answers();
    if (adapted && old == null) {
      return new Result(salience, List.of());
    }
    AnswerTrainer all = new AnswerTrainer();
    for (TrainingCorpus corpus : corpora) {
      AnswerTrainer one = new AnswerTrainer();
      List<TrainingDocument> questions = corpus.questions();
      for (int nth = 0; nth < questions.size(); nth++) {
        progress.update("Reading questions", nth + 1, questions.size());
        one.read(questions.get(nth), analyzer, salience).ifPresent(all.located::add);
        if (nth % SalienceTrainer.WITHOUT_WORDS == 0) {
          one.read(questions.get(nth), analyzer.withoutWords(), salience);
        }
      }
      all.sentences.with(one.sentences, Math.sqrt(questions.size()));
      all.lengths.with(one.lengths, Math.sqrt(questions.size()));
    }
    if (all.sentences.isEmpty()) {
      return new Result(salience, List.of());
    }
    return new Result(salience.withAnswers(all.model(old, fitting)), all.located);
  }

  private AnswerModel model(@Nullable AnswerModel old, Fitting fitting) {
    return new AnswerModel(
        fitting.fit(
            sentences,
            NetworkShape.free(AnswerInputs.SENTENCE_INPUTS, UNITS, STEPS, DECAY),
            old == null ? null : old.sentences()),
        fitting.fit(
            lengths,
            NetworkShape.free(lengths.list().get(0).input().length, 0, LENGTH_STEPS, LENGTH_DECAY)
                .scaled(i -> i >= AnswerInputs.QUERY_INPUTS, VECTOR_SCALE),
            old == null ? null : old.length()));
  }

  private Optional<TrainingDocument> read(
      TrainingDocument question, SentenceAnalyzer analyzer, SalienceModel salience) {
    DocumentIndex index = analyzer.index(question.document());
    QueryMatch match = QueryMatch.of(index).orElse(null);
    if (match == null) {
      return Optional.empty();
    }
    SalienceInputs general = new SalienceInputs(index, salience.keys());
    AnswerInputs inputs =
        new AnswerInputs(
            general, SalienceModel.scoreSentences(general, salience.sentences()), match);
    TokenizedSentence answer =
        TokenizedSentence.of(
            question.references().get(0).text(), index.text().language(), analyzer.vocabulary());
    lengths.add(inputs.query(), AnswerModel.lengthAsShare(answer.size()));
    int[] sources = sources(answer, inputs);
    for (int i = 0; i < index.size() && sources.length > 0; i++) {
      boolean source = Arrays.binarySearch(sources, i) >= 0;
      sentences.add(
          inputs.sentence(i),
          source ? 1 : 0,
          source ? 1 : Math.min(1, OTHER_SENTENCES / index.size()));
    }
    return sources.length == 0 ? Optional.empty() : Optional.of(question.withKeySentences(sources));
  }

  /** Returns the sentences that hold what the answer adds to its query, near where that matches. */
  private static int[] sources(TokenizedSentence answer, AnswerInputs inputs) {
    DocumentIndex index = inputs.index();
    QueryMatch match = inputs.match();
    Map<Long, Double> open = new TreeMap<>();
    for (int i = 0; i < answer.size(); i++) {
      long stem = answer.stems()[i];
      int count = index.words().count(index.words().id(stem));
      if (answer.content()[i] && count > 0 && !match.query().tokens().hasTopic(stem)) {
        open.put(stem, answer.weight(i) / Math.sqrt(count));
      }
    }
    IntList chosen = new IntArrayList();
    double least = Double.MIN_NORMAL;
    while (chosen.size() <= answer.size() / WORDS_A_SENTENCE) {
      double[] gains = new double[index.size()];
      Arrays.setAll(
          gains,
          i ->
              Arrays.stream(index.tokens(i).topics())
                      .mapToDouble(stem -> open.getOrDefault(stem, 0.0))
                      .sum()
                  * (UNMATCHED + inputs.strength(i) + inputs.key(i) / 2));
      int best = Ranking.top(gains, 1)[0];
      if (gains[best] < least) {
        break;
      }
      least = Math.max(least, LEAST_GAIN * gains[best]);
      chosen.add(best);
      Arrays.stream(index.tokens(best).topics()).forEach(open::remove);
    }
    return chosen.intStream().sorted().toArray();
  }
}
