package org.dkpro.reward.text.internal;

/** What the edges of a sentence look like. */
public final class Phrasing {
  private Phrasing() {}

  /** Whether a sentence ends on a stop, before any closing quotation marks and brackets. */
  public static boolean hasFinalStop(String sentence) {
    int end = sentence.length();
    while (end > 0 && (isCloser(sentence.charAt(end - 1)) || sentence.charAt(end - 1) == ' ')) {
      end--;
    }
    return end > 0 && isStop(sentence.charAt(end - 1));
  }

  static boolean isStop(char c) {
    return ".!?…。！？".indexOf(c) >= 0;
  }

  static boolean isCloser(char c) {
    return "\"'”’)]»".indexOf(c) >= 0;
  }
}
