package org.dkpro.reward.salience.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DiscourseCues;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.encoder.Ranker;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.text.language.internal.WordList;

/** Measures sentences of a summary as answers to a query. */
record AnswerMeter(DocumentIndex index, QueryFocus focus) {
  /** From this focus on, a sentence with a figure may be what another was worked out from. */
  private static final double LIKELY = 0.5;

  /** So many words beyond the query's make a statement of their own. */
  private static final double STATEMENT = 3;

  // In words, of a bare answer.
  private static final int LONGEST_NAME = 2;
  private static final int LONGEST_FIGURE = 4;

  // The ranker learned from passages of the web, and is strict with a single sentence.
  private static final double EVEN_RANK = -4;
  private static final double RANK_SPREAD = 2;

  /**
   * Returns how surely a sentence that is no copy gives the answer, from 0 to 1: how far what it
   * adds to the query comes from a sentence in focus. Whether it is true is left to the checker,
   * and so a plain yes or no answers any question that takes one, and a figure may have been worked
   * out.
   *
   * @param sameness how far it says what its {@code source} says, in whatever words
   */
  double of(TokenizedSentence claim, int source, double sameness) {
    TokenizedSentence query = focus.match().query().tokens();
    if (claim.size() > 0
        && claim.is(WordList.YES_AND_NO, 0)
        && (claim.size() == 1 || !claim.gap(1).isBlank())
        && !DiscourseCues.isOpenQuestion(query)) {
      return 1;
    }
    int[] added =
        IntStream.range(0, claim.size())
            .filter(i -> claim.content()[i] && !query.hasTopic(claim.stems()[i]))
            .filter(i -> !claim.is(WordList.QUERY_WORDS, i) && !claim.is(WordList.SMALL_TALK, i))
            .toArray();
    double total = Arrays.stream(added).mapToDouble(claim::weight).sum();
    double found = 0;
    for (int i : added) {
      int id = index.words().id(claim.stems()[i]);
      IntStream holders =
          id < 0 && claim.isNumber(i)
              ? IntStream.range(0, index.size())
                  .filter(each -> focus.focus()[each] > LIKELY && index.tokens(each).hasNumber())
              : IntStream.range(0, index.words().count(id)).map(k -> index.words().sentence(id, k));
      found += claim.weight(i) * holders.mapToDouble(focus::of).max().orElse(0);
    }
    if (total == 0) {
      return 0;
    }
    if (isBare(claim, found > 0)) {
      return 1;
    }
    double stated = Math.max(focus.of(source) * sameness, responsiveness(claim));
    return Math.max(found / total, stated * Math.min(1, added.length / STATEMENT));
  }

  /** Whether it is only a name, a thing or a figure, which a checker reads with its question. */
  private boolean isBare(TokenizedSentence claim, boolean known) {
    boolean figure = claim.hasNumber();
    return index.analyzer().encoder() != null
        && (known || figure)
        && claim.size() <= (figure ? LONGEST_FIGURE : LONGEST_NAME);
  }

  private double responsiveness(TokenizedSentence claim) {
    Ranker ranker = index.analyzer().ranker();
    return ranker == null
        ? 0
        : SoftsignNetwork.sigmoid(
            (ranker.rank(index.text().query(), List.of(claim.text()))[0] - EVEN_RANK)
                / RANK_SPREAD);
  }
}
