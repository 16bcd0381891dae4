package org.dkpro.reward.claim.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.WordList;

/**
 * Finds what a sentence asserts about the world, apart from talk about the summary itself: "Here
 * are the key points:", "The article says that", or a label in bold.
 */
final class Framing {
  private static final Pattern INTRODUCTION =
      Pattern.compile(
          "(?:here|below)\\b[^:]{0,40}\\b(?:summary|points|takeaways|overview)\\b[^:]{0,80}:\\**",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern LEAD_IN =
      Pattern.compile(
          "\\*\\*[^*]{1,40}(?::\\*\\*|\\*\\* ?[:–—-]) ?"
              + "|(?:in (?:summary|short|brief)|overall|according to the (?:article|text)), "
              + "|(?:the|this) (?:article|text|passage|piece|story) "
              + "(?:also )?(?:says|states|reports|notes|explains|describes|adds) (?:that|how) ",
          Pattern.CASE_INSENSITIVE);

  private Framing() {}

  /** Returns the part of a sentence that makes a claim, which may be empty. */
  static String claim(String sentence, Language language) {
    int colon = sentence.indexOf(':');
    if (isMeta(sentence, language) || INTRODUCTION.matcher(sentence).matches()) {
      return "";
    }
    String rest =
        colon > 0 && isMeta(sentence.substring(0, colon), language)
            ? sentence.substring(colon + 1)
            : sentence;
    Matcher leadIn = LEAD_IN.matcher(rest.strip());
    return (leadIn.lookingAt() ? leadIn.replaceFirst("") : rest).replace("**", "").strip();
  }

  private static boolean isMeta(String text, Language language) {
    List<String> words = Words.folded(text);
    return words.stream().anyMatch(word -> WordList.SUMMARY_TERMS.has(language, word))
        && words.stream()
            .allMatch(
                word ->
                    language.isStopWord(word)
                        || WordList.SUMMARY_TERMS.has(language, word)
                        || WordList.SUMMARY_FILLERS.has(language, word));
  }
}
