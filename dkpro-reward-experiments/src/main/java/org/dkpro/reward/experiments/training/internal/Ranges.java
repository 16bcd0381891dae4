package org.dkpro.reward.experiments.training.internal;

import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Bounds;

/** The checks that the recipes' settings share. */
public final class Ranges {
  private static final int MAX_UNITS = 4096;

  private Ranges() {}

  public static void atLeast(int least, int value, String name) {
    if (value < least) {
      throw new RewardException(name + " must be at least " + least + ", not " + value);
    }
  }

  public static void units(int least, int value, String name) {
    Bounds.requireRange(name, value, least, MAX_UNITS);
  }

  public static void dropout(double rate) {
    if (!(rate >= 0 && rate < 1)) {
      throw new RewardException("dropout must be at least 0 and below 1, not " + rate);
    }
  }
}
