package org.dkpro.reward.analysis.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.Ranker;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.language.Language;
import org.jspecify.annotations.Nullable;

/**
 * Turns text into words and unit vectors: the part of a grounded reward that needs no network.
 *
 * @param multilingual stands in for the encoder outside English
 * @param ranker reads English sentences as answers to a query
 */
public record SentenceAnalyzer(
    StemStatistics vocabulary,
    WordOrderModel order,
    @Nullable Encoder encoder,
    @Nullable Encoder multilingual,
    @Nullable Ranker ranker) {
  /** A sentence as words and as a vector. */
  public record Sentence(TokenizedSentence tokens, float[] vector) {}

  /** Returns one that has learned no words, and reads any language with this encoder. */
  public static SentenceAnalyzer of(Encoder encoder) {
    return new SentenceAnalyzer(StemStatistics.NONE, WordOrderModel.NONE, encoder, encoder, null);
  }

  /** Returns the unit vector of each of a document's {@linkplain SegmentedText#quotes quotes}. */
  public static float[][] vectors(SegmentedText document, Encoder encoder) {
    float[][] vectors =
        document.quotes().equals(document.sentences())
            ? encoder.encodeSentences(document)
            : encoder.encode(document.quotes());
    return Arrays.stream(vectors).map(Vectors::unit).toArray(float[][]::new);
  }

  /** Whether it has what was learned of English words. */
  public boolean knowsWords() {
    return vocabulary != StemStatistics.NONE;
  }

  /** Returns this with the same encoder, but knowing no word, as in another language. */
  public SentenceAnalyzer withoutWords() {
    return new SentenceAnalyzer(
        StemStatistics.NONE, WordOrderModel.NONE, encoder, multilingual, null);
  }

  /** Returns the analyzer for a document or a summary that is not English. */
  public SentenceAnalyzer forAnyLanguage() {
    return new SentenceAnalyzer(
        StemStatistics.NONE, WordOrderModel.NONE, multilingual, multilingual, null);
  }

  /** Indexes a document, with the analyzer that suits its language. */
  public DocumentIndex index(SegmentedText document) {
    return (document.language() == Language.ENGLISH ? this : forAnyLanguage()).indexed(document);
  }

  /**
   * Reads sentences in one batch for the encoder, less those whose vectors one of the texts has.
   */
  public List<Sentence> sentences(
      List<String> wanted, Language language, List<SegmentedText> texts) {
    if (encoder == null) {
      return analyzed(wanted, language, null);
    }
    Map<String, float[]> vectors = new HashMap<>();
    for (SegmentedText text : texts) {
      text.vectors(encoder.signature())
          .ifPresent(given -> putAll(text.sentences(), given, vectors));
    }
    List<String> unread =
        wanted.stream().filter(sentence -> !vectors.containsKey(sentence)).toList();
    putAll(unread, encoder.encode(unread), vectors);
    return analyzed(wanted, language, wanted.stream().map(vectors::get).toArray(float[][]::new));
  }

  private DocumentIndex indexed(SegmentedText document) {
    return DocumentIndex.of(
        document,
        analyzed(
            document.quotes(),
            document.language(),
            encoder == null ? null : vectors(document, encoder)),
        this);
  }

  private List<Sentence> analyzed(
      List<String> texts, Language language, float @Nullable [][] vectors) {
    List<Sentence> sentences = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      TokenizedSentence tokens = TokenizedSentence.of(texts.get(i), language, vocabulary);
      sentences.add(new Sentence(tokens, vectors == null ? HashedWords.of(tokens) : vectors[i]));
    }
    return sentences;
  }

  private static void putAll(
      List<String> sentences, float[][] vectors, Map<String, float[]> known) {
    for (int i = 0; i < vectors.length; i++) {
      known.put(sentences.get(i), Vectors.unit(vectors[i]));
    }
  }
}
