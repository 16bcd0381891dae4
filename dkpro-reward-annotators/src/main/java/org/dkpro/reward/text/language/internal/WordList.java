package org.dkpro.reward.text.language.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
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
  /** Words that mark a number as rounded. */
  APPROXIMATORS,
  /** Capitalised words that are no names that a document must have. */
  COMMON_CAPITALS,
  /** Words by which a summary speaks of itself. */
  SUMMARY_TERMS,
  /** Words that may stand beside those without making a claim. */
  SUMMARY_FILLERS;

  private static final Map<Language, Map<WordList, Set<String>>> LOADED = new ConcurrentHashMap<>();

  /** Whether a language's list holds a {@linkplain Words#fold folded} word. */
  public boolean has(Language language, String word) {
    return LOADED
        .computeIfAbsent(language, WordList::load)
        .getOrDefault(this, Set.of())
        .contains(word);
  }

  private static Map<WordList, Set<String>> load(Language language) {
    String resource = language.tag() + "/words.properties";
    Properties file = new Properties();
    try (InputStream in = WordList.class.getResourceAsStream(resource)) {
      file.load(
          new InputStreamReader(Objects.requireNonNull(in, resource), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<WordList, Set<String>> lists = new EnumMap<>(WordList.class);
    for (String key : file.stringPropertyNames()) {
      lists.put(valueOf(key), Set.copyOf(Words.folded(file.getProperty(key))));
    }
    return lists;
  }
}
