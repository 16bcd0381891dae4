package org.dkpro.reward.reward.grounded.internal;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.SegmentedText;
import org.jspecify.annotations.Nullable;

/** A document, indexed by its words and n-grams. */
public final class Article {
  final SegmentedText text;
  final Reader reader;
  final List<Reader.Sentence> sentences;

  /** The mean of the sentences' vectors, at length 1. */
  final float[] centre;

  final Grams words;
  final Grams bigrams;
  final int length;

  private final Map<String, Integer> bySpelling = new HashMap<>();
  private final Long2IntMap byWords = new Long2IntOpenHashMap();
  private final LongSet trigrams = new LongOpenHashSet();
  private @Nullable Mentions mentions;

  Article(SegmentedText text, List<Reader.Sentence> sentences, Reader reader) {
    this.text = text;
    this.reader = reader;
    this.sentences = sentences;

    float[][] vectors = sentences.stream().map(Reader.Sentence::vector).toArray(float[][]::new);
    centre = Vectors.unit(Vectors.mean(vectors, size() == 0 ? 0 : vectors[0].length));
    words = new Grams(sentences.stream().map(sentence -> sentence.wording().stems).toList());
    bigrams = new Grams(sentences.stream().map(sentence -> sentence.wording().bigrams).toList());
    length = sentences.stream().mapToInt(sentence -> sentence.wording().size()).sum();
    for (int i = 0; i < size(); i++) {
      bySpelling.putIfAbsent(text.sentence(i), i);
      byWords.putIfAbsent(wording(i).fingerprint(), i);
      for (long trigram : wording(i).trigrams) {
        trigrams.add(trigram);
      }
    }
  }

  public SegmentedText text() {
    return text;
  }

  public int size() {
    return sentences.size();
  }

  public Wording wording(int sentence) {
    return sentences.get(sentence).wording();
  }

  float[] vector(int sentence) {
    return sentences.get(sentence).vector();
  }

  boolean hasTrigram(long trigram) {
    return trigrams.contains(trigram);
  }

  /** Returns the first sentence that is spelt just so, or -1. */
  int spelt(String sentence) {
    return bySpelling.getOrDefault(sentence, -1);
  }

  /** Returns the first sentence that has just these words, or -1. */
  int copiedBy(Wording wording) {
    return byWords.getOrDefault(wording.fingerprint(), -1);
  }

  /** Indexes the numbers and names on first use, since extracts never need them. */
  Mentions mentions() {
    if (mentions == null) {
      mentions = new Mentions(this);
    }
    return mentions;
  }
}
