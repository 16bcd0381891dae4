package org.dkpro.reward.reward.grounded.internal;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.Aspect;

/**
 * The networks that turn a summary's signals into scores.
 *
 * @param overall gives the log-odds of the best rating against the worst
 * @param aspects each gives the log-odds of its aspect
 */
public record ScoringNetworks(SoftsignNetwork overall, Map<Aspect, SoftsignNetwork> aspects) {
  public SoftsignNetwork relevance() {
    return Objects.requireNonNull(aspects.get(Aspect.RELEVANCE));
  }

  /** Returns these with other networks for the overall score and for relevance. */
  public ScoringNetworks with(SoftsignNetwork otherOverall, SoftsignNetwork otherRelevance) {
    Map<Aspect, SoftsignNetwork> all = new EnumMap<>(aspects);
    all.put(Aspect.RELEVANCE, otherRelevance);
    return new ScoringNetworks(otherOverall, all);
  }

  /** Whether the overall score depends on the word checker, as in an older model. */
  boolean weighWordChecks() {
    return Arrays.stream(Signal.values())
        .filter(Signal::needsWordChecker)
        .anyMatch(signal -> overall.reads(signal.ordinal()));
  }
}
