package org.dkpro.reward.claim.internal.lexical;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.NgramIndex;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.claim.internal.CheckedDocument;
import org.dkpro.reward.claim.internal.exact.NameCheck;
import org.dkpro.reward.claim.internal.exact.QuantityCheck;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.internal.WordList;
import org.dkpro.reward.text.quantity.internal.Quantity;

/**
 * Checks a claim's numbers and names where no model reads it. It therefore doubts more than the
 * exact checks do: any that the document lacks, and any that stands where the claim's source has
 * another.
 */
final class MentionChecker {
  /** Names that agree this far are taken as one, as "Britain" and "British" are. */
  private static final int SHARED_PREFIX = 4;

  private static final int LONGEST_ACRONYM = 5;
  private static final Pattern ACRONYM =
      Pattern.compile("\\b(?:\\p{Lu}{2,5}\\b|(?:\\p{L}\\.){2,5})");

  /** The words around a mention that must agree for another in their midst to compete with it. */
  private static final int CONTEXT = 3;

  private static final int MOST_PLACES = 64;

  /** A quantity, and the words from {@code first} to before {@code end} that state it. */
  private record Numeral(Quantity quantity, int first, int end) {}

  private final DocumentIndex index;
  private final QuantityCheck quantities;
  private final NameCheck names;
  private final Set<String> prefixes = new HashSet<>();

  /** The initials of each few words that start on a name. */
  private final Set<String> initials = new HashSet<>();

  /** The words that are written as acronyms, such as "NHS" and "U.S.". */
  private final Set<String> acronyms = new HashSet<>();

  MentionChecker(CheckedDocument document) {
    index = document.index();
    quantities = document.quantities();
    names = document.names();
    for (int i = 0; i < index.size(); i++) {
      TokenizedSentence sentence = index.tokens(i);

      for (int word = 0; word < sentence.size(); word++) {
        if (sentence.couldBeName(word)) {
          prefixes.add(prefix(sentence.words()[word]));
        }
        initials.addAll(initials(sentence, word, sentence.size()));
      }
      ACRONYM
          .matcher(sentence.text())
          .results()
          .forEach(match -> acronyms.add(Words.fold(match.group().replace(".", ""))));
    }
  }

  /** Returns the unsupported mentions in order, with spans in the claim's text. */
  List<Mention> unsupported(TokenizedSentence claim, int[] sources) {
    List<Mention> found = new ArrayList<>();
    QuantityCheck.Stated stated = quantities.read(claim.text(), claim.language());
    List<Integer> passage = Arrays.stream(sources).boxed().toList();
    Numeral last = null;
    for (Numeral numeral : numerals(claim, stated)) {
      boolean strangePair = last != null && isStrangePair(last, numeral, claim);
      last = numeral;
      if (strangePair
          || !isSupported(numeral, claim, sources)
          || quantities.misuses(numeral.quantity, stated, passage)) {
        found.add(new Mention(Mention.Kind.NUMBER, numeral.quantity.span()));
      }
    }
    for (int first = 0, end = 1; first < claim.size(); first = end++) {
      if (!claim.couldBeName(first)) {
        continue;
      }
      while (!claim.pausesBefore(end) && claim.couldBeName(end)) {
        end++;
      }
      int[] wrong = wrongWords(claim, first, end, sources);
      if (wrong.length > 0) {
        int begin = claim.spans().get(wrong[0]).begin();
        Span span = new Span(begin, claim.spans().get(wrong[wrong.length - 1]).end());
        found.add(new Mention(Mention.Kind.NAME, span));
      }
    }
    if (found.stream().noneMatch(mention -> mention.kind() == Mention.Kind.NAME)) {
      names.veto(claim.text(), claim.language()).ifPresent(no -> found.addAll(no.unsupported()));
    }
    found.sort(Comparator.comparingInt(mention -> mention.span().begin()));
    return found;
  }

  private static List<Numeral> numerals(TokenizedSentence sentence, QuantityCheck.Stated stated) {
    List<Numeral> numerals = new ArrayList<>();
    int first = 0;
    for (Quantity quantity : stated.quantities()) {
      while (sentence.spans().get(first).end() <= quantity.span().begin()) {
        first++;
      }
      int end = first + 1;
      while (end < sentence.size() && sentence.spans().get(end).begin() < quantity.span().end()) {
        end++;
      }
      numerals.add(new Numeral(quantity, first, end));
    }
    return numerals;
  }

  private boolean isSupported(Numeral numeral, TokenizedSentence claim, int[] sources) {
    if (!isNearItsWords(numeral, claim, sources)) {
      return false;
    }
    TokenizedSentence source = index.tokens(sources[0]);
    int own = ownAgreement(claim, numeral.first, numeral.end);
    int competing = 0;
    for (Numeral other : numerals(source, quantities.read(source.text(), source.language()))) {
      int agreement = agreement(claim, numeral.first, numeral.end, source, other.first, other.end);
      if (other.quantity.supports(numeral.quantity)) {
        own = Math.max(own, agreement);
      } else {
        competing = Math.max(competing, agreement);
      }
    }
    return competing < CONTEXT || own >= competing - 1;
  }

  /**
   * Whether a number is in a source, or in a sentence with a word that the claim puts beside it.
   */
  private boolean isNearItsWords(Numeral numeral, TokenizedSentence claim, int[] sources) {
    int[] holders = quantities.holding(numeral.quantity);
    IntPredicate holds = sentence -> Arrays.binarySearch(holders, sentence) >= 0;
    NgramIndex words = index.words();
    return Arrays.stream(sources).anyMatch(holds)
        || IntStream.range(
                Math.max(0, numeral.first - CONTEXT), Math.min(claim.size(), numeral.end + CONTEXT))
            .filter(i -> claim.content()[i] && (i < numeral.first || i >= numeral.end))
            .anyMatch(
                i -> {
                  int id = words.id(claim.stems()[i]);
                  // The shorter list is walked, since either may be most of the document.
                  return holders.length < words.count(id)
                      ? Arrays.stream(holders)
                          .anyMatch(sentence -> words.occursIn(claim.stems()[i], sentence))
                      : IntStream.range(0, words.count(id))
                          .map(k -> words.sentence(id, k))
                          .anyMatch(holds);
                });
  }

  /** Returns the words of a run of names that are unsupported. */
  private int[] wrongWords(TokenizedSentence claim, int first, int end, int[] sources) {
    int[] run = IntStream.range(first, end).toArray();
    if (Arrays.stream(run).noneMatch(i -> index.words().contains(claim.stems()[i]))) {
      boolean invented =
          Arrays.stream(run).anyMatch(i -> isUnknownName(claim, i))
              && Collections.disjoint(acronyms, initials(claim, first, end));
      return invented ? Arrays.stream(run).filter(claim::passesForName).toArray() : new int[0];
    }
    return Arrays.stream(run).anyMatch(claim::passesForName)
            && standsForAnother(claim, first, end, index.tokens(sources[0]))
        ? run
        : Arrays.stream(run).filter(i -> isUnknownName(claim, i)).toArray();
  }

  /** Whether two numbers are joined as a score or range, and no one sentence has both. */
  private boolean isStrangePair(Numeral first, Numeral second, TokenizedSentence claim) {
    if (first.end != second.first || !claim.gap(second.first).matches("[-–]")) {
      return false;
    }
    int[] holders = quantities.holding(first.quantity);
    return holders.length > 0
        && Arrays.stream(quantities.holding(second.quantity))
            .noneMatch(sentence -> Arrays.binarySearch(holders, sentence) >= 0);
  }

  private boolean isUnknownName(TokenizedSentence claim, int i) {
    return claim.isName(i)
        && !claim.is(WordList.COMMON_CAPITALS, i)
        && !index.words().contains(claim.stems()[i])
        && !prefixes.contains(prefix(claim.words()[i]))
        && !(initials.contains(claim.words()[i])
            && ACRONYM.matcher(claim.spans().get(i).of(claim.text())).matches());
  }

  private boolean standsForAnother(
      TokenizedSentence claim, int first, int end, TokenizedSentence source) {
    int competing = 0;
    for (int from = 0, to = 1; from < source.size(); from = to++) {
      if (source.passesForName(from)) {
        while (!source.pausesBefore(to) && source.passesForName(to)) {
          to++;
        }
        if (!sharesWord(claim, first, end, source, from, to)) {
          competing = Math.max(competing, agreement(claim, first, end, source, from, to));
        }
      }
    }
    return competing >= CONTEXT && ownAgreement(claim, first, end) < competing - 1;
  }

  private static boolean sharesWord(
      TokenizedSentence a, int first, int end, TokenizedSentence b, int from, int to) {
    return Arrays.stream(a.stems(), first, end)
        .anyMatch(stem -> Arrays.stream(b.stems(), from, to).anyMatch(other -> other == stem));
  }

  /** Returns the most words of context that the document anywhere gives the mention itself. */
  private int ownAgreement(TokenizedSentence claim, int first, int end) {
    int best = 0;
    for (int word = first; word < end; word++) {
      int id = index.words().id(claim.stems()[word]);
      for (int k = 0; k < Math.min(MOST_PLACES, index.words().count(id)); k++) {
        int at = index.words().offset(id, k);
        TokenizedSentence place = index.tokens(index.words().sentence(id, k));
        best =
            Math.max(best, agreement(claim, first, end, place, at - word + first, at - word + end));
      }
    }
    return best;
  }

  /** Counts the words that agree just before and just after a stretch of each sentence. */
  private static int agreement(
      TokenizedSentence a, int first, int end, TokenizedSentence b, int from, int to) {
    int before = 0;
    while (before < CONTEXT + 1 && agree(a, first - 1 - before, b, from - 1 - before)) {
      before++;
    }
    int after = 0;
    while (after < CONTEXT + 1 && agree(a, end + after, b, to + after)) {
      after++;
    }
    return before + after;
  }

  private static boolean agree(TokenizedSentence a, int i, TokenizedSentence b, int j) {
    return i >= 0 && j >= 0 && i < a.size() && j < b.size() && a.stems()[i] == b.stems()[j];
  }

  /** Returns the initials of the two or more words from this one, less "of" and the like. */
  private static List<String> initials(TokenizedSentence sentence, int first, int end) {
    List<String> found = new ArrayList<>();
    StringBuilder letters = new StringBuilder();
    boolean opens = sentence.couldBeName(first) || sentence.words()[first].length() == 1;
    for (int i = first; opens && i < Math.min(end, first + LONGEST_ACRONYM); i++) {
      if (sentence.content()[i] || sentence.words()[i].length() == 1) {
        letters.append(sentence.words()[i].charAt(0));
        if (letters.length() > 1) {
          found.add(letters.toString());
        }
      }
    }
    return found;
  }

  private static String prefix(String word) {
    return word.substring(0, Math.min(SHARED_PREFIX, word.length()));
  }
}
