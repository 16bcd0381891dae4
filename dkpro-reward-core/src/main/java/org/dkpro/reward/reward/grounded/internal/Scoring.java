package org.dkpro.reward.reward.grounded.internal;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dkpro.reward.claim.internal.ClaimCost;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.Aspect;
import org.jspecify.annotations.Nullable;

/**
 * All that turns signals and verdicts into scores, and its layout in a model file.
 *
 * @param answers those for an answer to a query, which differ in the overall score and relevance;
 *     null in a model that learned from no queries
 */
public record Scoring(
    ScoringNetworks summaries, @Nullable ScoringNetworks answers, ClaimCost cost) {
  static final String OVERALL = "overall";
  private static final String ANSWER_OVERALL = "answer-overall";
  private static final String ANSWER_RELEVANCE = "answer-relevance";
  private static final String CLAIM_COST = "claim-cost";

  /** Takes the signals that the file has weights for. Any other has none. */
  static Scoring read(ModelFile file, List<Signal> stored) {
    int[] places = Arrays.stream(Signal.values()).mapToInt(stored::indexOf).toArray();
    Function<String, SoftsignNetwork> head =
        name -> SoftsignNetwork.read(file, name, stored.size()).withInputs(places);
    Map<Aspect, SoftsignNetwork> aspects = new EnumMap<>(Aspect.class);
    for (Aspect aspect : Aspect.values()) {
      aspects.put(aspect, head.apply(aspect.label()));
    }
    ScoringNetworks summaries = new ScoringNetworks(head.apply(OVERALL), aspects);
    return new Scoring(
        summaries,
        file.has(ANSWER_OVERALL)
            ? summaries.with(head.apply(ANSWER_OVERALL), head.apply(ANSWER_RELEVANCE))
            : null,
        cost(file));
  }

  private static ClaimCost cost(ModelFile file) {
    if (!file.has(CLAIM_COST)) {
      return new ClaimCost.ByWorstClaim();
    }
    float[] values = file.floats(CLAIM_COST, 2);
    return new ClaimCost.ByChance(values[0], values[1]);
  }

  void write(ModelFile.Builder file) {
    summaries.overall().write(file, OVERALL);
    summaries.aspects().forEach((aspect, net) -> net.write(file, aspect.label()));
    if (answers != null) {
      answers.overall().write(file, ANSWER_OVERALL);
      answers.relevance().write(file, ANSWER_RELEVANCE);
    }
    if (cost instanceof ClaimCost.ByChance chance) {
      file.floats(CLAIM_COST, new float[] {chance.share(), chance.power()});
    }
  }

  ScoringNetworks heads(PreparedDocument document) {
    return answers != null && document.expectsAnswer() ? answers : summaries;
  }
}
