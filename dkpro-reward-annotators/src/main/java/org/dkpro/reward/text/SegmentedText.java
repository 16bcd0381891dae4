package org.dkpro.reward.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dkpro.reward.text.internal.SentenceKinds;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;
import org.jspecify.annotations.Nullable;

/** A document or a summary, cut into sentences. Immutable. */
public final class SegmentedText {
  private final String text;
  private final List<Span> spans;
  private final List<String> sentences;
  private final List<Source> sources;
  private final int[] sourceOf;
  private final int[] positions;

  /** Each is found when it is first asked for. Threads that race find the same. */
  private final @Nullable SentenceKind[] kinds;

  private final Map<String, float[][]> vectors;
  private final List<String> references;

  private SegmentedText(
      String text,
      List<Span> spans,
      List<Source> sources,
      Map<String, float[][]> vectors,
      List<String> references) {
    this.references = List.copyOf(references);
    this.text = text;
    this.spans = List.copyOf(spans);
    this.sentences = spans.stream().map(span -> Words.oneLine(span.of(text))).toList();
    this.sources = List.copyOf(sources);
    this.vectors = Map.copyOf(vectors);
    sourceOf = new int[spans.size()];
    positions = new int[spans.size()];
    kinds = new SentenceKind[spans.size()];
    int source = 0;
    for (int i = 0; i < spans.size(); i++) {
      while (source + 1 < sources.size()
          && spans.get(i).begin() >= sources.get(source + 1).span().begin()) {
        source++;
      }
      sourceOf[i] = source;
      positions[i] = i > 0 && sourceOf[i - 1] == source ? positions[i - 1] + 1 : 0;
    }
  }

  /** Finds the sentences of an English text. */
  public static SegmentedText of(String text) {
    return of(text, Language.ENGLISH.sentences(text));
  }

  /** Takes the sentences that another segmenter found, in the order of the text. */
  public static SegmentedText of(String text, List<Span> sentences) {
    return of(text, sentences, List.of(new Source("", new Span(0, text.length()))));
  }

  /** Takes the sentences of a text that holds several documents, both in the order of the text. */
  public static SegmentedText of(String text, List<Span> sentences, List<Source> sources) {
    if (sources.isEmpty()) {
      throw new IllegalArgumentException("a text has at least one source");
    }
    return new SegmentedText(text, sentences, sources, Map.of(), List.of());
  }

  /** Finds the sentences of each of the documents that a text holds. */
  public static SegmentedText ofSources(String text, List<Source> sources) {
    List<Span> spans = new ArrayList<>();
    for (Source source : sources) {
      int offset = source.span().begin();
      for (Span span : Language.ENGLISH.sentences(source.span().of(text))) {
        spans.add(new Span(offset + span.begin(), offset + span.end()));
      }
    }
    return of(text, spans, sources);
  }

  /** Makes a text of these sentences, one a line. */
  public static SegmentedText ofSentences(List<String> sentences) {
    List<Span> spans = new ArrayList<>();
    int begin = 0;
    for (String sentence : sentences) {
      spans.add(new Span(begin, begin + sentence.length()));
      begin += sentence.length() + 1;
    }
    return of(String.join("\n", sentences), spans);
  }

  /** Returns the text as it was given. */
  public String text() {
    return text;
  }

  /** Returns the language by whose rules it is read. */
  public Language language() {
    return Language.ENGLISH;
  }

  /** Returns the number of sentences. */
  public int size() {
    return spans.size();
  }

  /** Returns where each sentence lies in {@link #text()}. */
  public List<Span> spans() {
    return spans;
  }

  /** Returns the sentences, each with its runs of white space as single spaces. */
  public List<String> sentences() {
    return sentences;
  }

  /** Returns one of {@link #sentences()}. */
  public String sentence(int index) {
    return sentences.get(index);
  }

  /** Counts what white space separates in a sentence. */
  public int words(int index) {
    return Words.count(sentences.get(index));
  }

  /** Tells prose from headings, captions and the like. */
  public SentenceKind kind(int index) {
    SentenceKind kind = kinds[index];
    if (kind == null) {
      kind = SentenceKinds.of(this, index);
      kinds[index] = kind;
    }
    return kind;
  }

  /** Returns the indices of the sentences of prose, or of all where there is no prose. */
  public int[] prose() {
    int[] prose = IntStream.range(0, size()).filter(i -> kind(i) == SentenceKind.PROSE).toArray();
    return prose.length > 0 ? prose : IntStream.range(0, size()).toArray();
  }

  /** Returns the documents in this text. A single document is one source, with an empty id. */
  public List<Source> sources() {
    return sources;
  }

  /** Returns the document that a sentence is from. */
  public Source source(int index) {
    return sources.get(sourceOf[index]);
  }

  /** Returns a sentence's place in its own document, from 0. */
  public int position(int index) {
    return positions[index];
  }

  /** Returns the summary made of these sentences in this order, one a line. */
  public SegmentedText extract(int... indices) {
    return ofSentences(Arrays.stream(indices).mapToObj(sentences::get).toList());
  }

  /**
   * Returns this text with sentence vectors that are already known, which spares the encoder of
   * that signature its work. The arrays must not be changed afterwards.
   */
  public SegmentedText withVectors(String encoderSignature, float[][] sentenceVectors) {
    if (sentenceVectors.length != size()) {
      throw new IllegalArgumentException(
          sentenceVectors.length + " vectors for " + size() + " sentences");
    }
    Map<String, float[][]> all = new HashMap<>(vectors);
    all.put(encoderSignature, sentenceVectors);
    return new SegmentedText(text, spans, sources, all, references);
  }

  /** Returns the vectors given to {@link #withVectors} for this encoder. */
  public Optional<float[][]> vectors(String encoderSignature) {
    return Optional.ofNullable(vectors.get(encoderSignature));
  }

  /** Returns this document with the summaries that people wrote of it. */
  public SegmentedText withReferences(List<String> summaries) {
    return new SegmentedText(text, spans, sources, vectors, summaries);
  }

  /** Returns the summaries given to {@link #withReferences}. Only ROUGE reads them as a reward. */
  public List<String> references() {
    return references;
  }

  @Override
  public String toString() {
    return text;
  }
}
