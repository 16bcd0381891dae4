package org.dkpro.reward.claim.internal.reading;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.text.internal.CitationMarks;
import org.dkpro.reward.text.internal.Words;

/** Takes out of a sentence what a reader skips and a model would stumble on. */
final class PlainText {
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cf}\\p{So}&&[^°©®№▃\\uFFFD]]|\\uFE0F");
  private static final String TARGET =
      "\\((?:https?://|www\\.|[/#.])[^()\\s]{0,2000}(?:\\([^()\\s]{0,200}\\))?[^()]{0,200}\\)";

  /** A link in brackets of its own, or a numbered one, cites a source. */
  private static final Pattern CITATION =
      Pattern.compile(
          " ?\\( ?(?:\\[[^\\[\\]]{0,200}\\]"
              + TARGET
              + "[,; ]{0,2}){1,8}\\)"
              + "| ?(?:"
              + CitationMarks.MARK
              + "|\\[pp?[.:]? ?"
              + CitationMarks.NUMBERS
              + "\\])(?:"
              + TARGET
              + ")?"
              + "| ?\\[(?:source|link|citation needed)\\](?:"
              + TARGET
              + ")?"
              + "| ?【[^【】]{0,80}】"
              + "| ?[(\\[](?:sources?: [^()\\[\\]]{1,80}|(?:see )?(?:pp?\\.|pages?|para\\.|paragraph|section|clause|§) ?\\d[\\d.,– -]{0,12})[)\\]]"
              + "|(?<!\\]) ?[(<](?:see |source: )?https?://[^\\s()<>]{1,2000}[)>]"
              + "|(?<=[.,;:])(?<!\\d[.,])[⁰¹²³⁴-⁹]{1,3}|<sup>\\[?\\d{1,3}\\]?</sup>(?<=\\D<sup>.{1,5}</sup>)",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern LINK = Pattern.compile("!?\\[([^\\[\\]]{0,200})\\]" + TARGET);

  /** Each citation and link has one of these, and most sentences have none. */
  private static final String OPENINGS = "([【<⁰¹²³⁴⁵⁶⁷⁸⁹";

  private static final Pattern MARKUP =
      Pattern.compile(
          "\\*\\*|__|`|^>+ ?|^\\[[ xX]\\] |(?<![\\p{L}\\p{N}])[*_](?=[\\p{L}\\p{N}$£€])|(?<=[\\p{L}\\p{N}.%:])[*_](?![\\p{L}\\p{N}])"
              + "|</?(?:b|i|u|em|strong|p|li|ul|ol|br|summary|answer) ?/?>|\\{[a-z]{3,12}\\}");
  private static final Pattern BELOW = Pattern.compile("<(?!3(?![\\d.,%]| [a-z])) ?(?=[$£€]?\\d)");
  private static final Pattern ABOVE = Pattern.compile("(?<![-=])> ?(?=[$£€]?\\d)");
  private static final Pattern SPACE_BEFORE_MARK =
      Pattern.compile(
          " (?=[.,;:!?](?: |$))| (?=' ?(?:s|t|re|ve|ll|d|m)\\b)|(?<= ') (?=(?:s|t|re|ve|ll|d|m)\\b)");

  private static final Pattern SECOND_STOP = Pattern.compile("(?<=[^ .][.!?]) \\.$");

  private PlainText() {}

  static String of(String sentence) {
    String text =
        INVISIBLE.matcher(Normalizer.normalize(sentence, Normalizer.Form.NFC)).replaceAll("");
    if (StringUtils.containsAny(text, OPENINGS)) {
      text = LINK.matcher(CITATION.matcher(text).replaceAll("")).replaceAll("$1");
    }
    text =
        ABOVE
            .matcher(
                BELOW
                    .matcher(MARKUP.matcher(text.replace("\\$", "$")).replaceAll(""))
                    .replaceAll(" less than "))
            .replaceAll(" more than ");
    text = text.replace("≤", " at most ").replace("≥", " at least ").replace('−', '-');
    text = text.replace('’', '\'').replace('‘', '\'').replace('“', '"').replace('”', '"');
    return SPACE_BEFORE_MARK
        .matcher(Words.oneLine(SECOND_STOP.matcher(text).replaceAll("")))
        .replaceAll("");
  }
}
