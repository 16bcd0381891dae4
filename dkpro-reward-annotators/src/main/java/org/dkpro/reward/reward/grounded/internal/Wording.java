package org.dkpro.reward.reward.grounded.internal;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.List;
import org.dkpro.reward.metric.internal.Lexicon;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.StopWords;
import org.dkpro.reward.text.internal.Words;

/** One sentence as words, with stems and n-grams as 64-bit hashes. */
public final class Wording {
  private static final float SURELY_A_NAME = 0.8f;
  private static final float PERHAPS_A_NAME = 0.3f;
  private static final float FUNCTION_WORD_WEIGHT = 0.3f;

  final String text;
  final List<Span> spans;
  final String[] words;
  final Vocabulary.Entry[] entries;
  final boolean[] content;
  final long[] stems;
  final long[] bigrams;
  final long[] trigrams;

  /** The distinct stems of the content words, sorted. */
  final long[] topics;

  private final boolean mixedCase;

  public Wording(String text, Vocabulary vocabulary) {
    this.text = text;
    spans = Words.spans(text);
    int size = spans.size();
    words = new String[size];
    entries = new Vocabulary.Entry[size];
    content = new boolean[size];
    stems = new long[size];
    int capitals = 0;
    for (int i = 0; i < size; i++) {
      words[i] = Words.fold(spans.get(i).of(text));
      String stem = Lexicon.stem(words[i]);
      entries[i] = vocabulary.of(stem);
      content[i] = !StopWords.contains(words[i]);
      stems[i] = hash(stem);
      capitals += isCapitalised(i) ? 1 : 0;
    }
    mixedCase = capitals > (size > 0 && isCapitalised(0) ? 1 : 0) && capitals < 0.8 * size;
    bigrams = extend(stems, 1);
    trigrams = extend(bigrams, 2);
    topics = distinctContent();
  }

  @Override
  public String toString() {
    return text;
  }

  public int size() {
    return words.length;
  }

  /** Returns the hash of each word's stem. Callers must not change it. */
  public long[] stems() {
    return stems;
  }

  /** Returns the hash of each two stems in a row. Callers must not change it. */
  public long[] bigrams() {
    return bigrams;
  }

  int contentWords() {
    int count = 0;
    for (boolean isContent : content) {
      count += isContent ? 1 : 0;
    }
    return count;
  }

  /** How much a word tells. */
  float weight(int i) {
    return content[i] ? entries[i].idf() + 1 : FUNCTION_WORD_WEIGHT;
  }

  boolean isNumber(int i) {
    return Character.isDigit(words[i].charAt(0));
  }

  /** A word is a name if it mostly was in training, or if it can be one and is written as one. */
  boolean isName(int i) {
    return couldBeName(i)
        && (entries[i].name() >= SURELY_A_NAME
            || (mixedCase && isCapitalised(i) && i > 0 && !opensClause(i)));
  }

  /** Where case cannot tell, any word that could be a name is taken for one. */
  boolean passesForName(int i) {
    return mixedCase ? isName(i) || (i == 0 && couldBeName(i)) : couldBeName(i);
  }

  boolean couldBeName(int i) {
    return content[i]
        && !isNumber(i)
        && words[i].length() > 1
        && entries[i].name() >= PERHAPS_A_NAME;
  }

  /** Returns what stands before a word, back to the last one. {@code size()} gives the ending. */
  String gap(int i) {
    int begin = i == 0 ? 0 : spans.get(i - 1).end();
    return text.substring(begin, i == size() ? text.length() : spans.get(i).begin());
  }

  /** Whether punctuation, or the sentence's edge, stands before a word. */
  boolean pausesBefore(int i) {
    if (i == 0 || i == size()) {
      return true;
    }
    for (int at = spans.get(i - 1).end(); at < spans.get(i).begin(); at++) {
      char c = text.charAt(at);
      boolean dash = c == '-' && text.charAt(at - 1) == ' ';
      if (dash || (",;:()–—\"“”".indexOf(c) >= 0 && !(isNumber(i - 1) && isNumber(i)))) {
        return true;
      }
    }
    return false;
  }

  boolean hasTopic(long stem) {
    return Arrays.binarySearch(topics, stem) >= 0;
  }

  /** Returns a hash of all the words, the same whatever their case and punctuation. */
  long fingerprint() {
    return hash(String.join(" ", words));
  }

  private boolean isCapitalised(int i) {
    return Character.isUpperCase(text.codePointAt(spans.get(i).begin()));
  }

  private boolean opensClause(int i) {
    return gap(i).chars().anyMatch(c -> ":\"“‘*".indexOf(c) >= 0);
  }

  private long[] extend(long[] grams, int length) {
    long[] longer = new long[Math.max(0, grams.length - 1)];
    for (int i = 0; i < longer.length; i++) {
      longer[i] = Long.rotateLeft(grams[i], 23) * 0x9E3779B97F4A7C15L + stems[i + length];
    }
    return longer;
  }

  private long[] distinctContent() {
    LongSet distinct = new LongOpenHashSet(size());
    for (int i = 0; i < size(); i++) {
      if (content[i]) {
        distinct.add(stems[i]);
      }
    }
    long[] sorted = distinct.toLongArray();
    Arrays.sort(sorted);
    return sorted;
  }

  /** FNV-1a. */
  private static long hash(String text) {
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
    }
    return hash;
  }
}
