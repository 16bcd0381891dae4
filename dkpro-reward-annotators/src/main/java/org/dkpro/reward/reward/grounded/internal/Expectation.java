package org.dkpro.reward.reward.grounded.internal;

import java.util.Arrays;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.SentenceKind;

/** What a summary of one document is expected to hold. */
final class Expectation {
  /** Coverage is measured on this many of the most salient sentences. */
  private static final int KEY_SENTENCES = 12;

  /** A summary's worth of n-grams: recall is measured against this many of the likeliest. */
  private static final int KEY_GRAMS = 100;

  final double referenceLength;
  final double wordMass;
  final double bigramMass;

  /** The most salient sentences of prose, best first. */
  final int[] keySentences;

  /** The weight of each of those. They sum to 1. */
  final double[] keyWeights;

  private final Article article;
  private final double[] sentences;
  private final double[] words;
  private final double[] bigrams;

  /**
   * What one summary sentence brings.
   *
   * @param words the probability that a person's summary has each of its words
   * @param bigrams the same for each bigram
   * @param worth the salience of its source, as far as it says the same
   * @param keyCosines its cosine with each key sentence
   */
  record Offer(double[] words, double[] bigrams, double worth, float[] keyCosines, float centre) {}

  Expectation(
      Article article,
      double[] sentences,
      double[] words,
      double[] bigrams,
      double referenceLength) {
    this.article = article;
    this.sentences = sentences;
    this.words = words;
    this.bigrams = bigrams;
    // No one summarises a short text at the length of a news summary.
    this.referenceLength = Math.min(referenceLength, Math.max(1, article.length / 3.0));
    wordMass = mass(words);
    bigramMass = mass(bigrams);
    double[] ofProse = new double[sentences.length];
    Arrays.setAll(ofProse, i -> article.text.kind(i) == SentenceKind.PROSE ? sentences[i] : 0);
    keySentences = Ranking.top(ofProse, KEY_SENTENCES);
    double total = Arrays.stream(keySentences).mapToDouble(i -> sentences[i] * sentences[i]).sum();
    keyWeights =
        Arrays.stream(keySentences).mapToDouble(i -> sentences[i] * sentences[i] / total).toArray();
  }

  Offer offer(Reader.Sentence sentence, Grounding grounding) {
    float[] keyCosines = new float[keySentences.length];
    for (int i = 0; i < keyCosines.length; i++) {
      keyCosines[i] = Vectors.dot(sentence.vector(), article.vector(keySentences[i]));
    }
    double worth =
        grounding.sources().length == 0
            ? 0
            : sentences[grounding.sources()[0]]
                * Math.max(0, grounding.get(Grounding.Input.COSINE_WITH_BEST));
    return new Offer(
        lookUp(sentence.wording().stems, article.words, words),
        lookUp(sentence.wording().bigrams, article.bigrams, bigrams),
        worth,
        keyCosines,
        Vectors.dot(sentence.vector(), article.centre));
  }

  private static double[] lookUp(long[] grams, Grams index, double[] probabilities) {
    double[] found = new double[grams.length];
    for (int i = 0; i < grams.length; i++) {
      int id = index.id(grams[i]);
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
