package org.dkpro.reward.claim.internal.exact;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dkpro.reward.claim.ClaimCheck;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.claim.internal.exact.QuantityIndex.Placed;
import org.dkpro.reward.claim.internal.reading.Statements;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.WordList;
import org.dkpro.reward.text.quantity.internal.Quantity;
import org.dkpro.reward.text.quantity.internal.Quantity.Amount;
import org.dkpro.reward.text.quantity.internal.QuantityParser;

/** Compares the quantities of claims with a document's, by value. */
public final class QuantityCheck {
  /** A statement with this share of a clause's words is about the same thing. */
  private static final double SAME_SUBJECT = 0.6;

  private static final Pattern CLAUSE_END = Pattern.compile("[,;] | (?:and|but|while) ");

  private final Statements document;
  private final List<List<Placed>> byStatement = new ArrayList<>();
  private final QuantityIndex all = new QuantityIndex();

  public QuantityCheck(Statements document) {
    this.document = document;
    for (int i = 0; i < document.size(); i++) {
      int statement = i;
      byStatement.add(
          QuantityParser.parse(document.text(i), document.language()).stream()
              .map(quantity -> new Placed(quantity, statement))
              .toList());
      byStatement.get(i).forEach(all::add);
    }
  }

  /** A claim, and the quantities that it states. */
  public record Stated(String text, Language language, List<Quantity> quantities) {}

  /** Reads a claim. Nothing is compared unless its language and the document's have rules. */
  public Stated read(String claim, Language language) {
    return new Stated(claim, language, stated(claim, language));
  }

  private List<Quantity> stated(String claim, Language language) {
    if (!language.hasRules() || !document.language().hasRules()) {
      return List.of();
    }
    return QuantityParser.parse(claim, language).stream()
        .filter(quantity -> !(quantity instanceof Amount amount) || amount.stated())
        .toList();
  }

  /** Returns the statements that support a quantity, in order. */
  public int[] holding(Quantity claimed) {
    return all.supporting(claimed).statements();
  }

  /**
   * Fails a claim with a quantity that the document lacks, and that is one of its passage's with
   * the scale lost or two digits swapped.
   */
  public Optional<ClaimCheck> veto(Stated claim, List<Integer> passage) {
    List<Placed> own = passage.stream().map(byStatement::get).flatMap(List::stream).toList();
    for (Quantity claimed : claim.quantities) {
      if (holding(claimed).length > 0) {
        continue;
      }
      for (Placed each : own) {
        if (isMiscopied(each, claimed, claim.text)) {
          List<Mention> wrong = List.of(new Mention(Mention.Kind.NUMBER, claimed.span()));
          return Optional.of(
              new ClaimCheck(Verdict.CONTRADICTED, 0, List.of(each.statement()), wrong));
        }
      }
    }
    return Optional.empty();
  }

  private boolean isMiscopied(Placed source, Quantity claimed, String claim) {
    String text = document.text(source.statement());
    return source.quantity().isJumbledIn(text, claimed, claim)
        || (source.quantity() instanceof Amount own
            && claimed instanceof Amount amount
            && own.scalesUp(text, amount, claim));
  }

  /**
   * Whether the document has an amount, but with another sign or for something else than the claim
   * says, given the sentences that it rests on.
   */
  public boolean misuses(Quantity claimed, Stated claim, List<Integer> passage) {
    List<Placed> equal = all.supporting(claimed).quantities();
    if (!(claimed instanceof Amount amount) || equal.isEmpty()) {
      return false;
    }
    if (equal.stream()
        .allMatch(
            each ->
                each.quantity() instanceof Amount own
                    && own.negative() != amount.negative()
                    && !speaksOfDecrease(
                        own.negative() ? claim.text : document.text(each.statement()),
                        claim.language))) {
      return true;
    }
    if (!amount.hasUnit() || claim.language != document.language()) {
      return false;
    }
    Set<String> subject = stems(clauseAround(amount.span(), claim.text));
    subject.removeIf(stem -> Character.isDigit(stem.charAt(0)));
    return passage.stream()
        .flatMap(statement -> byStatement.get(statement).stream())
        .filter(each -> each.quantity().isOfKind(amount))
        .anyMatch(
            competing ->
                equal.stream()
                    .allMatch(
                        each -> fitsBetter(competing.statement(), each.statement(), subject)));
  }

  /** Whether one statement has all the words of a subject that another has, and more. */
  private boolean fitsBetter(int competing, int holder, Set<String> subject) {
    Set<String> shared = new HashSet<>(subject);
    shared.retainAll(stems(document.text(competing)));
    Set<String> held = stems(document.text(holder));
    if (holder > 0 && !document.isRow(holder)) {
      held.addAll(stems(document.text(holder - 1)));
    }
    held.retainAll(subject);
    return shared.size() >= Math.max(2, SAME_SUBJECT * subject.size())
        && shared.size() > held.size()
        && shared.containsAll(held);
  }

  private static String clauseAround(Span span, String claim) {
    int begin = 0;
    int end = claim.length();
    for (Matcher cut = CLAUSE_END.matcher(claim); cut.find() && end == claim.length(); ) {
      begin = cut.end() <= span.begin() ? cut.end() : begin;
      end = cut.start() >= span.end() ? cut.start() : end;
    }
    return claim.substring(begin, span.begin()) + " " + claim.substring(span.end(), end);
  }

  private boolean speaksOfDecrease(String text, Language language) {
    return Words.folded(text).stream()
        .anyMatch(
            word ->
                WordList.DECREASES.has(language, word)
                    || WordList.DECREASES.has(document.language(), word));
  }

  private Set<String> stems(String text) {
    return Words.contentStems(text, document.language());
  }
}
