package org.dkpro.reward.claim.internal.exact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.claim.ClaimCheck;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.claim.internal.reading.Statements;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;

/**
 * Compares the names of claims with a document's. Only capitals tell a name, so a text without them
 * is left to the model. So is German, whose nouns have capitals, a language with no rules, whose
 * names may inflect, and a translation, which respells them.
 */
public final class NameCheck {
  /** Shorter names that differ in a letter are different names, which the model tells apart. */
  private static final int SHORTEST_MISSPELT = 5;

  private final Statements document;

  /** The first statement with each word, in any case. */
  private final Map<String, Integer> words = new HashMap<>();

  private final Set<String> stems = new HashSet<>();
  private final Set<String> pairs = new HashSet<>();

  /** The names, each under the spellings that lack one of its letters, and under its own. */
  private final Map<String, String> byNearSpelling = new HashMap<>();

  // The first and last words of names that have just two.
  private final Set<String> givenNames = new HashSet<>();
  private final Set<String> surnames = new HashSet<>();

  private final Set<String> lowerCase = new HashSet<>();

  private final boolean applies;

  public NameCheck(Statements document) {
    this.document = document;
    applies = document.language().hasRules() && document.language() != Language.GERMAN;
    for (int i = 0; applies && i < document.size(); i++) {
      String text = document.text(i);
      List<String> folded = Words.folded(text);
      List<String> bare = folded.stream().map(StringUtils::stripAccents).toList();
      List<Span> spans = Words.spans(text);
      for (int k = 0; k < folded.size(); k++) {
        if (words.putIfAbsent(bare.get(k), i) == null) {
          stems.add(document.language().stem(folded.get(k)));
        }
        if (Character.isLowerCase(text.charAt(spans.get(k).begin()))) {
          lowerCase.add(bare.get(k));
        }
        for (int next = k + 1; next < Math.min(folded.size(), k + 4); next++) {
          pairs.add(bare.get(k) + " " + bare.get(next));
        }
      }
      for (List<Span> name : names(text, document.language())) {
        List<String> parts = name.stream().map(span -> bare(span.of(text))).toList();
        parts.forEach(
            part -> nearSpellings(part).forEach(near -> byNearSpelling.putIfAbsent(near, part)));
        if (parts.size() >= 2) {
          givenNames.add(parts.get(parts.size() - 2));
          surnames.add(parts.get(parts.size() - 1));
        }
      }
    }
  }

  /** Fails a claim with a name that is misspelt, or made of two people's names. */
  public Optional<ClaimCheck> veto(String claim, Language language) {
    Map<Mention, Integer> meantIn = new LinkedHashMap<>();
    for (List<Span> name : names(claim, language)) {
      List<String> parts = name.stream().map(span -> bare(span.of(claim))).toList();
      OptionalInt source =
          parts.stream()
              .flatMap(part -> misspelling(part).stream())
              .mapToInt(meant -> words.getOrDefault(meant, -1))
              .findFirst();
      if (parts.size() == 2 && isMixed(parts.get(0), parts.get(1))) {
        source = OptionalInt.of(words.getOrDefault(parts.get(0), -1));
      }
      source.ifPresent(statement -> meantIn.put(mention(name), statement));
    }
    List<Mention> wrong = List.copyOf(meantIn.keySet());
    return meantIn.values().stream()
        .findFirst()
        .map(first -> new ClaimCheck(Verdict.CONTRADICTED, 0, List.of(first), wrong));
  }

  private boolean isMixed(String given, String surname) {
    return givenNames.contains(given)
        && surnames.contains(surname)
        && !surnames.contains(given)
        && !lowerCase.contains(given)
        && !lowerCase.contains(surname)
        && !pairs.contains(given + " " + surname)
        && !pairs.contains(surname + " " + given);
  }

  /** Returns the name that differs from an unknown word by a letter, other than its last. */
  private Optional<String> misspelling(String word) {
    if (words.containsKey(word) || stems.contains(document.language().stem(word))) {
      return Optional.empty();
    }
    return nearSpellings(word)
        .flatMap(near -> Stream.ofNullable(byNearSpelling.get(near)))
        .filter(
            name ->
                !lowerCase.contains(name)
                    && name.charAt(0) == word.charAt(0)
                    && name.endsWith(word.substring(word.length() - 1)))
        .findFirst();
  }

  private static Stream<String> nearSpellings(String word) {
    return word.length() < SHORTEST_MISSPELT || word.length() > 30
        ? Stream.empty()
        : Stream.concat(
            Stream.of(word),
            IntStream.range(0, word.length())
                .mapToObj(i -> word.substring(0, i) + word.substring(i + 1)));
  }

  /** Returns each run of capitalised content words. */
  private List<List<Span>> names(String text, Language language) {
    List<List<Span>> names = new ArrayList<>();
    int lastEnd = -2;
    for (Span span : Words.spans(text)) {
      if (applies
          && language == document.language()
          && span.length() > 1
          && Character.isUpperCase(text.charAt(span.begin()))
          && !document.language().isStopWord(Words.fold(span.of(text)))) {
        if (span.begin() != lastEnd + 1 || text.charAt(lastEnd) != ' ') {
          names.add(new ArrayList<>());
        }
        names.get(names.size() - 1).add(span);
        lastEnd = span.end();
      }
    }
    return names;
  }

  private static Mention mention(List<Span> name) {
    return new Mention(
        Mention.Kind.NAME, new Span(name.get(0).begin(), name.get(name.size() - 1).end()));
  }

  private static String bare(String word) {
    return StringUtils.stripAccents(Words.fold(word));
  }
}
