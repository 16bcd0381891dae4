package org.dkpro.reward.rl.llm.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dkpro.reward.analysis.internal.Ranking;
import org.dkpro.reward.claim.internal.reading.ClaimReader;
import org.dkpro.reward.claim.internal.reading.SummaryClaim;
import org.dkpro.reward.llm.internal.ChatClient;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.rl.internal.Budget;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Phrasing;
import org.dkpro.reward.text.internal.Words;

/** Makes plain sentences of what a language model wrote about one document. */
final class AnswerReader {
  private final SegmentedText document;
  private final Budget budget;
  private final ClaimReader claims;

  AnswerReader(SegmentedText document, Budget budget) {
    this.document = document;
    this.budget = budget;
    claims = new ClaimReader(document);
  }

  /**
   * Returns an answer's statements without markup, headings, repeats and an unfinished end. One in
   * another language has none.
   */
  List<String> sentences(ChatClient.Answer answer) {
    SegmentedText text = document.summary(answer.text());
    if (claims.language(text) != document.language()) {
      return List.of();
    }
    List<Optional<SummaryClaim>> found = claims.claims(text.withLanguage(document.language()));
    boolean unfinished =
        answer.cutOff()
            && text.size() > 0
            && !Phrasing.hasFinalStop(text.sentence(text.size() - 1));
    return found.stream()
        .limit(found.size() - (unfinished ? 1 : 0))
        .flatMap(Optional::stream)
        .filter(claim -> !claim.heads())
        .map(SummaryClaim::words)
        .distinct()
        .toList();
  }

  /**
   * Returns the ways to bring an answer within the length: its opening, and the sentences that the
   * judge would miss most. A model that writes too much often has the outcome last.
   */
  List<List<String>> withinBudget(List<String> sentences, Judge judge) {
    return fits(sentences) || sentences.size() == 1
        ? List.of(opening(sentences))
        : List.of(opening(sentences), mostMissed(sentences, judge));
  }

  private List<String> mostMissed(List<String> sentences, Judge judge) {
    List<Judgement> without =
        judge.judgeAll(
            sentences.stream()
                .map(one -> text(sentences.stream().filter(other -> !other.equals(one)).toList()))
                .toList());
    List<String> kept = new ArrayList<>();
    for (int i :
        Ranking.top(
            without.stream().mapToDouble(each -> -each.value()).toArray(), sentences.size())) {
      kept.add(sentences.get(i));
      if (!fits(kept)) {
        kept.remove(kept.size() - 1);
      }
    }
    return sentences.stream().filter(kept::contains).toList();
  }

  /** One that is too long by itself is passed over. */
  private List<String> opening(List<String> sentences) {
    List<String> kept = new ArrayList<>();
    for (String sentence : sentences) {
      if (fits(List.of(sentence))) {
        kept.add(sentence);
        if (!fits(kept)) {
          return kept.subList(0, kept.size() - 1);
        }
      }
    }
    return kept;
  }

  boolean fits(List<String> sentences) {
    return sentences.stream().mapToLong(sentence -> budget.cost(Words.count(sentence))).sum()
        <= budget.most();
  }

  SegmentedText text(List<String> sentences) {
    return SegmentedText.ofSentences(sentences).withLanguage(document.language());
  }
}
