package org.dkpro.reward.analysis.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.SegmentedText;
import org.jspecify.annotations.Nullable;

/** Turns text into words and unit vectors: the part of a grounded reward that needs no network. */
public record SentenceAnalyzer(
    StemStatistics vocabulary, WordOrderModel order, @Nullable Encoder encoder) {
  /** A sentence as words and as a vector. */
  public record Sentence(TokenizedSentence tokens, float[] vector) {}

  /** Indexes a document. */
  public DocumentIndex index(SegmentedText document) {
    return DocumentIndex.of(document, sentences(document), this);
  }

  /** Reads the distinct wanted sentences of several texts, in one batch for the encoder. */
  public List<Sentence> sentences(List<SegmentedText> texts, Predicate<String> wanted) {
    Map<String, Sentence> read = new LinkedHashMap<>();
    List<String> unread = new ArrayList<>();
    for (SegmentedText text : texts) {
      if (encoder != null && text.vectors(encoder.signature()).isPresent()) {
        sentences(text).forEach(sentence -> read.put(sentence.tokens().text(), sentence));
      } else {
        unread.addAll(text.sentences());
      }
    }
    sentences(SegmentedText.ofSentences(unread.stream().filter(wanted).distinct().toList()))
        .forEach(sentence -> read.put(sentence.tokens().text(), sentence));
    return read.values().stream()
        .filter(sentence -> wanted.test(sentence.tokens().text()))
        .toList();
  }

  public List<Sentence> sentences(SegmentedText text) {
    float[][] vectors = encoder == null ? null : encoder.encodeSentences(text);
    List<Sentence> sentences = new ArrayList<>();
    for (int i = 0; i < text.size(); i++) {
      TokenizedSentence tokens =
          TokenizedSentence.of(text.sentence(i), text.language(), vocabulary);
      sentences.add(
          new Sentence(
              tokens, vectors == null ? HashedWords.of(tokens) : Vectors.unit(vectors[i])));
    }
    return sentences;
  }
}
