package org.dkpro.reward.reward.grounded.internal;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dkpro.reward.model.ModelFile;

/**
 * Three networks that predict what a person's summary of a document holds: how much of each
 * sentence, then whether each word, then whether each bigram. Each reads the one before it. Summing
 * over a summary's n-grams gives the ROUGE that it can expect, with no reference.
 *
 * @param referenceLength the mean number of words in the summaries that they learned from
 */
public record Salience(Net sentences, Net words, Net bigrams, float referenceLength) {
  static Salience read(ModelFile file) {
    return new Salience(
        Net.read(file, "sentence-salience"),
        Net.read(file, "word-salience", SalienceInputs.WORD_INPUTS),
        Net.read(file, "bigram-salience", SalienceInputs.BIGRAM_INPUTS),
        file.floats("reference-length", 1)[0]);
  }

  void write(ModelFile.Builder file) {
    sentences.write(file, "sentence-salience");
    words.write(file, "word-salience");
    bigrams.write(file, "bigram-salience");
    file.floats("reference-length", new float[] {referenceLength});
  }

  /** Returns the log-odds of each sentence. */
  public static float[] scoreSentences(SalienceInputs inputs, Net net) {
    float[][] rows = inputs.sentences();
    return scores(rows.length, i -> rows[i], net);
  }

  /** Returns the log-odds of each distinct word. */
  public static float[] scoreWords(SalienceInputs inputs, float[] sentenceScores, Net net) {
    return scores(inputs.distinctWords(), id -> inputs.word(id, sentenceScores), net);
  }

  Expectation of(Article article) {
    SalienceInputs inputs = new SalienceInputs(article);
    float[] ofSentences = scoreSentences(inputs, sentences);
    float[] ofWords = scoreWords(inputs, ofSentences, words);
    float[] ofBigrams =
        scores(article.bigrams.size(), id -> inputs.bigram(id, ofSentences, ofWords), bigrams);
    return new Expectation(
        article,
        probabilities(ofSentences),
        probabilities(ofWords),
        probabilities(ofBigrams),
        referenceLength);
  }

  private static float[] scores(int count, IntFunction<float[]> rows, Net net) {
    float[] scores = new float[count];
    for (int i = 0; i < count; i++) {
      scores[i] = (float) net.apply(rows.apply(i));
    }
    return scores;
  }

  private static double[] probabilities(float[] logOdds) {
    return IntStream.range(0, logOdds.length).mapToDouble(i -> Net.sigmoid(logOdds[i])).toArray();
  }
}
