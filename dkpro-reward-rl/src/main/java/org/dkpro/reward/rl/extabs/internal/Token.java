package org.dkpro.reward.rl.extabs.internal;

import java.util.ArrayList;
import java.util.List;
import org.dkpro.reward.text.internal.Words;

/**
 * What the abstractor copies: a word, or a mark at a word's edge. Marks inside a word stay there,
 * so that "U.S.", "$1.5m" and "didn't" are kept or dropped whole.
 *
 * @param text as the source spells it
 * @param key folded, with all quotation marks alike
 * @param spaced whether a space comes before it
 */
record Token(String text, String key, boolean spaced) {
  static final String QUOTE = "\"";
  private static final String QUOTES = "\"'“”‘’«»";
  private static final String OPENERS = "\"'“‘«([";
  private static final String CLOSERS = "\"'”’»)],;:";
  private static final String STOPS = ".!?";

  /** Cuts a sentence into tokens which, each after its space if it has one, spell it again. */
  static List<Token> split(String sentence) {
    List<Token> tokens = new ArrayList<>();
    String[] chunks = Words.oneLine(sentence).split(" ", -1);
    for (int c = 0; c < chunks.length; c++) {
      String chunk = chunks[c];
      String closers = c == chunks.length - 1 ? CLOSERS + STOPS : CLOSERS;
      int begin = 0;
      while (begin < chunk.length() && OPENERS.indexOf(chunk.charAt(begin)) >= 0) {
        begin++;
      }
      int end = chunk.length();
      while (end > begin && closers.indexOf(chunk.charAt(end - 1)) >= 0) {
        end--;
      }
      for (int at = 0; at < chunk.length(); ) {
        int next = at == begin && end > begin ? end : at + 1;
        tokens.add(of(chunk.substring(at, next), at == 0 && c > 0));
        at = next;
      }
    }
    return tokens;
  }

  static Token of(String text, boolean spaced) {
    return new Token(
        text, isOneOf(text, QUOTES) ? QUOTE : Words.fold(text).replace('’', '\''), spaced);
  }

  boolean isWord() {
    return Words.anyIn(key);
  }

  boolean isStop() {
    return isOneOf(text, STOPS);
  }

  boolean isCapitalised() {
    return Character.isUpperCase(text.codePointAt(0));
  }

  private static boolean isOneOf(String text, String marks) {
    return text.length() == 1 && marks.contains(text);
  }
}
