package org.dkpro.reward.claim.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.encoder.Entailment;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how firmly a document bears out each claim. A copy is certain. For any other, a network
 * weighs its likeness to its sources. An entailment model overrules that where it finds the claim
 * entailed or contradicted. Each hard finding (a wrong number or name, a reversal) then cuts the
 * estimate to below a half.
 */
public record SupportEstimator(SoftsignNetwork net, @Nullable Entailment entailment) {
  /** A claim with this much support is called supported. */
  public static final double VERDICT = 0.5;

  /** The support of an entailed claim that is nothing like its sources. */
  private static final double ENTAILED = 0.7;

  /** What an unsupported claim costs in log-odds, where an entailment model backs the finding. */
  private static final double STRICTNESS = 1.2;

  public double strictness() {
    return entailment == null ? 0 : STRICTNESS;
  }

  public double[] of(List<Grounding> claims, DocumentIndex index) {
    double[] support = new double[claims.size()];
    Arrays.setAll(
        support, i -> claims.get(i).isRewritten() ? net.probability(claims.get(i).inputs()) : 1);
    int[] open =
        IntStream.range(0, claims.size()).filter(i -> claims.get(i).isRewritten()).toArray();
    if (entailment != null && open.length > 0) {
      List<Entailment.Odds> answers =
          entailment.classify(
              Arrays.stream(open).mapToObj(i -> claims.get(i).question(index)).toList());
      for (int k = 0; k < open.length; k++) {
        support[open[k]] = overrule(support[open[k]], answers.get(k));
      }
    }
    Arrays.setAll(support, i -> support[i] * claims.get(i).credit());
    return support;
  }

  private static double overrule(double likeness, Entailment.Odds odds) {
    double neutral = Math.max(0, 1 - odds.entailment() - odds.contradiction());
    return odds.entailment() * (ENTAILED + (1 - ENTAILED) * likeness) + neutral * likeness;
  }
}
