package org.dkpro.reward.salience.internal;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.NgramIndex;
import org.dkpro.reward.analysis.internal.Ramp;
import org.dkpro.reward.analysis.internal.Ranking;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.SentenceKind;
import org.jspecify.annotations.Nullable;

/** What a summary of one document, for its query if it has one, is expected to hold. */
public final class ExpectedContent {
  /** Coverage is measured on this many of the most salient sentences. */
  private static final int KEY_SENTENCES = 12;

  /** A usual summary's worth of n-grams: recall is measured against this many of the likeliest. */
  private static final int KEY_GRAMS = 100;

  /** In usual lengths of a summary. */
  private static final double LONGEST_ANSWER = 1.5;

  /** A longer answer than this, in words, is a summary of part of the document. */
  private static final double LONGEST_REPLY = 45;

  /** An answer may add so many words, to say why. */
  private static final double EXPLANATION = 20;

  /** How far a sentence conveys a key one, by its share of that one's words, by weight. */
  private static final Ramp CONVEYS = new Ramp(0.15, 0.6);

  /** How far a sentence says what its sources say, by their cosine. */
  private static final Ramp PARAPHRASE = new Ramp(0.35, 0.75);

  /**
   * What one summary sentence brings.
   *
   * @param words the probability that a person's summary has each of its words, or the word that it
   *     replaces
   * @param bigrams the same for each bigram
   * @param sameness how far its new words count as its sources', from 0 to 1
   * @param worth the salience of its source, as far as it says the same
   * @param onTopic how far its sources bear on the query, from 0 to 1. It is 1 where there is none.
   * @param answers how surely it gives the answer to the query, from 0 to 1
   * @param context how many of its first words only name a copy's speaker or section, and so may
   *     come again. It is 0 under a model that learned from no key sentences.
   * @param keyCosines its cosine with each key sentence
   * @param keyShares how far it conveys each, in words or in meaning, from 0 to 1. A written answer
   *     stands for them all.
   */
  public record Offer(
      double[] words,
      double[] bigrams,
      double sameness,
      double worth,
      double onTopic,
      double answers,
      int context,
      float[] keyCosines,
      float[] keyShares,
      float centre) {}

  private final DocumentIndex index;
  private final Expectations expectations;
  private final boolean knowsOutlines;
  private final @Nullable QueryFocus focus;
  private final double[] sentences;
  private final double[] words;
  private final double[] bigrams;
  private final double referenceLength;
  private final double toleratedLength;
  private final double wordMass;
  private final double bigramMass;
  private final int[] keySentences;
  private final double[] keyWeights;
  private final double pointed;

  /** Takes how much of each sentence reaches a person's summary, and whether each n-gram does. */
  ExpectedContent(
      DocumentIndex index,
      SentenceSalience ofSentences,
      double[] ofWords,
      double[] ofBigrams,
      Expectations expectations,
      boolean knowsOutlines,
      @Nullable QueryFocus focus) {
    this.index = index;
    this.knowsOutlines = knowsOutlines;
    this.expectations = expectations;
    this.focus = focus;
    sentences =
        focus == null ? ofSentences.probabilities() : focus.sentences(ofSentences.probabilities());
    words = focus == null ? ofWords : focus.words(ofWords);
    bigrams = focus == null ? ofBigrams : focus.bigrams(ofBigrams);
    OptionalDouble answer = focus == null ? OptionalDouble.empty() : focus.answerLength();
    // An answer is about a part of the document, however long the whole is.
    referenceLength =
        answer.orElse(
            Math.min(
                expectations.length(index.length()),
                focus == null ? Double.MAX_VALUE : LONGEST_ANSWER * expectations.usualLength()));
    toleratedLength =
        answer.isPresent()
            ? referenceLength + EXPLANATION
            : expectations.toleratedLength(index.length());
    long grams =
        Math.round(
            KEY_GRAMS
                * Math.max(
                    answer.isPresent() ? 0 : 1, referenceLength / expectations.usualLength()));
    wordMass = mass(words, grams);
    bigramMass = mass(bigrams, grams);
    double[] ofProse = new double[sentences.length];
    Arrays.setAll(ofProse, i -> index.text().kind(i) == SentenceKind.PROSE ? sentences[i] : 0);
    keySentences = Ranking.top(ofProse, KEY_SENTENCES);
    double total = Arrays.stream(keySentences).mapToDouble(i -> sentences[i] * sentences[i]).sum();
    keyWeights =
        Arrays.stream(keySentences).mapToDouble(i -> sentences[i] * sentences[i] / total).toArray();
    pointed = focus == null ? ofSentences.pointed() : expectsAnswer() ? 1 : 0;
  }

  /** Returns the words in a person's summary. */
  public double referenceLength() {
    return referenceLength;
  }

  /** Returns the words that a summary may have without being long. */
  public double toleratedLength() {
    return toleratedLength;
  }

  /** Returns the sum of the highest probabilities of words, against which recall is measured. */
  public double wordMass() {
    return wordMass;
  }

  public double bigramMass() {
    return bigramMass;
  }

  /** Returns the most salient sentences of prose, best first. Callers must not change them. */
  public int[] keySentences() {
    return keySentences;
  }

  /** Returns the weight of each key sentence. They sum to 1. */
  public double[] keyWeights() {
    return keyWeights;
  }

  /** Returns how far the key sentences hold all that matters, from 0 to 1. */
  public double pointed() {
    return pointed;
  }

  /** Whether summaries are judged as answers to the query. */
  public boolean expectsAnswer() {
    return focus != null && focus.answerLength().orElse(Double.MAX_VALUE) <= LONGEST_REPLY;
  }

  /** Whether the document has a query that nothing in it matches. */
  public boolean missesQuery() {
    return focus == null && !index.text().query().isEmpty();
  }

  /**
   * Takes a summary sentence, the one or more sentences of the document that it rests on, best
   * first, and its cosine with the best and with all of them.
   */
  public Offer offer(
      SentenceAnalyzer.Sentence sentence, int[] sources, double closeness, double jointCloseness) {
    double credit = expectations.paraphraseCredit();
    double sameness = credit * PARAPHRASE.at(Math.max(closeness, jointCloseness));
    TokenizedSentence source = index.tokens(sources[0]);
    boolean copy = sentence.tokens().text().equals(source.text());
    double onTopic = 1;
    double answers = 0;
    if (focus != null) {
      if (expectsAnswer()) {
        answers =
            copy
                ? focus.focus()[sources[0]]
                : new AnswerMeter(index, focus).of(sentence.tokens(), sources[0], sameness);
      }
      onTopic =
          Math.max(answers, Arrays.stream(sources).mapToDouble(focus::of).max().orElseThrow());
    }
    float[] keyCosines = new float[keySentences.length];
    float[] keyShares = new float[keySentences.length];
    for (int i = 0; i < keyCosines.length; i++) {
      float cosine = Vectors.dot(sentence.vector(), index.vector(keySentences[i]));
      keyCosines[i] = (float) Math.max(cosine, keySentences[i] == sources[0] ? sameness : -1);
      keyShares[i] =
          copy
              ? (keySentences[i] == sources[0] ? 1 : 0)
              : Math.max((float) answers, conveys(sentence.tokens(), keySentences[i], cosine));
    }
    return new Offer(
        scaled(
            lookUp(
                sentence.tokens().stems(),
                index.words(),
                words,
                sources,
                sameness * mean(source.stems(), index.words(), words)),
            onTopic),
        scaled(
            lookUp(
                sentence.tokens().bigrams(),
                index.bigrams(),
                bigrams,
                sources,
                sameness * mean(source.bigrams(), index.bigrams(), bigrams)),
            onTopic),
        sameness,
        sentences[sources[0]] * Math.max(sameness, closeness),
        onTopic,
        answers,
        copy && knowsOutlines ? index.contextWords(sources[0]) : 0,
        keyCosines,
        keyShares,
        Vectors.dot(sentence.vector(), index.centre()));
  }

  /**
   * Closeness in meaning is worth half where no word is shared, since a vague sentence has it too.
   */
  private float conveys(TokenizedSentence sentence, int key, double cosine) {
    double byWords = CONVEYS.at(index.shareIn(key, sentence));
    return (float) Math.max(byWords, PARAPHRASE.at(cosine) * Math.min(1, byWords + 0.5));
  }

  /** An n-gram that the sources lack has at least the probability {@code ofNew}. */
  private static double[] lookUp(
      long[] grams, NgramIndex known, double[] probabilities, int[] sources, double ofNew) {
    double[] found = new double[grams.length];
    for (int i = 0; i < grams.length; i++) {
      long gram = grams[i];
      int id = known.id(gram);
      found[i] = id < 0 ? 0 : probabilities[id];
      if (found[i] < ofNew
          && Arrays.stream(sources).noneMatch(source -> known.occursIn(gram, source))) {
        found[i] = ofNew;
      }
    }
    return found;
  }

  private static double mean(long[] grams, NgramIndex known, double[] probabilities) {
    return Arrays.stream(grams)
        .mapToDouble(gram -> probabilities[known.id(gram)])
        .average()
        .orElse(0);
  }

  private static double[] scaled(double[] values, double factor) {
    Arrays.setAll(values, i -> factor * values[i]);
    return values;
  }

  private static double mass(double[] probabilities, long grams) {
    double[] sorted = probabilities.clone();
    Arrays.sort(sorted);
    return 1e-9 + Arrays.stream(sorted).skip(Math.max(0, sorted.length - grams)).sum();
  }
}
