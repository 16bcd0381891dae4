package org.dkpro.reward.reward.grounded.internal;

import java.util.Set;
import org.dkpro.reward.text.internal.Words;

/** The marks on a sentence's surface that show how it stands to the text around it. */
final class Cues {
  private static final Set<String> PRONOUNS = set("he she they his her their him them these those");
  private static final Set<String> POINTERS = set("it this that its both such neither another");
  private static final Set<String> CONNECTIVES =
      set(
          "but and however also so yet meanwhile instead then still moreover furthermore"
              + " nevertheless nonetheless besides therefore thus or nor plus likewise otherwise");
  private static final Set<String> FIRST_PERSON = set("i we my our me you your");
  private static final Set<String> PHOTO_WORDS =
      set("left right above below centre center inset top bottom pictured l r");
  private static final Set<String> SHOWING = set("shown seen");
  private static final Set<String> SPEECH = set("said says added adds told wrote asked explained");
  private static final int LONGEST_CAPTION_LABEL = 4;
  private static final int PRONOUN_REACH = 4;

  private Cues() {}

  /** Whether it opens on a pronoun or a connective, and so needs the sentence before it. */
  static boolean leansBack(Wording sentence) {
    if (sentence.size() == 0) {
      return false;
    }
    if (POINTERS.contains(sentence.words[0]) || CONNECTIVES.contains(sentence.words[0])) {
      return true;
    }
    for (int i = 0; i < Math.min(PRONOUN_REACH, sentence.size()); i++) {
      if (PRONOUNS.contains(sentence.words[i])) {
        return i == 0 || sentence.pausesBefore(i) || !sentence.content[i - 1];
      }
      if (sentence.couldBeName(i) || sentence.words[i].equals("the")) {
        break;
      }
    }
    return false;
  }

  /** Whether it says "I", "we" or "you". */
  static boolean isPersonal(Wording sentence) {
    return hasAny(sentence, FIRST_PERSON);
  }

  /** Whether it is someone's words with no speaker named, or only part of a quotation. */
  static boolean isLooseQuote(Wording sentence) {
    return quotationMarks(sentence) % 2 == 1 || (isPersonal(sentence) && !hasAny(sentence, SPEECH));
  }

  /** Counts quotation marks, but not the apostrophes in words or after a plural. */
  static int quotationMarks(Wording sentence) {
    int marks = 0;
    for (int i = 0; i <= sentence.size(); i++) {
      String gap = sentence.gap(i);
      boolean apostrophe =
          i > 0
              && i < sentence.size()
              && (gap.length() == 1 || (marks % 2 == 0 && endsPlural(sentence.words[i - 1], gap)));
      for (int at = 0; at < gap.length(); at++) {
        char c = gap.charAt(at);
        marks += "\"“”".indexOf(c) >= 0 || (!apostrophe && "'‘’`".indexOf(c) >= 0) ? 1 : 0;
      }
    }
    return marks;
  }

  /** Whether it points at a picture, as in "(left)". */
  static boolean pointsAtPicture(Wording sentence) {
    for (int i = 0; i < sentence.size(); i++) {
      if (sentence.words[i].equals("pictured")
          || (i > 0 && sentence.words[i].equals("here") && SHOWING.contains(sentence.words[i - 1]))
          || (PHOTO_WORDS.contains(sentence.words[i])
              && i + 1 < sentence.size()
              && ((sentence.gap(i).contains(",") && sentence.gap(i + 1).contains(","))
                  || sentence.gap(i + 1).contains(")")))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it opens as captions do, with a few words and a colon. */
  static boolean hasLabel(Wording sentence) {
    for (int i = 1; i <= Math.min(LONGEST_CAPTION_LABEL, sentence.size() - 1); i++) {
      if (sentence.gap(i).startsWith(": ")) {
        return !SPEECH.contains(sentence.words[i - 1]);
      }
    }
    return false;
  }

  private static boolean hasAny(Wording sentence, Set<String> words) {
    for (String word : sentence.words) {
      if (words.contains(word)) {
        return true;
      }
    }
    return false;
  }

  private static boolean endsPlural(String word, String gap) {
    return word.endsWith("s") && (gap.equals("' ") || gap.equals("’ "));
  }

  static Set<String> set(String words) {
    return Set.copyOf(Words.folded(words));
  }
}
