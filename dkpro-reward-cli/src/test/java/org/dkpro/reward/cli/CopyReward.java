package org.dkpro.reward.cli;

import java.util.List;
import java.util.Map;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Evidence;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Span;

/**
 * A user's own reward, whose scores a test can work out: the share of sentences that are copied.
 */
public final class CopyReward implements Reward {
  public static final String FLAG = "--reward=" + CopyReward.class.getName();

  @Override
  public String name() {
    return "copy";
  }

  @Override
  public Judge prepare(SegmentedText document) {
    return Judge.of(
        document,
        summary -> {
          List<Evidence.Claim> claims =
              summary.spans().stream().map(span -> claim(document, summary, span)).toList();
          double share = claims.stream().mapToDouble(Evidence.Claim::support).average().orElse(0);
          return Judgement.of(2 * share - 1)
              .withAspects(Map.of(Aspect.FAITHFULNESS, share))
              .withEvidence(new Evidence(claims, List.of()));
        });
  }

  private static Evidence.Claim claim(SegmentedText document, SegmentedText summary, Span span) {
    int source = document.sentences().indexOf(span.of(summary.text()));
    List<Span> sources = source < 0 ? List.of() : List.of(document.spans().get(source));
    return new Evidence.Claim(
        span,
        source >= 0 ? Verdict.SUPPORTED : Verdict.NOT_FOUND,
        sources.size(),
        sources,
        List.of(),
        List.of());
  }
}
