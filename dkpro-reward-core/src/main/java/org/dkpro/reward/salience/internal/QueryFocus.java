package org.dkpro.reward.salience.internal;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.NgramIndex;
import org.jspecify.annotations.Nullable;

/**
 * What a query makes of a document's salience.
 *
 * @param focus how far each sentence bears on the query, above 0 and up to 1
 * @param answerLength the words in a person's answer; empty where the model has learned no answers
 */
record QueryFocus(
    DocumentIndex index, QueryMatch match, double[] focus, OptionalDouble answerLength) {
  /** The probability that an answer has a word of the question. */
  private static final double ECHO = 0.9;

  /**
   * The share of its probability that an n-gram keeps where no sentence with it bears on the query.
   */
  private static final double KEPT_OFF_TOPIC = 0.2;

  // Each mention in the focus raises an n-gram's probability toward 1, up to so many.
  private static final double GAIN_BY_MENTION = 0.5;
  private static final double MOST_MENTIONS = 3;

  /** Focus falls off steeply, and a sentence near the edge of the answer is still part of it. */
  private static final double ON_TOPIC_POWER = 0.15;

  private static final double LEARNED_POWER = 0.5;

  /** Returns nothing where there is no query, or no sentence matches it. */
  static Optional<QueryFocus> of(
      SalienceInputs salience, float[] worth, @Nullable AnswerModel model) {
    DocumentIndex index = salience.index();
    return QueryMatch.of(index)
        .map(
            match -> {
              if (model == null) {
                return new QueryFocus(index, match, match.shared(), OptionalDouble.empty());
              }
              AnswerInputs inputs = new AnswerInputs(salience, worth, match);
              return new QueryFocus(
                  index, match, model.focus(inputs), OptionalDouble.of(model.words(inputs)));
            });
  }

  /** Returns how far a sentence is on the topic, above 0 and up to 1. */
  double of(int sentence) {
    return Math.pow(focus[sentence], answerLength.isPresent() ? LEARNED_POWER : ON_TOPIC_POWER);
  }

  /** A learned focus has weighed the salience already. */
  double[] sentences(double[] salience) {
    return answerLength.isPresent()
        ? focus
        : IntStream.range(0, salience.length).mapToDouble(i -> salience[i] * focus[i]).toArray();
  }

  double[] words(double[] probabilities) {
    double[] focused = grams(probabilities, index.words());
    for (int id : match.words()) {
      focused[id] = Math.max(focused[id], ECHO);
    }
    return focused;
  }

  double[] bigrams(double[] probabilities) {
    return grams(probabilities, index.bigrams());
  }

  /** The answer dwells on its few sentences, so what is minor in the whole gains in them. */
  private double[] grams(double[] probabilities, NgramIndex grams) {
    double[] focused = new double[probabilities.length];
    for (int id = 0; id < focused.length; id++) {
      double most = 0;
      double mentions = 0;
      for (int k = 0; k < grams.count(id); k++) {
        double own = focus[grams.sentence(id, k)];
        most = Math.max(most, own);
        mentions += own * own;
      }
      double power = 1 / (1 + GAIN_BY_MENTION * Math.min(MOST_MENTIONS, mentions));
      focused[id] =
          (KEPT_OFF_TOPIC + (1 - KEPT_OFF_TOPIC) * most) * Math.pow(probabilities[id], power);
    }
    return focused;
  }
}
