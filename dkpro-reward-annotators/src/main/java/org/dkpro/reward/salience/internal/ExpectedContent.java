package org.dkpro.reward.salience.internal;

import java.util.Arrays;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.NgramIndex;
import org.dkpro.reward.analysis.internal.Ranking;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.SentenceKind;

/**
 * What a summary of one document is expected to hold.
 *
 * @param sentences how much of each sentence reaches a person's summary
 * @param words the probability that each distinct word does
 * @param referenceLength the words in such a summary
 * @param wordMass the sum of the highest of those probabilities, against which recall is measured
 * @param keySentences the most salient sentences of prose, best first
 * @param keyWeights the weight of each of those; they sum to 1
 */
public record ExpectedContent(
    DocumentIndex index,
    double[] sentences,
    double[] words,
    double[] bigrams,
    double referenceLength,
    double wordMass,
    double bigramMass,
    int[] keySentences,
    double[] keyWeights) {
  /** No one summarises a short text at the length of a news summary, but in at most a third. */
  private static final double LEAST_COMPRESSION = 3;

  /** Coverage is measured on this many of the most salient sentences. */
  private static final int KEY_SENTENCES = 12;

  /** A summary's worth of n-grams: recall is measured against this many of the likeliest. */
  private static final int KEY_GRAMS = 100;

  /**
   * What one summary sentence brings.
   *
   * @param words the probability that a person's summary has each of its words
   * @param bigrams the same for each bigram
   * @param worth the salience of its source, as far as it says the same
   * @param keyCosines its cosine with each key sentence
   */
  public record Offer(
      double[] words, double[] bigrams, double worth, float[] keyCosines, float centre) {}

  static ExpectedContent of(
      DocumentIndex index,
      double[] sentences,
      double[] words,
      double[] bigrams,
      double usualLength) {
    double[] ofProse = new double[sentences.length];
    Arrays.setAll(ofProse, i -> index.text().kind(i) == SentenceKind.PROSE ? sentences[i] : 0);
    int[] keySentences = Ranking.top(ofProse, KEY_SENTENCES);
    double total = Arrays.stream(keySentences).mapToDouble(i -> sentences[i] * sentences[i]).sum();
    double[] keyWeights =
        Arrays.stream(keySentences).mapToDouble(i -> sentences[i] * sentences[i] / total).toArray();
    double length = Math.min(usualLength, Math.max(1, index.length() / LEAST_COMPRESSION));
    return new ExpectedContent(
        index,
        sentences,
        words,
        bigrams,
        length,
        mass(words),
        mass(bigrams),
        keySentences,
        keyWeights);
  }

  /**
   * Takes a summary sentence, the sentences of the document that it rests on, best first, and its
   * cosine with the best.
   */
  public Offer offer(SentenceAnalyzer.Sentence sentence, int[] sources, double closeness) {
    float[] keyCosines = new float[keySentences.length];
    for (int i = 0; i < keyCosines.length; i++) {
      keyCosines[i] = Vectors.dot(sentence.vector(), index.vector(keySentences[i]));
    }
    double worth = sources.length == 0 ? 0 : sentences[sources[0]] * Math.max(0, closeness);
    return new Offer(
        lookUp(sentence.tokens().stems(), index.words(), words),
        lookUp(sentence.tokens().bigrams(), index.bigrams(), bigrams),
        worth,
        keyCosines,
        Vectors.dot(sentence.vector(), index.centre()));
  }

  private static double[] lookUp(long[] grams, NgramIndex known, double[] probabilities) {
    double[] found = new double[grams.length];
    for (int i = 0; i < grams.length; i++) {
      int id = known.id(grams[i]);
      found[i] = id < 0 ? 0 : probabilities[id];
    }
    return found;
  }

  private static double mass(double[] probabilities) {
    double[] sorted = probabilities.clone();
    Arrays.sort(sorted);
    return 1e-9 + Arrays.stream(sorted).skip(Math.max(0, sorted.length - KEY_GRAMS)).sum();
  }
}
