package org.dkpro.reward.statistics.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Seeded draws without replacement. */
public final class Sampling {
  private Sampling() {}

  /** Returns a copy in a random order. */
  public static <T> List<T> shuffled(Collection<T> all, long seed) {
    List<T> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, new Random(seed));
    return shuffled;
  }

  /** Returns the first so many of that order, or all where there are fewer. */
  public static <T> List<T> of(Collection<T> all, int size, long seed) {
    return shuffled(all, seed).subList(0, Math.min(size, all.size()));
  }
}
