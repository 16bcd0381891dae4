package org.dkpro.reward.analysis.internal;

/** A soft threshold: 0 at {@code from}, 1 at {@code to}, straight between them and level beyond. */
public record Ramp(double from, double to) {
  public double at(double value) {
    return Math.max(0, Math.min(1, (value - from) / (to - from)));
  }
}
