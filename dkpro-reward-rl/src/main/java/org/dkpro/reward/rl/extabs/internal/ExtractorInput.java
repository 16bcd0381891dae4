package org.dkpro.reward.rl.extabs.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.rl.extabs.internal.pointer.Items;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.PorterStemmer;

/** A document as the extractor reads it: its sentences of prose, which are its items. */
public record ExtractorInput(SegmentedText document, List<Sentence> sentences, Items items) {
  /**
   * One item.
   *
   * @param index its index in the document
   * @param place how many sentences of prose come before it in its own source
   */
  public record Sentence(
      int index,
      int place,
      String text,
      List<String> words,
      Set<String> stems,
      Set<String> bigrams,
      float[] vector) {
    private static Sentence of(int index, int place, String text, float[] vector) {
      List<String> words = Words.folded(text);
      Set<String> stems = new LinkedHashSet<>();
      words.stream()
          .filter(word -> !Language.ENGLISH.isStopWord(word))
          .map(PorterStemmer::stem)
          .forEach(stems::add);
      return new Sentence(
          index,
          place,
          text,
          words,
          stems,
          new LinkedHashSet<>(ExtractorInput.bigrams(words)),
          Vectors.unit(vector));
    }
  }

  /** Reads at most the first {@code most} sentences of prose. */
  public static ExtractorInput of(
      SegmentedText document,
      int most,
      Encoder encoder,
      Vocabulary vocabulary,
      PointerShape shape) {
    float[][] vectors = SentenceAnalyzer.vectors(document, encoder);
    int[] prose = document.prose();
    List<Sentence> sentences = new ArrayList<>();
    int place = 0;
    for (int i = 0; i < Math.min(most, prose.length); i++) {
      place =
          i > 0 && document.source(prose[i]).equals(document.source(prose[i - 1])) ? place + 1 : 0;
      sentences.add(Sentence.of(prose[i], place, document.quote(prose[i]), vectors[prose[i]]));
    }
    int[] firstWords =
        sentences.stream()
            .map(sentence -> sentence.words().stream().findFirst().orElse(""))
            .mapToInt(word -> vocabulary.id(word, shape.words() - 1))
            .toArray();
    return new ExtractorInput(
        document, sentences, new Items(firstWords, SentenceFeatures.of(sentences)));
  }

  static List<String> bigrams(List<String> words) {
    List<String> bigrams = new ArrayList<>();
    for (int i = 1; i < words.size(); i++) {
      bigrams.add(words.get(i - 1) + " " + words.get(i));
    }
    return bigrams;
  }

  static float share(Set<String> terms, Predicate<String> test) {
    int count = 0;
    for (String term : terms) {
      count += test.test(term) ? 1 : 0;
    }
    return (float) count / Math.max(1, terms.size());
  }
}
