package org.dkpro.reward.analysis.internal;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.WordList;

/**
 * One sentence as words, with stems and n-grams as 64-bit hashes. Callers must not change the
 * arrays.
 *
 * @param words each in lower case
 * @param content whether each is no stop word
 * @param topics the distinct stems of the content words, sorted
 * @param mixedCase whether its capitals tell names from other words
 */
public record TokenizedSentence(
    String text,
    Language language,
    List<Span> spans,
    String[] words,
    StemStatistics.Entry[] entries,
    boolean[] content,
    long[] stems,
    long[] bigrams,
    long[] trigrams,
    long[] topics,
    boolean mixedCase) {
  // The shares of a word's uses in training that must be capitalised.
  private static final float SURELY_A_NAME = 0.8f;
  private static final float PERHAPS_A_NAME = 0.3f;

  /** A sentence with this share of capitalised words is in title case or all capitals. */
  private static final double TITLE_CASE = 0.8;

  /** A content word weighs its inverse document frequency plus 1. */
  private static final float FUNCTION_WORD_WEIGHT = 0.3f;

  /** 2⁶⁴ over the golden ratio, which mixes a hash's bits well (Knuth's multiplicative hashing). */
  static final long GOLDEN = 0x9E3779B97F4A7C15L;

  public static TokenizedSentence of(String text, Language language, StemStatistics vocabulary) {
    List<Span> spans = Words.spans(text);
    int size = spans.size();
    String[] words = new String[size];
    StemStatistics.Entry[] entries = new StemStatistics.Entry[size];
    boolean[] content = new boolean[size];
    long[] stems = new long[size];
    LongSet distinct = new LongOpenHashSet(size);
    int capitals = 0;
    for (int i = 0; i < size; i++) {
      words[i] = Words.fold(spans.get(i).of(text));
      String stem = language.stem(words[i]);
      entries[i] = vocabulary.of(stem);
      content[i] = !language.isStopWord(words[i]);
      stems[i] = hash(stem);
      if (content[i]) {
        distinct.add(stems[i]);
      }
      capitals += isCapitalised(text, spans.get(i)) ? 1 : 0;
    }
    boolean mixedCase =
        capitals > (size > 0 && isCapitalised(text, spans.get(0)) ? 1 : 0)
            && capitals < TITLE_CASE * size;
    long[] bigrams = extend(stems, stems, 1);
    long[] topics = distinct.toLongArray();
    Arrays.sort(topics);
    return new TokenizedSentence(
        text,
        language,
        spans,
        words,
        entries,
        content,
        stems,
        bigrams,
        extend(bigrams, stems, 2),
        topics,
        mixedCase);
  }

  /** Whether a word is in one of its language's lists. */
  public boolean is(WordList list, int i) {
    return list.has(language, words[i]);
  }

  public int size() {
    return words.length;
  }

  public int contentWords() {
    int count = 0;
    for (boolean isContent : content) {
      count += isContent ? 1 : 0;
    }
    return count;
  }

  /** How much a word tells. */
  public float weight(int i) {
    return content[i] ? entries[i].idf() + 1 : FUNCTION_WORD_WEIGHT;
  }

  public boolean isNumber(int i) {
    return Character.isDigit(words[i].charAt(0));
  }

  public boolean hasNumber() {
    return IntStream.range(0, size()).anyMatch(this::isNumber);
  }

  /** A word is a name if it mostly was in training, or if it can be one and is written as one. */
  public boolean isName(int i) {
    return couldBeName(i)
        && (entries[i].name() >= SURELY_A_NAME
            || (mixedCase && isCapitalised(text, spans.get(i)) && i > 0 && !opensClause(i)));
  }

  /** Where case cannot tell, any word that could be a name is taken for one. */
  public boolean passesForName(int i) {
    return mixedCase ? isName(i) || (i == 0 && couldBeName(i)) : couldBeName(i);
  }

  public boolean couldBeName(int i) {
    return content[i]
        && !isNumber(i)
        && words[i].length() > 1
        && entries[i].name() >= PERHAPS_A_NAME;
  }

  /** Returns what stands before a word, back to the last one. {@code size()} gives the ending. */
  public String gap(int i) {
    int begin = i == 0 ? 0 : spans.get(i - 1).end();
    return text.substring(begin, i == size() ? text.length() : spans.get(i).begin());
  }

  /** Whether punctuation, or the sentence's edge, stands before a word. */
  public boolean pausesBefore(int i) {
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

  public boolean hasTopic(long stem) {
    return Arrays.binarySearch(topics, stem) >= 0;
  }

  private static boolean isCapitalised(String text, Span word) {
    return Character.isUpperCase(text.codePointAt(word.begin()));
  }

  private boolean opensClause(int i) {
    return gap(i).chars().anyMatch(c -> ":\"“‘*".indexOf(c) >= 0);
  }

  private static long[] extend(long[] grams, long[] stems, int length) {
    long[] longer = new long[Math.max(0, grams.length - 1)];
    for (int i = 0; i < longer.length; i++) {
      longer[i] = Long.rotateLeft(grams[i], 23) * GOLDEN + stems[i + length];
    }
    return longer;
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
