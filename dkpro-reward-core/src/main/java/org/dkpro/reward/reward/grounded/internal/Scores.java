package org.dkpro.reward.reward.grounded.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.dkpro.reward.claim.ClaimCheck;
import org.dkpro.reward.claim.internal.ClaimCost;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Contribution;
import org.dkpro.reward.reward.Explanation;
import org.dkpro.reward.reward.Judgement;

/**
 * Turns one summary's signals and verdicts into its scores, and says what each is made of.
 *
 * <pre>overall = 2 · trust · σ(head(signals)) − 1</pre>
 *
 * The head has learned what content and style are worth, and {@code trust} is the share of that
 * which the {@link ClaimCost} leaves.
 *
 * @param checks one for each claim
 * @param readsMeaning whether a model made them. Otherwise the head has weighed them already.
 */
record Scores(
    ScoringNetworks heads,
    ClaimCost cost,
    float[] signals,
    List<ClaimCheck> checks,
    boolean readsMeaning) {
  static final double WORST = -1;

  private static final int MAIN_CONTRIBUTIONS = 5;
  private static final double LEAST_EFFECT = 0.005;
  private static final String UNSUPPORTED_CLAIMS = "unsupported-claims";

  static double overall(ScoringNetworks heads, float[] signals, double trust) {
    return 2 * trust * heads.overall().probability(signals) - 1;
  }

  /** Returns the scores of a summary that says nothing. */
  static Judgement lowest() {
    return Judgement.of(WORST)
        .withAspects(
            Arrays.stream(Aspect.values())
                .collect(Collectors.toMap(aspect -> aspect, aspect -> 0.0)));
  }

  Judgement judgement() {
    double trust = readsMeaning ? cost.trust(checks) : 1;
    double value = overall(heads, signals, trust);
    Map<Aspect, Double> aspects = new EnumMap<>(Aspect.class);
    Map<Aspect, List<Contribution>> parts = new EnumMap<>(Aspect.class);
    heads
        .aspects()
        .forEach(
            (aspect, head) -> {
              boolean faithfulness = aspect == Aspect.FAITHFULNESS;
              ToDoubleFunction<float[]> score =
                  faithfulness
                      ? each -> faithfulness(head.probability(each), checks)
                      : head::probability;
              aspects.put(aspect, score.applyAsDouble(signals));
              parts.put(
                  aspect,
                  contributions(
                      score,
                      faithfulness
                          ? score.applyAsDouble(signals)
                              - faithfulness(head.probability(signals), List.of())
                          : 0));
            });
    return Judgement.of(value)
        .withAspects(aspects)
        .withExplanation(
            new Explanation(
                contributions(
                    each -> overall(heads, each, trust), value - overall(heads, signals, 1)),
                parts));
  }

  /** A summary that passes scores 0.8 to 1, and one that fails 0 to 0.8. */
  private double faithfulness(double likeness, List<ClaimCheck> found) {
    double grade =
        readsMeaning
            ? found.stream().mapToDouble(ClaimCheck::support).average().orElse(1)
            : likeness;
    return found.stream().allMatch(check -> check.verdict().passes())
        ? Aspect.PASS_MARK + (1 - Aspect.PASS_MARK) * grade
        : Math.nextDown(Aspect.PASS_MARK) * grade;
  }

  /** Sets each signal to 0 in turn, and returns the largest changes of a score. */
  private List<Contribution> contributions(
      ToDoubleFunction<float[]> score, double effectOfVerdicts) {
    List<Contribution> parts =
        new ArrayList<>(List.of(new Contribution(UNSUPPORTED_CLAIMS, effectOfVerdicts)));
    double whole = score.applyAsDouble(signals);
    float[] others = signals.clone();
    for (Signal signal : Signal.values()) {
      if (signal.in(signals) != 0) {
        others[signal.ordinal()] = 0;
        parts.add(new Contribution(signal.label(), whole - score.applyAsDouble(others)));
        others[signal.ordinal()] = signal.in(signals);
      }
    }
    return parts.stream()
        .filter(part -> Math.abs(part.effect()) >= LEAST_EFFECT)
        .sorted(Comparator.comparingDouble(part -> -Math.abs(part.effect())))
        .limit(MAIN_CONTRIBUTIONS)
        .toList();
  }
}
