package org.dkpro.reward.text.language.internal;

import java.util.EnumMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;

/**
 * A class of words that rules look for. A language gives its own in {@code TAG/words.properties}. A
 * list that it leaves out is empty, which switches off the rules that rest on it.
 */
public enum WordList {
  /** Function words, and the pieces that {@link Words} cuts from contractions. */
  STOP_WORDS,
  /** Words whose full stop ends no sentence. */
  ABBREVIATIONS,
  /** Words whose full stop ends no sentence where a number follows. */
  ABBREVIATIONS_BEFORE_NUMBERS,
  /** Abbreviations that may also stand at a sentence's end. */
  FINAL_ABBREVIATIONS,
  /** Words that open a new sentence in speech. */
  SPOKEN_OPENERS,
  /** Sounds of hesitation. */
  FILLERS,
  /** Words of greeting, thanks and assent, and others that carry no content in speech. */
  SMALL_TALK,
  /** Words that ask for a summary, and say nothing of its subject. */
  QUERY_WORDS,
  /** Words that ask for more than a yes or a no. */
  QUESTION_WORDS,
  YES_AND_NO,
  /** Words on which a sentence can hardly end. */
  OPEN_ENDS,
  /** Pronouns of the third person, which need an antecedent. */
  PRONOUNS,
  /** Words that point back when they open a sentence. */
  DEMONSTRATIVES,
  /** Words that tie a sentence to the one before it. */
  CONNECTIVES,
  /** Pronouns for the speaker and the listener. */
  FIRST_PERSON,
  SPEECH_VERBS,
  /** Where a caption says that someone is in a picture. */
  PICTURE_PLACES,
  PICTURE_VERBS,
  /** Words that negate the next content word. */
  NEGATORS,
  /** Other words by which a paraphrase may say no. */
  NEGATIVE_WORDS,
  /** Words by which a sentence can give a negative number without its sign. */
  DECREASES,
  /** Words that open a condition. */
  CONDITIONS,
  /** Capitalised words that are no names that a document must have. */
  COMMON_CAPITALS,
  // The small words of quantities: "a" in "a million", "and" in "a hundred and two", "of" in "3rd
  // of May", "to" in "5 to 7", "th" in "4th", "in" in "in May", "o'clock", and "half".
  NUMBER_ARTICLES,
  NUMBER_JOINERS,
  NUMBER_PARTITIVES,
  RANGE_WORDS,
  ORDINAL_ENDINGS,
  BEFORE_MONTHS,
  CLOCK_WORDS,
  HALVES,
  /** Words by which a sentence points ahead to a list. */
  FORWARD_POINTERS,
  /** Words that head a part of any document, and so name no subject. */
  SECTION_NAMES;

  private static final Map<Language, Map<WordList, Set<String>>> LOADED = new ConcurrentHashMap<>();

  /** Whether a language's list holds a {@linkplain Words#fold folded} word. */
  public boolean has(Language language, String word) {
    return LOADED
        .computeIfAbsent(language, WordList::load)
        .getOrDefault(this, Set.of())
        .contains(word);
  }

  private static Map<WordList, Set<String>> load(Language language) {
    Properties file = LanguageFiles.read(language, "words");
    Map<WordList, Set<String>> lists = new EnumMap<>(WordList.class);
    for (String key : file.stringPropertyNames()) {
      lists.put(valueOf(key), Set.copyOf(Words.folded(file.getProperty(key))));
    }
    return lists;
  }
}
