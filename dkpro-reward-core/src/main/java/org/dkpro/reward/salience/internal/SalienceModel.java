package org.dkpro.reward.salience.internal;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.jspecify.annotations.Nullable;

/**
 * Three networks that predict what a person's summary of a document holds: how much of each
 * sentence, then whether each word, then whether each bigram. Each reads the one before it. Summing
 * over a summary's n-grams gives the ROUGE that it can expect, with no reference.
 *
 * @param keys what the three read of key sentences; null in a model that learned from none
 * @param answers null in a model that learned from no queries, which goes by their match alone
 */
public record SalienceModel(
    SoftsignNetwork sentences,
    SoftsignNetwork words,
    SoftsignNetwork bigrams,
    Expectations expectations,
    @Nullable KeySentenceModel keys,
    @Nullable AnswerModel answers) {
  public static SalienceModel read(ModelFile file) {
    return new SalienceModel(
        SoftsignNetwork.read(file, "sentence-salience"),
        SoftsignNetwork.read(file, "word-salience", SalienceInputs.WORD_INPUTS),
        SoftsignNetwork.read(file, "bigram-salience", SalienceInputs.BIGRAM_INPUTS),
        Expectations.read(file),
        KeySentenceModel.read(file),
        AnswerModel.read(file));
  }

  public void write(ModelFile.Builder file) {
    sentences.write(file, "sentence-salience");
    words.write(file, "word-salience");
    bigrams.write(file, "bigram-salience");
    expectations.write(file);
    if (keys != null) {
      keys.write(file);
    }
    if (answers != null) {
      answers.write(file);
    }
  }

  public SalienceModel withAnswers(AnswerModel other) {
    return new SalienceModel(sentences, words, bigrams, expectations, keys, other);
  }

  /** Returns the log-odds of each sentence. */
  public static float[] scoreSentences(SalienceInputs inputs, SoftsignNetwork net) {
    float[][] rows = inputs.sentences();
    return scores(rows.length, i -> rows[i], net);
  }

  /** Returns the log-odds of each distinct word. */
  public static float[] scoreWords(
      SalienceInputs inputs, float[] sentenceScores, SoftsignNetwork net) {
    return scores(inputs.distinctWords(), id -> inputs.word(id, sentenceScores), net);
  }

  public ExpectedContent of(DocumentIndex index) {
    SalienceInputs inputs = new SalienceInputs(index, keys);
    float[] ofSentences = scoreSentences(inputs, sentences);
    float[] ofWords = scoreWords(inputs, ofSentences, words);
    float[] ofBigrams =
        scores(index.bigrams().size(), id -> inputs.bigram(id, ofSentences, ofWords), bigrams);
    return new ExpectedContent(
        index,
        SentenceSalience.of(inputs, ofSentences, keys != null),
        probabilities(ofWords),
        probabilities(ofBigrams),
        expectations,
        keys != null,
        QueryFocus.of(inputs, ofSentences, answers).orElse(null));
  }

  private static float[] scores(int count, IntFunction<float[]> rows, SoftsignNetwork net) {
    float[] scores = new float[count];
    for (int i = 0; i < count; i++) {
      scores[i] = (float) net.apply(rows.apply(i));
    }
    return scores;
  }

  private static double[] probabilities(float[] logOdds) {
    return IntStream.range(0, logOdds.length)
        .mapToDouble(i -> SoftsignNetwork.sigmoid(logOdds[i]))
        .toArray();
  }
}
