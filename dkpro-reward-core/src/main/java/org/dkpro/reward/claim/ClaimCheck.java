package org.dkpro.reward.claim;

import java.util.List;

/**
 * What a {@link ClaimChecker} found for one claim.
 *
 * @param support the probability that the document supports the claim
 * @param sources the indices of the document's sentences that the verdict rests on, best first
 * @param unsupported the claim's wrong words, with their spans in the claim
 */
public record ClaimCheck(
    Verdict verdict, double support, List<Integer> sources, List<Mention> unsupported) {
  public ClaimCheck {
    if (!(support >= 0 && support <= 1)) {
      throw new IllegalArgumentException("a support of " + support + " is no probability");
    }
    sources = List.copyOf(sources);
    unsupported = List.copyOf(unsupported);
  }

  /** Makes a finding that points at no words. */
  public ClaimCheck(Verdict verdict, double support, List<Integer> sources) {
    this(verdict, support, sources, List.of());
  }
}
