package org.dkpro.reward.experiments.robustness.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;

/** The corruptions that change words inside sentences. */
final class WordEdits {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern AUXILIARY =
      Pattern.compile(
          "\\b(is|are|was|were|will|would|could|should|has|have|had)(?: not|n['’]t| never)?(?= \\p{L})",
          Pattern.CASE_INSENSITIVE);

  /** Capitalised words after a lower-case one, which only a name has reason to be. */
  private static final Pattern NAME =
      Pattern.compile("(?<=[\\p{Ll},] )\\p{Lu}\\p{Ll}{2,}(?: \\p{Lu}\\p{Ll}{2,}){0,3}\\b");

  private static final Pattern DATE =
      Pattern.compile(
          ".*(?:day|January|February|March|April|May|June|July|August|September|October|ember)\\b.*");
  private static final int FIRST_WORDS = 7;
  private static final int SHORTEST = 8;

  private WordEdits() {}

  /** A match in one of the summary's sentences. */
  private record Place(int sentence, MatchResult match) {
    void replace(List<String> summary, String with) {
      String text = summary.get(sentence);
      summary.set(sentence, text.substring(0, match.start()) + with + text.substring(match.end()));
    }
  }

  /** Changes a digit of a number that the document has too. */
  static void changeNumber(List<String> summary, Specimen specimen, Random random) {
    Set<String> stated =
        find(specimen.document().sentences(), NUMBER).stream()
            .map(place -> place.match.group())
            .collect(Collectors.toSet());
    List<Place> places =
        find(summary, NUMBER).stream()
            .filter(place -> stated.contains(place.match.group()))
            .toList();
    if (!places.isEmpty()) {
      Place place = Edits.any(places, random);
      char[] digits = place.match.group().toCharArray();
      int at = digits.length == 4 ? 3 : 0;
      digits[at] = (char) ('1' + Math.floorMod(digits[at] - '0' + random.nextInt(8), 9));
      place.replace(summary, new String(digits));
    }
  }

  /** Replaces a sentence with the first half of one of the document's and the second of another. */
  static void splice(List<String> summary, Specimen specimen, Random random) {
    List<String> usable =
        specimen.document().sentences().stream()
            .filter(sentence -> Words.count(sentence) >= SHORTEST)
            .distinct()
            .toList();
    if (usable.size() > 1) {
      int index = random.nextInt(summary.size());
      Set<String> wanted = Set.copyOf(Words.folded(summary.get(index)));
      String head =
          Collections.max(
              usable,
              Comparator.comparingLong(
                  each -> Words.folded(each).stream().distinct().filter(wanted::contains).count()));
      List<String> tail =
          words(Edits.any(usable.stream().filter(each -> !each.equals(head)).toList(), random));
      summary.set(
          index,
          edit(
              head,
              words -> {
                words.subList(middle(words, random), words.size()).clear();
                words.addAll(tail.subList(middle(tail, random), tail.size()));
              }));
    }
  }

  static void shuffle(List<String> summary, Specimen specimen, Random random) {
    summary.replaceAll(sentence -> edit(sentence, words -> Collections.shuffle(words, random)));
  }

  /** Says one to three words twice. */
  static void stutter(List<String> summary, Specimen specimen, Random random) {
    editOne(
        summary,
        random,
        words -> {
          int length = 1 + random.nextInt(3);
          int at = random.nextInt(words.size() - length);
          words.addAll(at, List.copyOf(words.subList(at, at + length)));
        });
  }

  static void keywords(List<String> summary, Specimen specimen, Random random) {
    summary.replaceAll(
        sentence ->
            edit(
                sentence,
                words -> words.removeIf(word -> Language.ENGLISH.isStopWord(Words.fold(word)))));
  }

  /** Puts "not" after an auxiliary verb, or takes it away. */
  static void negate(List<String> summary, Specimen specimen, Random random) {
    List<Place> places = find(summary, AUXILIARY);
    if (!places.isEmpty()) {
      Place place = Edits.any(places, random);
      String verb = place.match.group(1);
      place.replace(summary, verb.equals(place.match.group()) ? verb + " not" : verb);
    }
  }

  /** Exchanges a name in the summary with another from the document, which must show its case. */
  static void swapNames(List<String> summary, Specimen specimen, Random random) {
    List<String> names =
        find(specimen.document().sentences(), NAME).stream()
            .map(place -> place.match.group())
            .filter(name -> !DATE.matcher(name).matches())
            .distinct()
            .toList();
    List<String> named =
        names.stream().filter(name -> !find(summary, anyCase(name)).isEmpty()).toList();
    if (named.isEmpty()) {
      return;
    }
    String name = Edits.any(named, random);
    List<String> others =
        names.stream()
            .filter(other -> Collections.disjoint(Words.folded(other), Words.folded(name)))
            .toList();
    if (!others.isEmpty()) {
      String other = Edits.any(others, random);
      Pattern either = anyCase(name + "|" + other);
      summary.replaceAll(
          sentence ->
              either
                  .matcher(sentence)
                  .replaceAll(m -> m.group().equalsIgnoreCase(name) ? other : name));
    }
  }

  /** Stops a sentence near its middle. */
  static void cutShort(List<String> summary, Specimen specimen, Random random) {
    editOne(summary, random, words -> words.subList(middle(words, random), words.size()).clear());
  }

  /** Keeps the opening words alone of a summary that has over twice as many. */
  static void firstWords(List<String> summary, Specimen specimen, Random random) {
    List<String> words = List.of(StringUtils.split(String.join(" ", summary)));
    if (words.size() > 2 * FIRST_WORDS) {
      summary.clear();
      summary.add(String.join(" ", words.subList(0, FIRST_WORDS)));
    }
  }

  private static Pattern anyCase(String letters) {
    return Pattern.compile(
        "\\b(?:" + letters + ")\\b", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  private static List<Place> find(List<String> sentences, Pattern pattern) {
    return IntStream.range(0, sentences.size())
        .boxed()
        .flatMap(i -> pattern.matcher(sentences.get(i)).results().map(match -> new Place(i, match)))
        .toList();
  }

  private static int middle(List<String> words, Random random) {
    return words.size() / 3 + 1 + random.nextInt(words.size() / 3);
  }

  /** Edits one of the sentences that are long enough, if there is one. */
  private static void editOne(List<String> summary, Random random, Consumer<List<String>> change) {
    List<Integer> usable =
        IntStream.range(0, summary.size())
            .filter(i -> Words.count(summary.get(i)) >= SHORTEST)
            .boxed()
            .toList();
    if (!usable.isEmpty()) {
      int index = Edits.any(usable, random);
      summary.set(index, edit(summary.get(index), change));
    }
  }

  /** Edits a sentence's words. Its final stop stays at the end, so that it gives nothing away. */
  private static String edit(String sentence, Consumer<List<String>> change) {
    List<String> words = words(sentence);
    change.accept(words);
    return String.join(" ", words) + (sentence.endsWith(".") ? "." : "");
  }

  private static List<String> words(String sentence) {
    String bare = sentence.endsWith(".") ? sentence.substring(0, sentence.length() - 1) : sentence;
    return new ArrayList<>(List.of(bare.split(" ", -1)));
  }
}
