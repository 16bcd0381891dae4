package org.dkpro.reward.reward;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a reward makes of one summary: a value, and whatever it can give to explain it. */
public final class Judgement {
  private final double value;
  private final Map<Aspect, Double> aspects;
  private final @Nullable Evidence evidence;
  private final @Nullable Similarities similarities;

  private Judgement(
      double value,
      Map<Aspect, Double> aspects,
      @Nullable Evidence evidence,
      @Nullable Similarities similarities) {
    this.value = value;
    this.aspects = aspects;
    this.evidence = evidence;
    this.similarities = similarities;
  }

  /** Returns a judgement that is a value alone. The value must be finite. */
  public static Judgement of(double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException("a reward must be finite, not " + value);
    }
    return new Judgement(value, Map.of(), null, null);
  }

  /** Returns this judgement with scores of its aspects, each from 0 to 1. */
  public Judgement withAspects(Map<Aspect, Double> scores) {
    Map<Aspect, Double> ordered = new EnumMap<>(Aspect.class);
    ordered.putAll(scores);
    return new Judgement(value, Collections.unmodifiableMap(ordered), evidence, similarities);
  }

  /** Returns this judgement with its reasons. */
  public Judgement withEvidence(Evidence found) {
    return new Judgement(value, aspects, found, similarities);
  }

  /** Returns this judgement with SimRed's matrices. */
  public Judgement withSimilarities(Similarities matrices) {
    return new Judgement(value, aspects, evidence, matrices);
  }

  /** Returns the overall score. */
  public double value() {
    return value;
  }

  /** Returns the aspects that the reward scores, in the order of {@link Aspect}. */
  public Map<Aspect, Double> aspects() {
    return aspects;
  }

  /** Returns the reasons, if the reward gives them. */
  public Optional<Evidence> evidence() {
    return Optional.ofNullable(evidence);
  }

  /** Returns SimRed's matrices, if the reward gives them. */
  public Optional<Similarities> similarities() {
    return Optional.ofNullable(similarities);
  }

  @Override
  public String toString() {
    return aspects.isEmpty() ? Double.toString(value) : value + " " + aspects;
  }
}
