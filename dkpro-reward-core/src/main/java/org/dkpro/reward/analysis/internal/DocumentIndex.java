package org.dkpro.reward.analysis.internal;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/**
 * A document, indexed by its words and n-grams.
 *
 * @param centre the mean of the sentences' vectors, at length 1
 * @param length the number of words
 * @param contextWords how many words each sentence's quote has before its own, such as its
 *     speaker's name
 */
public record DocumentIndex(
    SegmentedText text,
    SentenceAnalyzer analyzer,
    List<SentenceAnalyzer.Sentence> sentences,
    float[] centre,
    NgramIndex words,
    NgramIndex bigrams,
    LongSet trigrams,
    int length,
    int[] contextWords,
    Genre genre,
    Map<String, Integer> bySpelling) {
  /** In words. */
  private static final Ramp PAST_A_NOTE = new Ramp(190, 260);

  static DocumentIndex of(
      SegmentedText text, List<SentenceAnalyzer.Sentence> sentences, SentenceAnalyzer analyzer) {
    List<TokenizedSentence> tokens =
        sentences.stream().map(SentenceAnalyzer.Sentence::tokens).toList();
    Map<String, Integer> bySpelling = new HashMap<>();
    int[] contextWords = new int[tokens.size()];
    LongSet trigrams = new LongOpenHashSet();
    for (int i = 0; i < tokens.size(); i++) {
      bySpelling.putIfAbsent(text.quote(i), i);
      String own = text.outline().words(i);
      if (!own.equals(text.quote(i))) {
        contextWords[i] = Math.max(0, tokens.get(i).size() - Words.spans(own).size());
      }
      for (long trigram : tokens.get(i).trigrams()) {
        trigrams.add(trigram);
      }
    }
    float[][] vectors =
        sentences.stream().map(SentenceAnalyzer.Sentence::vector).toArray(float[][]::new);
    return new DocumentIndex(
        text,
        analyzer,
        sentences,
        Vectors.unit(Vectors.mean(vectors, vectors.length == 0 ? 0 : vectors[0].length)),
        new NgramIndex(tokens.stream().map(TokenizedSentence::stems).toList()),
        new NgramIndex(tokens.stream().map(TokenizedSentence::bigrams).toList()),
        trigrams,
        tokens.stream().mapToInt(TokenizedSentence::size).sum(),
        contextWords,
        Genre.of(text, tokens),
        bySpelling);
  }

  public int size() {
    return sentences.size();
  }

  public TokenizedSentence tokens(int sentence) {
    return sentences.get(sentence).tokens();
  }

  public float[] vector(int sentence) {
    return sentences.get(sentence).vector();
  }

  public int contextWords(int sentence) {
    return contextWords[sentence];
  }

  /**
   * Returns how far it is more than a short note, from 0 to 1. All of a note is to the point, and
   * reads well in its own words.
   */
  public double pastANote() {
    return PAST_A_NOTE.at(length);
  }

  /** Returns the share of a sentence's own content words, by weight, that another sentence has. */
  public double shareIn(int sentence, TokenizedSentence other) {
    TokenizedSentence own = tokens(sentence);
    double all = 0;
    double shared = 0;
    for (int i = contextWords(sentence); i < own.size(); i++) {
      double weight = own.content()[i] ? own.weight(i) : 0;
      all += weight;
      shared += other.hasTopic(own.stems()[i]) ? weight : 0;
    }
    return all == 0 ? 0 : shared / all;
  }

  /** Returns the first sentence whose quote is spelt just so, or -1. */
  public int spelt(String sentence) {
    return bySpelling.getOrDefault(sentence, -1);
  }
}
