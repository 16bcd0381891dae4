package org.dkpro.reward.reward.grounded.internal;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dkpro.reward.claim.internal.SupportEstimator;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.text.SegmentedText;

/** Scores and explains summaries of one document. */
record GroundedJudge(PreparedDocument prepared, Heads heads) implements Judge {
  private static final double WORST = -1;
  private static final double ALL_SUPPORTED = 0.8;

  @Override
  public SegmentedText document() {
    return prepared.document();
  }

  @Override
  public Judgement judge(SegmentedText summary) {
    return judgeAll(List.of(summary)).get(0);
  }

  @Override
  public List<Judgement> judgeAll(List<SegmentedText> summaries) {
    List<List<SentenceProfile>> profiles = prepared.profiles(summaries);
    return IntStream.range(0, summaries.size())
        .mapToObj(i -> judge(summaries.get(i), profiles.get(i)))
        .toList();
  }

  @Override
  public double score(int[] sentences) {
    List<SentenceProfile> profiles = prepared.profiles(sentences);
    return saysNothing(profiles) ? WORST : value(prepared.signalsOf(profiles));
  }

  @Override
  public float[] signals(int[] sentences) {
    return prepared.signals(sentences);
  }

  private Judgement judge(SegmentedText summary, List<SentenceProfile> profiles) {
    boolean empty = saysNothing(profiles);
    float[] signals = prepared.signalsOf(profiles);
    Map<Aspect, Double> aspects = new EnumMap<>(Aspect.class);
    heads
        .aspects()
        .forEach((aspect, net) -> aspects.put(aspect, empty ? 0 : net.probability(signals)));
    if (!empty) {
      aspects.computeIfPresent(Aspect.FAITHFULNESS, (aspect, grade) -> banded(grade, profiles));
    }
    Judgement judgement =
        Judgement.of(empty ? WORST : value(signals))
            .withAspects(aspects)
            .withEvidence(EvidenceBuilder.of(summary, profiles, prepared));
    return EvidenceBuilder.similarities(profiles, prepared.index)
        .map(judgement::withSimilarities)
        .orElse(judgement);
  }

  private double value(float[] signals) {
    return 2 * SoftsignNetwork.sigmoid(heads.overall().apply(signals) - prepared.penalty(signals))
        - 1;
  }

  /** The verdicts choose the band and the head a place in it, so that a gate can rely on them. */
  private static double banded(double grade, List<SentenceProfile> profiles) {
    return profiles.stream().allMatch(profile -> profile.support() >= SupportEstimator.VERDICT)
        ? ALL_SUPPORTED + (1 - ALL_SUPPORTED) * grade
        : Math.nextDown(ALL_SUPPORTED) * grade;
  }

  private static boolean saysNothing(List<SentenceProfile> profiles) {
    for (SentenceProfile profile : profiles) {
      if (profile.asserts()) {
        return false;
      }
    }
    return true;
  }
}
