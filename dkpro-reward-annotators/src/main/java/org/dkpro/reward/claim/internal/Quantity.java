package org.dkpro.reward.claim.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.internal.WordList;
import org.jspecify.annotations.Nullable;

/**
 * A number in a sentence, in digits or in words.
 *
 * @param first the index of its first word
 * @param end the index after its last word
 * @param bare its value without "million" and the like
 * @param hedged whether "about", "over" or the like says that it is rounded
 */
record Quantity(int first, int end, double value, double bare, boolean hedged) {
  private static final List<String> UNITS =
      Words.folded(
          "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
              + " fifteen sixteen seventeen eighteen nineteen");
  private static final List<String> TENS =
      Words.folded("twenty thirty forty fifty sixty seventy eighty ninety");
  private static final List<String> ORDINALS =
      Words.folded("first second third fourth fifth sixth seventh eighth ninth tenth");
  private static final Map<String, Double> SCALES =
      Map.of(
          "dozen",
          12.0,
          "hundred",
          1e2,
          "thousand",
          1e3,
          "k",
          1e3,
          "million",
          1e6,
          "m",
          1e6,
          "billion",
          1e9,
          "bn",
          1e9,
          "trillion",
          1e12);
  private static final Map<String, Double> PARTS =
      Map.of("half", 2.0, "third", 3.0, "quarter", 4.0, "fifth", 5.0, "tenth", 10.0);
  private static final Map<String, Double> IMPLIED =
      Map.of(
          "twice",
          2.0,
          "double",
          2.0,
          "both",
          2.0,
          "pair",
          2.0,
          "couple",
          2.0,
          "triple",
          3.0,
          "trio",
          3.0,
          "decade",
          10.0,
          "century",
          100.0,
          "fortnight",
          2.0);
  private static final Pattern DIGITS =
      Pattern.compile("(\\d{1,3}(?:, ?\\d{3}(?!\\d)){1,6}|\\d{1,18})(\\.\\d{1,18})?(\\p{L}*)");
  private static final int LONGEST_TAIL = 64;
  private static final double ROUNDING = 0.1;

  /** Finds the numbers that a sentence states. A lone "one" is too often a pronoun to count. */
  static List<Quantity> in(TokenizedSentence sentence) {
    List<Quantity> found = new ArrayList<>();
    for (int i = 0; i < sentence.size(); ) {
      Quantity quantity =
          sentence.words()[i].chars().anyMatch(Character::isDigit)
              ? digits(sentence, i)
              : spelt(sentence, i);
      if (quantity != null && !(sentence.words()[i].equals("one") && quantity.value == 1)) {
        found.add(quantity);
      }
      i = quantity == null ? i + 1 : quantity.end;
    }
    return found;
  }

  /** Returns each value that a sentence gives grounds for: "third" for 3, "half" for 50. */
  static double[] valuesIn(TokenizedSentence sentence) {
    DoubleStream.Builder values = DoubleStream.builder();
    in(sentence).forEach(quantity -> values.add(quantity.value).add(quantity.bare));
    for (String word : sentence.words()) {
      if (word.equals("one") || ORDINALS.contains(word)) {
        values.add(Math.max(1, ORDINALS.indexOf(word) + 1));
      }
      if (PARTS.containsKey(word)) {
        values.add(100 / PARTS.get(word));
      }
      Double implied = IMPLIED.getOrDefault(word, SCALES.get(word));
      if (implied != null) {
        values.add(implied);
      }
    }
    return values.build().sorted().toArray();
  }

  /** Whether one of these sorted values is this number, or rounds to it where it is hedged. */
  boolean isAmong(double[] values) {
    double slack = value * (hedged && !looksLikeYear() ? ROUNDING : value != bare ? 1e-3 : 1e-9);
    int at = Arrays.binarySearch(values, value - slack);
    at = at < 0 ? -at - 1 : at;
    return at < values.length && values[at] <= value + slack;
  }

  /** Whether it is zeros in place of digits, as in "00" or "0,000", which state no number. */
  boolean isBlank(TokenizedSentence sentence) {
    return value == 0 && !UNITS.contains(sentence.words()[first]) && span(sentence).length() > 1;
  }

  Span span(TokenizedSentence sentence) {
    return new Span(sentence.spans().get(first).begin(), sentence.spans().get(end - 1).end());
  }

  private boolean looksLikeYear() {
    return end == first + 1 && value > 1000 && value < 2100 && value % 100 != 0;
  }

  private static @Nullable Quantity digits(TokenizedSentence sentence, int first) {
    Matcher match =
        DIGITS
            .matcher(sentence.text())
            .region(
                sentence.spans().get(first).begin(),
                Math.min(
                    sentence.text().length(), sentence.spans().get(first).end() + LONGEST_TAIL));
    if (!match.find() || match.start() >= sentence.spans().get(first).end()) {
      return null;
    }
    int end = first + 1;
    while (end < sentence.size() && sentence.spans().get(end).begin() < match.end()) {
      end++;
    }
    String whole = match.group(1).replace(",", "").replace(" ", "");
    double bare = Double.parseDouble(whole + Objects.requireNonNullElse(match.group(2), ""));
    double scale = SCALES.getOrDefault(Words.fold(match.group(3)), 1.0);
    return scaled(sentence, first, end, bare, bare * scale);
  }

  private static @Nullable Quantity spelt(TokenizedSentence sentence, int first) {
    int tens = TENS.indexOf(sentence.words()[first]);
    int unit = UNITS.indexOf(sentence.words()[first]);
    if (tens < 0 && unit < 0) {
      return null;
    }
    int end = first + 1;
    String next = sentence.pausesBefore(end) ? "" : sentence.words()[end];
    Double part = PARTS.get(next.endsWith("s") ? next.substring(0, next.length() - 1) : next);
    if (part != null && unit > 0 && unit < part && (unit == 1 || next.endsWith("s"))) {
      return new Quantity(first, end + 1, 100 * unit / part, unit, true);
    }
    int value = tens < 0 ? unit : 20 + 10 * tens;
    if (tens >= 0 && UNITS.subList(1, 10).contains(next)) {
      value += UNITS.indexOf(next);
      end++;
    }
    return scaled(sentence, first, end, value, value);
  }

  private static Quantity scaled(
      TokenizedSentence sentence, int first, int end, double bare, double value) {
    while (!sentence.pausesBefore(end) && SCALES.containsKey(sentence.words()[end])) {
      value *= SCALES.getOrDefault(sentence.words()[end++], 1.0);
    }
    boolean hedged = first > 0 && sentence.is(WordList.APPROXIMATORS, first - 1);
    return new Quantity(first, end, value, bare, hedged);
  }
}
