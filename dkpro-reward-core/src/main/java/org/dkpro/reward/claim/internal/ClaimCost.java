package org.dkpro.reward.claim.internal;

import java.util.List;
import org.dkpro.reward.claim.ClaimCheck;

/** What a summary's overall score loses to claims that may be false. */
public sealed interface ClaimCost {
  /**
   * That of a new model. The power is fitted, by the maintainers' tool {@code FitClaimCost}. The
   * share is the least that it tries, so that a falsehood stays dear.
   */
  ByChance DEFAULT = new ByChance(0.4f, 2);

  /** Returns the share of the score that is left, which is 1 where every claim is certain. */
  double trust(List<ClaimCheck> checks);

  /**
   * Charges each claim by its calibrated chance of being false.
   *
   * <pre>trust = ∏ (1 − share · (1 − support)^power)</pre>
   *
   * The product is over the claims that fail and the most doubtful one that passes, so ten true
   * sentences cost no more than one.
   *
   * @param share what a claim takes that is certainly false
   * @param power above 1, it makes doubt cheaper than its chance
   */
  record ByChance(float share, float power) implements ClaimCost {
    @Override
    public double trust(List<ClaimCheck> checks) {
      double leftByFailed = 1;
      double leftByPassed = 1;
      for (ClaimCheck check : checks) {
        double left = 1 - share * Math.pow(1 - check.support(), power);
        if (check.verdict().passes()) {
          leftByPassed = Math.min(leftByPassed, left);
        } else {
          leftByFailed *= left;
        }
      }
      return leftByFailed * leftByPassed;
    }
  }

  /** Charges for the worst claim that fails, and for the mean doubt. Formats 1 and 2 have this. */
  record ByWorstClaim() implements ClaimCost {
    // What the worst claim leaves where it has no support, and where it is as likely true as false.
    private static final double LEFT_BY_FALSE = 0.6;
    private static final double LEFT_BY_DOUBTFUL = 0.85;
    private static final double MEAN_SHARE = 0.3;

    @Override
    public double trust(List<ClaimCheck> checks) {
      double leftByWorst =
          checks.stream()
              .filter(check -> !check.verdict().passes())
              .mapToDouble(check -> Math.min(1, 2 * check.support()))
              .map(evenness -> LEFT_BY_FALSE + (LEFT_BY_DOUBTFUL - LEFT_BY_FALSE) * evenness)
              .min()
              .orElse(1);
      double support = checks.stream().mapToDouble(ClaimCheck::support).average().orElse(1);
      return leftByWorst * (1 - MEAN_SHARE * (1 - support));
    }
  }
}
