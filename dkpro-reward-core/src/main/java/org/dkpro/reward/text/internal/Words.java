package org.dkpro.reward.text.internal;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.language.Language;

/** Finds and counts words. */
public final class Words {
  private static final Set<Character.UnicodeScript> UNSPACED =
      EnumSet.of(
          Character.UnicodeScript.HAN,
          Character.UnicodeScript.HIRAGANA,
          Character.UnicodeScript.KATAKANA,
          Character.UnicodeScript.THAI,
          Character.UnicodeScript.LAO,
          Character.UnicodeScript.KHMER,
          Character.UnicodeScript.MYANMAR);

  private Words() {}

  /** Whether this is white space of any script, a no-break space or a byte-order mark. */
  public static boolean isSpace(char c) {
    return c <= ' '
        ? c == ' ' || Character.isWhitespace(c)
        : c >= '\u0085' && (c == '\u0085' || c == '\uFEFF' || Character.isSpaceChar(c));
  }

  /** Counts what white space separates. In a script with no spaces, two letters count as a word. */
  public static int count(String text) {
    int count = 0;
    int unspaced = 0;
    boolean inside = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean word = !isSpace(c);
      if (isUnspaced(c)) {
        count += unspaced++ % 2 == 0 ? 1 : 0;
      } else if (word && !inside) {
        count++;
      }
      inside = word;
    }
    return count;
  }

  private static boolean isUnspaced(int c) {
    return c >= '\u0E00'
        && Character.isLetter(c)
        && UNSPACED.contains(Character.UnicodeScript.of(c));
  }

  /** Strips a text, and makes each run of white space in it one space. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder(text.length());
    boolean gap = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isSpace(c)) {
        gap = !line.isEmpty();
      } else {
        if (gap) {
          line.append(' ');
        }
        line.append(c);
        gap = false;
      }
    }
    return line.toString();
  }

  /**
   * Finds the runs of letters and digits, or each letter of a script with no spaces, with their
   * combining marks.
   */
  public static List<Span> spans(String text) {
    List<Span> spans = new ArrayList<>();
    for (int begin = start(text, 0); begin < text.length(); ) {
      int end = end(text, begin);
      spans.add(new Span(begin, end));
      begin = start(text, end);
    }
    return spans;
  }

  /** Returns the words that {@link #spans} finds, each {@linkplain #fold folded}. */
  public static List<String> folded(String text) {
    List<String> words = new ArrayList<>(text.length() / 4);
    for (int begin = start(text, 0); begin < text.length(); ) {
      int end = end(text, begin);
      words.add(fold(text.substring(begin, end)));
      begin = start(text, end);
    }
    return words;
  }

  /**
   * Returns the distinct stems of a text's content words, in order. The caller may change the set.
   */
  public static Set<String> contentStems(String text, Language language) {
    return new LinkedHashSet<>(stemOfEachContentWord(text, language));
  }

  /** As {@link #contentStems}, with the repeats. */
  public static List<String> stemOfEachContentWord(String text, Language language) {
    return folded(text).stream()
        .filter(word -> !language.isStopWord(word))
        .map(language::stem)
        .toList();
  }

  /** Whether a text has a letter or a digit. */
  public static boolean anyIn(String text) {
    return start(text, 0) < text.length();
  }

  /** Lower-cases a word and composes its accents. */
  public static String fold(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    for (int i = 0; i < lower.length(); i++) {
      if (lower.charAt(i) >= '\u0300') {
        return Normalizer.normalize(lower, Normalizer.Form.NFC);
      }
    }
    return lower;
  }

  private static int start(String text, int from) {
    int at = from;
    while (at < text.length() && !Character.isLetterOrDigit(text.codePointAt(at))) {
      at++;
    }
    return at;
  }

  private static int end(String text, int begin) {
    int first = text.codePointAt(begin);
    boolean single = isUnspaced(first);
    int at = begin + Character.charCount(first);
    while (at < text.length()) {
      int c = text.codePointAt(at);
      if ((single || !Character.isLetterOrDigit(c) || isUnspaced(c)) && !isMark(c)) {
        break;
      }
      at += Character.charCount(c);
    }
    return at;
  }

  private static boolean isMark(int c) {
    if (c < '\u0300') {
      return false;
    }
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }
}
