package org.dkpro.reward.experiments.training.internal.gate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.dkpro.reward.claim.internal.entailment.CheckerSettings;
import org.dkpro.reward.claim.internal.entailment.Gate;
import org.dkpro.reward.experiments.training.internal.gate.LabelledSummary.Truth;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.statistics.internal.Sampling;

/**
 * Fits gates to labelled summaries, cross-validates them by document, and picks one.
 *
 * @param before the gate that the reward has
 * @param passTrue the share of true summaries that must pass; empty for the best balanced accuracy
 */
record GateFitter(Gate before, OptionalDouble passTrue, long seed) {
  static final int FOLDS = 5;

  /** A head needs so many true claims, and as many false ones. */
  private static final int FEWEST_FOR_HEAD = 50;

  private static final double LEAST_SUPPORT = 1e-9;

  GateFit fit(List<LabelledSummary> summaries) {
    List<GateFit.Candidate> candidates = new ArrayList<>();
    candidates.add(
        new GateFit.Candidate(
            GateFit.Kind.BEFORE, before, PassRates.of(summaries, each -> each.passes(before))));
    candidates.add(
        crossValidate(
            GateFit.Kind.THRESHOLD, summaries, part -> withThreshold(before.head(), part)));
    List<LabelledSummary.Claim> claims = known(summaries);
    long wrong = claims.stream().filter(claim -> claim.truth() == Truth.FALSE).count();
    if (Math.min(wrong, claims.size() - wrong) >= FEWEST_FOR_HEAD) {
      candidates.add(
          crossValidate(
              GateFit.Kind.HEAD,
              summaries,
              part -> withThreshold(HeadFitter.fit(known(part)), part)));
    }
    GateFit.Candidate chosen = candidates.get(0);
    boolean tooStrict = chosen.rates().ofTrue().value() < passTrue.orElse(0);
    for (GateFit.Candidate next : candidates.subList(1, candidates.size())) {
      if ((tooStrict && chosen.kind() == GateFit.Kind.BEFORE)
          || next.rates().beats(chosen.rates(), passTrue.isPresent())) {
        chosen = next;
      }
    }
    return new GateFit(summaries.get(0).english(), candidates, chosen);
  }

  private GateFit.Candidate crossValidate(
      GateFit.Kind kind,
      List<LabelledSummary> summaries,
      Function<List<LabelledSummary>, Gate> fit) {
    List<Integer> documents =
        Sampling.shuffled(
            summaries.stream().map(LabelledSummary::document).distinct().toList(), seed);
    Map<Integer, Integer> folds = new HashMap<>();
    documents.forEach(document -> folds.put(document, folds.size() % FOLDS));
    ToIntFunction<LabelledSummary> fold = each -> folds.getOrDefault(each.document(), 0);
    List<Gate> gates =
        IntStream.range(0, FOLDS)
            .mapToObj(
                tested ->
                    fit.apply(
                        summaries.stream()
                            .filter(each -> fold.applyAsInt(each) != tested)
                            .toList()))
            .toList();
    return new GateFit.Candidate(
        kind,
        fit.apply(summaries),
        PassRates.of(summaries, each -> each.passes(gates.get(fold.applyAsInt(each)))));
  }

  private static List<LabelledSummary.Claim> known(List<LabelledSummary> summaries) {
    return summaries.stream()
        .flatMap(each -> each.claims().stream())
        .filter(claim -> claim.truth() != Truth.UNKNOWN)
        .toList();
  }

  private Gate withThreshold(List<Double> head, List<LabelledSummary> summaries) {
    Gate open = new Gate(before.threshold(), head);
    double[] right = supports(summaries, open, true);
    double[] wrong = supports(summaries, open, false);
    if (right.length == 0 || wrong.length == 0) {
      return open;
    }
    double threshold =
        passTrue.isPresent() ? passing(right, passTrue.getAsDouble()) : balanced(right, wrong);
    return new Gate(Math.max(LEAST_SUPPORT, Math.min(1 - LEAST_SUPPORT, threshold)), head);
  }

  private static double[] supports(List<LabelledSummary> summaries, Gate gate, boolean isTrue) {
    return summaries.stream()
        .filter(each -> each.isTrue() == isTrue)
        .mapToDouble(each -> each.support(gate))
        .sorted()
        .toArray();
  }

  /** A new true summary falls below the kth lowest of n with a probability of k / (n + 1). */
  private static double passing(double[] right, double share) {
    int rank = (int) Math.floor((1 - share) * (right.length + 1) + LEAST_SUPPORT);
    return right[Math.max(1, Math.min(right.length, rank)) - 1];
  }

  /**
   * Tries the middle of each gap between supports. Of equals, it takes the nearest to the old
   * threshold.
   */
  private double balanced(double[] right, double[] wrong) {
    double[] odds =
        DoubleStream.concat(Arrays.stream(right), Arrays.stream(wrong))
            .map(CheckerSettings::logit)
            .sorted()
            .distinct()
            .toArray();
    return IntStream.range(1, odds.length)
        .mapToObj(i -> SoftsignNetwork.sigmoid((odds[i - 1] + odds[i]) / 2))
        .max(
            Comparator.<Double>comparingLong(
                    at ->
                        (long) below(wrong, at) * right.length
                            - (long) below(right, at) * wrong.length)
                .thenComparingDouble(at -> -Math.abs(at - before.threshold())))
        .orElse(before.threshold());
  }

  private static int below(double[] sorted, double threshold) {
    int found = Arrays.binarySearch(sorted, threshold);
    return found >= 0 ? found : -found - 1;
  }
}
