package org.dkpro.reward.experiments.training.internal.softsign;

import java.util.ArrayList;
import java.util.List;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link SoftsignNetwork} learns from: inputs with a target, and pairs of inputs to put in
 * order.
 */
public final class Examples {
  /**
   * One term of the loss: the cross-entropy of {@code target} and sigmoid(sharpness · (f(input) −
   * f(other))).
   *
   * @param other null where the target is for the input by itself
   */
  public record Example(
      float[] input, float @Nullable [] other, float target, double weight, float sharpness) {}

  private final List<Example> examples = new ArrayList<>();

  public void add(float[] input, double target) {
    add(input, target, 1);
  }

  public void add(float[] input, double target, double weight) {
    examples.add(new Example(input, null, (float) target, weight, 1));
  }

  /** Adds a pair, of which the first is better by {@code gap}, or worse where that is negative. */
  public void prefer(float[] first, float[] second, double gap) {
    if (gap != 0) {
      examples.add(new Example(first, second, gap > 0 ? 1 : 0, Math.abs(gap), 1));
    }
  }

  /** Adds other examples, scaled so that their weights sum to {@code weight}. */
  public Examples with(Examples others, double weight) {
    return with(others, weight, 1);
  }

  /** A sharpness below 1 suits noisy labels: it lets the network be surer than they are. */
  public Examples with(Examples others, double weight, double sharpness) {
    double scale = weight / others.examples.stream().mapToDouble(Example::weight).sum();
    for (Example each : others.examples) {
      examples.add(
          new Example(each.input, each.other, each.target, each.weight * scale, (float) sharpness));
    }
    return this;
  }

  public List<Example> list() {
    return examples;
  }

  public boolean isEmpty() {
    return examples.isEmpty();
  }

  /** Returns a network's weighted mean loss, or 0 where there is no example. */
  public double loss(SoftsignNetwork net) {
    double sum = 0;
    double weights = 1e-12;
    for (Example each : examples) {
      double odds = net.apply(each.input) - (each.other == null ? 0 : net.apply(each.other));
      odds *= each.sharpness;
      double softplus = Math.max(0, odds) + Math.log1p(Math.exp(-Math.abs(odds)));
      sum += each.weight * (softplus - each.target * odds);
      weights += each.weight;
    }
    return sum / weights;
  }
}
