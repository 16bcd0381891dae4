package org.dkpro.reward.uima.internal;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.uima.jcas.JCas;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Contribution;
import org.dkpro.reward.reward.Evidence;
import org.dkpro.reward.reward.Explanation;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.type.AspectScore;
import org.dkpro.reward.type.Claim;
import org.dkpro.reward.type.MetricScore;
import org.dkpro.reward.type.OmittedSentence;
import org.dkpro.reward.type.RewardScore;
import org.dkpro.reward.type.ScoreContribution;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.type.SummarySentence;
import org.dkpro.reward.type.UnsupportedMention;
import org.jspecify.annotations.Nullable;

/** Reads a judged summary out of a CAS, less its matrices. */
public final class ScoreReader {
  private ScoreReader() {}

  /**
   * Returns the result for one summary of a passage.
   *
   * @param reward whose score to read, or null for the only one
   */
  public static DocumentResult read(Passage passage, Summary summary, @Nullable String reward) {
    RewardScore score = score(summary, reward);
    Map<String, Double> metrics = new LinkedHashMap<>();
    for (MetricScore metric : Annotations.about(summary, MetricScore.class)) {
      metrics.put(metric.getMetric(), Annotations.widen(metric.getValue()));
    }
    SegmentedText text = Passage.of(SummaryViews.view(summary)).text();
    List<SummarySentence> chosen = Annotations.about(summary, SummarySentence.class);
    List<List<Integer>> origins =
        IntStream.rangeClosed(1, summary.getGenerated() ? text.size() : 0)
            .mapToObj(
                rank ->
                    chosen.stream()
                        .filter(each -> each.getRank() == rank)
                        .map(each -> passage.text().spans().indexOf(passage.span(each)))
                        .toList())
            .toList();
    SummaryResult result =
        new SummaryResult(
            summary.getSystem(),
            text,
            origins,
            judgement(passage, summary, score),
            metrics,
            rank(score));
    return new DocumentResult(
        passage.id(), passage.text(), score.getReward(), score.getSignature(), List.of(result));
  }

  /** A CAS of the first release holds no ranks. */
  private static int rank(RewardScore score) {
    return score.getRank() > 0
        ? score.getRank()
        : 1
            + (int)
                score
                    .getJCas()
                    .select(RewardScore.class)
                    .at(score)
                    .filter(
                        other ->
                            other.getReward().equals(score.getReward())
                                && other.getValue() > score.getValue())
                    .count();
  }

  private static RewardScore score(Summary summary, @Nullable String reward) {
    List<RewardScore> scores =
        Annotations.about(summary, RewardScore.class).stream()
            .filter(score -> reward == null || reward.equals(score.getReward()))
            .toList();
    String which = "the summary by '" + summary.getSystem() + "' has ";
    if (scores.isEmpty()) {
      throw new RewardException(
          which
              + (reward == null ? "no score" : "no score from " + reward)
              + ": run RewardAnnotator first");
    }
    if (scores.size() > 1) {
      List<String> names = scores.stream().map(RewardScore::getReward).toList();
      throw new RewardException(which + "scores from " + names + ": name one in PARAM_REWARD");
    }
    return scores.get(0);
  }

  private static Judgement judgement(Passage passage, Summary summary, RewardScore score) {
    String reward = score.getReward();
    Map<Aspect, Double> aspects = new EnumMap<>(Aspect.class);
    for (AspectScore aspect : Annotations.about(summary, AspectScore.class)) {
      if (reward.equals(aspect.getReward())) {
        aspects.put(
            constant(Aspect.class, aspect.getAspect()), Annotations.widen(aspect.getValue()));
      }
    }
    Judgement judgement = Judgement.of(Annotations.widen(score.getValue())).withAspects(aspects);
    if (score.getWarnings() != null) {
      judgement = judgement.withWarnings(List.of(score.getWarnings().toArray()));
    }
    judgement = explanation(summary, reward).map(judgement::withExplanation).orElse(judgement);
    Evidence evidence =
        new Evidence(
            claims(passage, SummaryViews.view(summary), reward),
            Annotations.about(summary, OmittedSentence.class).stream()
                .filter(omitted -> reward.equals(omitted.getReward()))
                .sorted(comparingInt(OmittedSentence::getRank))
                .map(passage::span)
                .toList());
    return evidence.claims().isEmpty() && evidence.omitted().isEmpty()
        ? judgement
        : judgement.withEvidence(evidence);
  }

  private static Optional<Explanation> explanation(Summary summary, String reward) {
    List<Contribution> overall = new ArrayList<>();
    Map<Aspect, List<Contribution>> aspects = new EnumMap<>(Aspect.class);
    Annotations.about(summary, ScoreContribution.class).stream()
        .filter(part -> reward.equals(part.getReward()))
        .sorted(Comparator.comparingDouble(part -> -Math.abs(part.getEffect())))
        .forEach(
            part -> {
              List<Contribution> parts =
                  part.getAspect() == null
                      ? overall
                      : aspects.computeIfAbsent(
                          constant(Aspect.class, part.getAspect()), aspect -> new ArrayList<>());
              parts.add(new Contribution(part.getSignal(), Annotations.widen(part.getEffect())));
            });
    return overall.isEmpty() && aspects.isEmpty()
        ? Optional.empty()
        : Optional.of(new Explanation(overall, aspects));
  }

  private static List<Evidence.Claim> claims(Passage passage, JCas view, String reward) {
    List<Evidence.Claim> claims = new ArrayList<>();
    for (Claim claim : view.select(Claim.class)) {
      if (reward.equals(claim.getReward())) {
        claims.add(
            new Evidence.Claim(
                Sentences.span(claim),
                verdict(claim),
                Annotations.widen(claim.getSupport()),
                claim.getSources().stream().map(passage::span).toList(),
                view.select(UnsupportedMention.class)
                    .coveredBy(claim)
                    .filter(mention -> reward.equals(mention.getReward()))
                    .map(ScoreReader::mention)
                    .toList(),
                claim.getRepeats().stream().map(Sentences::span).toList()));
      }
    }
    return claims;
  }

  /** A CAS of the first release says only whether a claim is supported. */
  private static Verdict verdict(Claim claim) {
    if (claim.getVerdict() == null) {
      return claim.getSupported() ? Verdict.SUPPORTED : Verdict.NOT_FOUND;
    }
    return constant(Verdict.class, claim.getVerdict());
  }

  private static Mention mention(UnsupportedMention mention) {
    return new Mention(constant(Mention.Kind.class, mention.getKind()), Sentences.span(mention));
  }

  private static <E extends Enum<E>> E constant(Class<E> type, String label) {
    return Labels.find(type, label)
        .orElseThrow(
            () ->
                new RewardException(
                    "the CAS has '%s' where one of %s belongs".formatted(label, Labels.all(type))));
  }
}
