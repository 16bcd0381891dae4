package org.dkpro.reward.claim.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.internal.WordList;

/**
 * Checks a claim's numbers and names against a document. One is unsupported if the document lacks
 * it, or if it stands where the claim's source has another.
 */
public final class MentionChecker {
  /** Names that agree this far are taken as one, as "Britain" and "British" are. */
  private static final int SHARED_PREFIX = 4;

  private static final int LONGEST_ACRONYM = 5;
  private static final Pattern ACRONYM =
      Pattern.compile("\\b(?:\\p{Lu}{2,5}\\b|(?:\\p{L}\\.){2,5})");

  /** The words around a mention that must agree for another in their midst to be its rival. */
  private static final int CONTEXT = 3;

  private static final int MOST_PLACES = 64;

  private final DocumentIndex index;
  private final double[][] valuesBySentence;
  private final double[] values;
  private final Set<String> prefixes = new HashSet<>();

  /** The initials of each few words that start on a name. */
  private final Set<String> initials = new HashSet<>();

  /** The words that are written as acronyms, such as "NHS" and "U.S.". */
  private final Set<String> acronyms = new HashSet<>();

  public MentionChecker(DocumentIndex index) {
    this.index = index;
    valuesBySentence = new double[index.size()][];
    for (int i = 0; i < index.size(); i++) {
      TokenizedSentence sentence = index.tokens(i);
      valuesBySentence[i] = Quantity.valuesIn(sentence);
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
    values = Arrays.stream(valuesBySentence).flatMapToDouble(Arrays::stream).sorted().toArray();
  }

  /** Returns the unsupported mentions in order, with spans in the claim's text. */
  List<Mention> unsupported(TokenizedSentence claim, int[] sources) {
    List<Mention> found = new ArrayList<>();
    Quantity last = null;
    for (Quantity quantity : Quantity.in(claim)) {
      boolean strangePair = last != null && isStrangePair(last, quantity, claim);
      last = quantity;
      if (!quantity.isBlank(claim) && (strangePair || !isSupported(quantity, claim, sources))) {
        found.add(new Mention(Mention.Kind.NUMBER, quantity.span(claim)));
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
    found.sort(Comparator.comparingInt(mention -> mention.span().begin()));
    return found;
  }

  private boolean isSupported(Quantity quantity, TokenizedSentence claim, int[] sources) {
    if (!quantity.isAmong(values)) {
      return false;
    }
    if (sources.length == 0) {
      return true;
    }
    if (!isNearItsWords(quantity, claim, sources)) {
      return false;
    }
    TokenizedSentence source = index.tokens(sources[0]);
    int own = ownAgreement(claim, quantity.first(), quantity.end());
    int rival = 0;
    for (Quantity other : Quantity.in(source)) {
      if (quantity.isAmong(new double[] {other.value()})) {
        own =
            Math.max(
                own,
                agreement(
                    claim, quantity.first(), quantity.end(), source, other.first(), other.end()));
        continue;
      }
      rival =
          Math.max(
              rival,
              agreement(
                  claim, quantity.first(), quantity.end(), source, other.first(), other.end()));
    }
    return rival < CONTEXT || own >= rival - 1;
  }

  /**
   * Whether a number is in a source, or in a sentence with a word that the claim puts beside it.
   */
  private boolean isNearItsWords(Quantity quantity, TokenizedSentence claim, int[] sources) {
    IntStream beside =
        IntStream.range(
                Math.max(0, quantity.first() - CONTEXT),
                Math.min(claim.size(), quantity.end() + CONTEXT))
            .filter(i -> claim.content()[i] && (i < quantity.first() || i >= quantity.end()))
            .map(i -> index.words().id(claim.stems()[i]))
            .flatMap(
                id ->
                    IntStream.range(0, index.words().count(id))
                        .map(k -> index.words().sentence(id, k)));
    return IntStream.concat(Arrays.stream(sources), beside)
        .anyMatch(sentence -> quantity.isAmong(valuesBySentence[sentence]));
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
    return sources.length > 0
            && Arrays.stream(run).anyMatch(claim::passesForName)
            && standsForAnother(claim, first, end, index.tokens(sources[0]))
        ? run
        : Arrays.stream(run).filter(i -> isUnknownName(claim, i)).toArray();
  }

  /** Whether two numbers are joined as a score or range, and no one sentence has both. */
  private boolean isStrangePair(Quantity first, Quantity second, TokenizedSentence claim) {
    return first.end() == second.first()
        && claim.gap(second.first()).matches("[-–]")
        && first.value() + second.value() > 0
        && first.isAmong(values)
        && Arrays.stream(valuesBySentence)
            .noneMatch(each -> first.isAmong(each) && second.isAmong(each));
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
    int rival = 0;
    for (int from = 0, to = 1; from < source.size(); from = to++) {
      if (source.passesForName(from)) {
        while (!source.pausesBefore(to) && source.passesForName(to)) {
          to++;
        }
        if (!sharesWord(claim, first, end, source, from, to)) {
          rival = Math.max(rival, agreement(claim, first, end, source, from, to));
        }
      }
    }
    return rival >= CONTEXT && ownAgreement(claim, first, end) < rival - 1;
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
