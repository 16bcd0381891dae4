package org.dkpro.reward.text.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.WordList;

/** Takes the hesitations, false starts and notes on noises out of a spoken sentence. */
final class Disfluencies {
  private static final int LONGEST_FALSE_START = 4;

  private static final Pattern NOISE =
      Pattern.compile(
          "\\{[a-z]{3,12}\\}|[\\[(<](?i:inaudible|crosstalk|laugh\\w{0,4}|applause|music|pause|unintelligible|silence|cough\\w{0,3})[\\d: ]{0,10}[\\])>]");
  private static final Pattern LOOSE_MARK =
      Pattern.compile(" (?=[,.?!](?: |$)|(?:n't|'(?:s|t|re|ve|ll|d|m))\\b)");

  private final Language language;
  private final List<String> kept = new ArrayList<>();

  /** The words of each kept token, in lower case. */
  private final List<String> keys = new ArrayList<>();

  private boolean found;

  private Disfluencies(String words, Language language) {
    this.language = language;
    boolean hesitated = false;
    for (String token :
        StringUtils.split(
            LOOSE_MARK.matcher(Words.oneLine(NOISE.matcher(words).replaceAll(" "))).replaceAll(""),
            ' ')) {
      List<String> parts = Words.folded(token);
      boolean filler = isFiller(token, parts);
      if (filler) {
        found = true;
        dropCommaBefore(token);
      } else if (!parts.isEmpty() || !(hesitated || kept.isEmpty())) {
        kept.add(token);
        keys.add(String.join(" ", parts));
        dropFalseStart();
      }
      hesitated = filler;
    }
  }

  /**
   * Returns a sentence without them.
   *
   * @param verbatim whether it is from a verbatim transcript. Any other is left as it is unless it
   *     plainly hesitates or breaks off, since a writer may mean to repeat a word.
   */
  static String remove(String words, Language language, boolean verbatim) {
    Disfluencies read = new Disfluencies(words, language);
    if (!verbatim && !read.found) {
      return words;
    }
    String text = StringUtils.stripEnd(String.join(" ", read.kept), ", ");
    boolean lostStop = Phrasing.hasFinalStop(words) && !Phrasing.hasFinalStop(text);
    return (words.isEmpty() || Character.isLowerCase(words.charAt(0))
            ? text
            : StringUtils.capitalize(text))
        + (lostStop ? "." : "");
  }

  /** The same letters are a unit after a figure, and an abbreviation as capitals in a sentence. */
  private boolean isFiller(String token, List<String> parts) {
    if (parts.isEmpty()
        || !WordList.FILLERS.has(language, parts.get(0))
        || (parts.size() > 1 && !token.contains("-"))) {
      return false;
    }
    if (kept.isEmpty()) {
      return true;
    }
    boolean unit =
        parts.get(0).equals("mm") && Character.isDigit(last().charAt(last().length() - 1));
    return !unit && (!isCapitals(token) || isCapitals(last()));
  }

  private static boolean isCapitals(String token) {
    return token.chars().noneMatch(Character::isLowerCase);
  }

  /** "It was, um, forty" needs neither comma. */
  private void dropCommaBefore(String filler) {
    if (kept.size() > 1 && filler.endsWith(",") && language.isStopWord(keys.get(keys.size() - 1))) {
      kept.set(kept.size() - 1, StringUtils.stripEnd(last(), ","));
    }
  }

  /** Of words that are said twice in a row, keeps the second. Figures may well come twice. */
  private void dropFalseStart() {
    int size = keys.size();
    for (int length = 1; length <= Math.min(LONGEST_FALSE_START, size / 2); length++) {
      int begin = size - 2 * length;
      List<String> again = keys.subList(size - length, size);
      if (again.equals(keys.subList(begin, size - length))
          && again.stream().allMatch(key -> StringUtils.isAlphaSpace(key) && !key.isEmpty())
          && !endsClause(begin, size - length - 1)) {
        String broken = kept.get(size - length - 1);
        found |=
            Stream.of("-", "–", "—", "...", "…").anyMatch(broken::endsWith)
                || (broken.endsWith(",")
                    && language.isStopWord(StringUtils.substringBefore(keys.get(begin), " ")));
        kept.subList(begin, size - length).clear();
        keys.subList(begin, size - length).clear();
        return;
      }
    }
  }

  /** Whether these tokens may close a clause of their own, as in "If we ship it, it breaks". */
  private boolean endsClause(int first, int last) {
    return kept.get(last).endsWith(",")
        && first > 0
        && !kept.get(first - 1).endsWith(",")
        && !WordList.CONNECTIVES.has(language, keys.get(first - 1))
        && !WordList.OPEN_ENDS.has(language, keys.get(last));
  }

  private String last() {
    return kept.get(kept.size() - 1);
  }
}
