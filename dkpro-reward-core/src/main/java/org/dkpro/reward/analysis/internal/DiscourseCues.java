package org.dkpro.reward.analysis.internal;

import java.util.stream.IntStream;
import org.dkpro.reward.text.language.internal.WordList;

/** The marks on a sentence's surface that show how it stands to the text around it. */
public final class DiscourseCues {
  private static final int LONGEST_CAPTION_LABEL = 4;
  private static final int PRONOUN_REACH = 4;
  private static final int QUESTION_REACH = 2;

  private DiscourseCues() {}

  /** Whether it opens on a pronoun or a connective, and so needs the sentence before it. */
  public static boolean leansBack(TokenizedSentence sentence) {
    if (sentence.size() == 0) {
      return false;
    }
    if (sentence.is(WordList.DEMONSTRATIVES, 0) || sentence.is(WordList.CONNECTIVES, 0)) {
      return true;
    }
    for (int i = 0; i < Math.min(PRONOUN_REACH, sentence.size()); i++) {
      if (sentence.is(WordList.PRONOUNS, i)) {
        return i == 0 || sentence.pausesBefore(i) || !sentence.content()[i - 1];
      }
      if (sentence.couldBeName(i) || sentence.words()[i].equals("the")) {
        break;
      }
    }
    return false;
  }

  /** Whether it asks for more than a yes or a no, as a request or a topic does too. */
  public static boolean isOpenQuestion(TokenizedSentence query) {
    return query.size() == 0
        || (query.content()[0] && !query.text().endsWith("?"))
        || IntStream.range(0, Math.min(QUESTION_REACH, query.size()))
            .anyMatch(i -> query.is(WordList.QUESTION_WORDS, i));
  }

  /** Whether it says "I", "we" or "you". */
  public static boolean isPersonal(TokenizedSentence sentence) {
    return hasAny(sentence, WordList.FIRST_PERSON);
  }

  /** Whether it is someone's words with no speaker named, or only part of a quotation. */
  public static boolean isLooseQuote(TokenizedSentence sentence) {
    return quotationMarks(sentence) % 2 == 1
        || (isPersonal(sentence) && !hasAny(sentence, WordList.SPEECH_VERBS));
  }

  /** Counts quotation marks, but not the apostrophes in words or after a plural. */
  public static int quotationMarks(TokenizedSentence sentence) {
    int marks = 0;
    for (int i = 0; i <= sentence.size(); i++) {
      String gap = sentence.gap(i);
      boolean apostrophe =
          i > 0
              && i < sentence.size()
              && (gap.length() == 1
                  || (marks % 2 == 0 && endsPlural(sentence.words()[i - 1], gap)));
      for (int at = 0; at < gap.length(); at++) {
        char c = gap.charAt(at);
        marks += "\"“”".indexOf(c) >= 0 || (!apostrophe && "'‘’`".indexOf(c) >= 0) ? 1 : 0;
      }
    }
    return marks;
  }

  /** Whether it points at a picture, as in "(left)". */
  public static boolean pointsAtPicture(TokenizedSentence sentence) {
    for (int i = 0; i < sentence.size(); i++) {
      if (sentence.words()[i].equals("pictured")
          || (i > 0
              && sentence.words()[i].equals("here")
              && sentence.is(WordList.PICTURE_VERBS, i - 1))
          || (sentence.is(WordList.PICTURE_PLACES, i)
              && i + 1 < sentence.size()
              && ((sentence.gap(i).contains(",") && sentence.gap(i + 1).contains(","))
                  || sentence.gap(i + 1).contains(")")))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it opens as captions do, with a few words and a colon. */
  public static boolean hasLabel(TokenizedSentence sentence) {
    for (int i = 1; i <= Math.min(LONGEST_CAPTION_LABEL, sentence.size() - 1); i++) {
      if (sentence.gap(i).startsWith(": ")) {
        return !sentence.is(WordList.SPEECH_VERBS, i - 1);
      }
    }
    return false;
  }

  private static boolean hasAny(TokenizedSentence sentence, WordList list) {
    for (int i = 0; i < sentence.size(); i++) {
      if (sentence.is(list, i)) {
        return true;
      }
    }
    return false;
  }

  private static boolean endsPlural(String word, String gap) {
    return word.endsWith("s") && (gap.equals("' ") || gap.equals("’ "));
  }
}
