package org.dkpro.reward.salience.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.jspecify.annotations.Nullable;

/**
 * Predicts where a document answers a query, and at what length a person would answer it.
 *
 * @param sentences gives the log-odds that a sentence is part of the answer
 * @param length gives those of the answer's {@linkplain #lengthAsShare length as a share}
 */
public record AnswerModel(SoftsignNetwork sentences, SoftsignNetwork length) {
  private static final String SENTENCES = "answer-sentences";
  private static final String LENGTH = "answer-length";
  private static final double LONGEST = 300;

  static @Nullable AnswerModel read(ModelFile file) {
    return file.has(SENTENCES)
        ? new AnswerModel(
            SoftsignNetwork.read(file, SENTENCES, AnswerInputs.SENTENCE_INPUTS),
            SoftsignNetwork.read(file, LENGTH))
        : null;
  }

  void write(ModelFile.Builder file) {
    sentences.write(file, SENTENCES);
    length.write(file, LENGTH);
  }

  /** Puts a number of words on a logarithmic scale from 0 to 1. */
  public static double lengthAsShare(double words) {
    return Math.min(1, Math.log(Math.max(1, words)) / Math.log(LONGEST));
  }

  /** Returns the words in a person's answer. */
  double words(AnswerInputs inputs) {
    return Math.pow(LONGEST, length.probability(inputs.query()));
  }

  /** Returns how likely each sentence is to be in the answer, where the likeliest has 1. */
  double[] focus(AnswerInputs inputs) {
    double[] chances =
        IntStream.range(0, inputs.index().size())
            .mapToDouble(i -> sentences.probability(inputs.sentence(i)))
            .toArray();
    double highest = Arrays.stream(chances).max().orElse(1);
    return Arrays.stream(chances).map(each -> Math.max(QueryMatch.LEAST, each / highest)).toArray();
  }
}
