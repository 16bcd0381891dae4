package org.dkpro.reward.text.language.internal;

import java.util.List;
import java.util.Set;
import org.dkpro.reward.text.internal.Words;

/** Spots text that the English models cannot read. */
public final class English {
  /** Frequent in English, and no frequent word of a neighbouring language. */
  private static final Set<String> MARKERS =
      Set.copyOf(
          Words.folded(
              """
              the and that with from this these they their you your which who have has had were are
              been would should could not but his she its it at by or about after said
              """));

  private static final int SAMPLE_CHARACTERS = 5_000;
  private static final int FEWEST_WORDS = 25;

  /** English news has about one marker in five words. */
  private static final double LOWEST_SHARE = 0.03;

  private English() {}

  /**
   * Whether a text is mostly in another script, or long enough to tell and has next to no markers.
   */
  public static boolean isPlainlyNot(String text) {
    String sample = text.substring(0, Math.min(text.length(), SAMPLE_CHARACTERS));
    int letters = 0;
    int latin = 0;
    for (int at = 0; at < sample.length(); at++) {
      int c = sample.codePointAt(at);
      if (Character.isLetter(c)) {
        letters++;
        latin += c < 128 || isLatin(c) ? 1 : 0;
      }
    }
    if (2 * latin < letters) {
      return true;
    }
    List<String> words = Words.folded(sample);
    int size = words.size();
    words.retainAll(MARKERS);
    return size >= FEWEST_WORDS && words.size() < LOWEST_SHARE * size;
  }

  private static boolean isLatin(int letter) {
    return Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
  }
}
