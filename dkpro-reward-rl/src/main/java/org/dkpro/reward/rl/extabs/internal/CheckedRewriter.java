package org.dkpro.reward.rl.extabs.internal;

import java.util.List;
import java.util.function.Function;
import org.dkpro.reward.claim.ClaimCheck;
import org.dkpro.reward.claim.ClaimChecker;
import org.dkpro.reward.rl.extabs.internal.Abstractor.Wording;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.language.Language;

/**
 * Keeps those rewrites of an English sentence that it supports, and the sentence where there is
 * none.
 */
public record CheckedRewriter(Function<String, List<Wording>> rewriter, ClaimChecker checker)
    implements Function<String, List<Wording>> {
  /** A rewrite only drops words, so one that the checker is not sure of has lost something. */
  private static final double LEAST_SUPPORT = 0.9;

  @Override
  public List<Wording> apply(String sentence) {
    List<Wording> wordings = rewriter.apply(sentence);
    List<String> changed =
        wordings.stream().map(Wording::text).filter(text -> !text.equals(sentence)).toList();
    if (changed.isEmpty()) {
      return wordings;
    }
    List<ClaimCheck> checks =
        checker
            .prepare(SegmentedText.ofSentences(List.of(sentence)).withLanguage(Language.ENGLISH))
            .check(changed, Language.ENGLISH);
    List<Wording> kept =
        wordings.stream()
            .filter(
                wording ->
                    wording.text().equals(sentence)
                        || checks.get(changed.indexOf(wording.text())).support() >= LEAST_SUPPORT)
            .toList();
    return kept.isEmpty() ? Wording.verbatim(sentence) : kept;
  }
}
