package org.dkpro.reward.rl.extabs.internal;

import static org.dkpro.reward.rl.extabs.internal.WordClass.ADJUNCT;
import static org.dkpro.reward.rl.extabs.internal.WordClass.ARTICLE;
import static org.dkpro.reward.rl.extabs.internal.WordClass.BREAK;
import static org.dkpro.reward.rl.extabs.internal.WordClass.CONDITION;
import static org.dkpro.reward.rl.extabs.internal.WordClass.CONNECTIVE;
import static org.dkpro.reward.rl.extabs.internal.WordClass.FINITE_VERB;
import static org.dkpro.reward.rl.extabs.internal.WordClass.HEDGE;
import static org.dkpro.reward.rl.extabs.internal.WordClass.PRONOUN;
import static org.dkpro.reward.rl.extabs.internal.WordClass.RELATIVE;
import static org.dkpro.reward.rl.extabs.internal.WordClass.REPORTING;
import static org.dkpro.reward.rl.extabs.internal.WordClass.SUBORDINATOR;
import static org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep.NONE;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep;
import org.dkpro.reward.text.language.Language;

/**
 * The edits of one sentence that are likely to leave it true and grammatical, which a small
 * abstractor cannot tell by itself. It may drop an opening, an insertion or an ending, or make an
 * insertion the predicate: "Ada, a nurse, …" becomes "Ada is a nurse". A quotation stays whole or
 * goes whole. Where the rules are in doubt they allow only copying on.
 */
final class Guard {
  private static final Set<String> COPULAS = Set.of("is", "was");
  private static final Map<String, String> PAIRS =
      Map.of(
          "between", "and", "among", "and", "both", "and", "either", "or", "whether", "or",
          "neither", "nor");
  private static final int FEWEST_WORDS = 7;
  private static final int LONGEST_DATELINE = 8;

  private final List<Token> source;

  /** The positions before which a cut would fall inside a quotation or brackets. */
  private final BitSet enclosed;

  Guard(List<Token> source) {
    this.source = source;
    enclosed = enclosed(source);
  }

  /** Returns the test of the actions that may come next. */
  IntPredicate after(Rewrite rewrite) {
    int next = rewrite.focus() + 1;
    List<Token> written = rewrite.written();
    if (written.isEmpty()) {
      return action -> rewrite.position(action) != NONE && mayStart(rewrite.position(action));
    }
    if (rewrite.position(rewrite.action(written.size() - 1)) == NONE) {
      return action -> rewrite.position(action) == next + 1;
    }
    boolean promoted = isPromoted(rewrite);
    boolean clause = promoted || hasMainVerb(written);
    boolean atComma = !clause && !enclosed.get(next) && is(next, ",") && isSubject(written);
    return action -> {
      int position = rewrite.position(action);
      if (action == DecoderStep.STOP) {
        return isEnd(next) ? clause || !droppedVerb(rewrite) : clause && mayStop(next, written);
      }
      if (position == NONE) {
        return atComma && is(next + 1, "a") && COPULAS.contains(rewrite.token(action).key());
      }
      if (position == next) {
        return !(promoted && is(next, ","));
      }
      return position > next
          && !dropsPartner(next, position)
          && !enclosed.get(next)
          && !enclosed.get(position)
          && (skipsBrackets(next, position) || (atComma && reachesPredicate(next, position)));
    };
  }

  private boolean mayStart(int position) {
    if (position == 0) {
      return true;
    }
    List<Token> dropped = source.subList(0, position);
    Token first = source.get(position);
    if (enclosed.get(position)
        || !first.isWord()
        || FINITE_VERB.holds(first)
        || is(position, "that")
        || dropped.stream().anyMatch(HEDGE::holds)) {
      return false;
    }
    if (isDateline(position) || (position == 1 && is(0, CONNECTIVE))) {
      return true;
    }
    if (SUBORDINATOR.holds(first)
        || CONNECTIVE.holds(first)
        || ADJUNCT.holds(first)
        || first.key().endsWith("ing")) {
      return false;
    }
    boolean reported = is(position - (is(position - 1, "that") ? 2 : 1), REPORTING);
    boolean fronted =
        is(position - 1, ",")
            && (is(0, ADJUNCT) || is(0, CONNECTIVE))
            && dropped.stream().filter(BREAK::holds).count() == 1
            && (position == 2 || !is(0, CONNECTIVE));
    return (reported || fronted)
        && !PRONOUN.holds(first)
        && hasMainVerb(source.subList(position, nextBreak(position)));
  }

  /** As in "London (CNN) --". */
  private boolean isDateline(int position) {
    int bracket =
        is(position - 1, ")")
            ? position - 1
            : is(position - 1, BREAK) && !is(position - 1, ",") ? position - 2 : NONE;
    return position <= LONGEST_DATELINE
        && is(bracket, ")")
        && !is(0, ARTICLE)
        && !hasMainVerb(source.subList(0, position))
        && (source.get(position).isCapitalised()
            || source.stream().noneMatch(Token::isCapitalised));
  }

  private boolean skipsBrackets(int next, int position) {
    return next >= LONGEST_DATELINE / 2
        && is(next, "(")
        && position == enclosed.nextClearBit(next + 1);
  }

  /** From the comma after the subject, to the verb after an insertion or to the insertion's own. */
  private boolean reachesPredicate(int comma, int position) {
    if (!is(position, FINITE_VERB)) {
      return false;
    }
    return (position == comma + 2 && is(comma + 1, RELATIVE))
        || (is(position - 1, ",")
            && !hasMainVerb(source.subList(0, position))
            && !is(position + 1, "by"));
  }

  private boolean mayStop(int next, List<Token> written) {
    Token last = written.get(written.size() - 1);
    if (enclosed.get(next)
        || written.stream().filter(Token::isWord).count() < FEWEST_WORDS
        || !last.isWord()
        || Language.ENGLISH.isStopWord(last.key())
        || source.subList(next, source.size()).stream().anyMatch(CONDITION::holds)) {
      return false;
    }
    List<Token> clause = written.subList(lastBreak(written) + 1, written.size());
    if (isUnfinished(clause) || dropsPartner(next, source.size())) {
      return false;
    }
    if (is(next, BREAK)) {
      return !is(next, ":") && (!is(next - 2, ARTICLE) || is(next + 1, RELATIVE));
    }
    boolean joint = is(next, ADJUNCT) || (is(next, "and") && is(next + 1, FINITE_VERB));
    return joint
        && !FINITE_VERB.holds(last)
        && !last.key().endsWith("ing")
        && clause.stream().noneMatch(HEDGE::holds);
  }

  /** Whether a clause has been opened, as by "that" or "said", and has no verb yet. */
  private static boolean isUnfinished(List<Token> tokens) {
    boolean open = false;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      boolean gerund = i + 1 < tokens.size() && tokens.get(i + 1).key().endsWith("ing");
      boolean opens =
          REPORTING.holds(token)
              || (SUBORDINATOR.holds(token) && !gerund && !token.key().equals("to"));
      open = opens || (open && !FINITE_VERB.holds(token));
    }
    return open;
  }

  /** Whether cutting these tokens would leave "between A" without its "and B", or the like. */
  private boolean dropsPartner(int cut, int end) {
    return IntStream.range(0, cut)
        .anyMatch(
            i -> {
              String partner = PAIRS.get(source.get(i).key());
              // The first "and" may belong to a party's own name or description, so none may be
              // cut.
              return partner != null
                  && IntStream.range(cut, end).anyMatch(later -> is(later, partner));
            });
  }

  private boolean isPromoted(Rewrite rewrite) {
    for (int i = 1; i < rewrite.length(); i++) {
      int position = rewrite.position(rewrite.action(i));
      if (position == NONE
          || (rewrite.action(i) != rewrite.action(i - 1) + 1 && is(position - 1, RELATIVE))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSubject(List<Token> written) {
    Token first = written.get(0);
    return lastBreak(written) == NONE
        && (ARTICLE.holds(first) || !Language.ENGLISH.isStopWord(first.key()))
        && !CONNECTIVE.holds(first)
        && !ADJUNCT.holds(first)
        && !first.key().matches(".*(ing|ly|ed)");
  }

  private boolean droppedVerb(Rewrite rewrite) {
    return rewrite.written().stream().filter(FINITE_VERB::holds).count()
        < source.stream().filter(FINITE_VERB::holds).count();
  }

  /** Whether a verb stands outside quotations, subordinate clauses and participle phrases. */
  private static boolean hasMainVerb(List<Token> tokens) {
    BitSet enclosed = enclosed(tokens);
    boolean dependent = false;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      boolean participle =
          token.key().endsWith("ed")
              && (i == 0
                  || ARTICLE.holds(tokens.get(i - 1))
                  || (i + 1 < tokens.size()
                      && Set.of("of", "by").contains(tokens.get(i + 1).key())));
      if (FINITE_VERB.holds(token) && !dependent && !participle && !enclosed.get(i)) {
        return true;
      }
      dependent =
          !BREAK.holds(token)
              && (dependent
                  || SUBORDINATOR.holds(token)
                  || (i == 0 && token.key().endsWith("ing")));
    }
    return false;
  }

  private static BitSet enclosed(List<Token> tokens) {
    BitSet enclosed = new BitSet();
    int brackets = 0;
    boolean quoted = false;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      enclosed.set(i, brackets > 0 || quoted);
      switch (token.key()) {
        case "(", "[" -> brackets++;
        case ")", "]" -> brackets = Math.max(0, brackets - 1);
        case Token.QUOTE -> {
          boolean opens = i == 0 || token.spaced() || (!quoted && BREAK.holds(tokens.get(i - 1)));
          quoted =
              opens
                  || (quoted
                      && "'’".contains(token.text())
                      && tokens.get(i - 1).key().endsWith("s"));
        }
        default -> {}
      }
    }
    return enclosed;
  }

  private boolean isEnd(int position) {
    return position == source.size()
        || (!enclosed.get(position)
            && source.subList(position, source.size()).stream()
                .allMatch(token -> token.isStop() || token.key().equals(Token.QUOTE)));
  }

  private int nextBreak(int from) {
    return IntStream.range(from, source.size())
        .filter(i -> is(i, BREAK))
        .findFirst()
        .orElse(source.size());
  }

  private static int lastBreak(List<Token> tokens) {
    return IntStream.range(0, tokens.size())
        .filter(i -> BREAK.holds(tokens.get(i)))
        .max()
        .orElse(NONE);
  }

  private boolean is(int position, String key) {
    return position >= 0 && position < source.size() && source.get(position).key().equals(key);
  }

  private boolean is(int position, WordClass wordClass) {
    return position >= 0 && position < source.size() && wordClass.holds(source.get(position));
  }
}
