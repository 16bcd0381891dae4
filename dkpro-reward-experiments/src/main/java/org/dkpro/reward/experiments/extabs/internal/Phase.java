package org.dkpro.reward.experiments.extabs.internal;

import org.dkpro.reward.internal.Labels;

/** The parts of ExtAbsRL's training, in their order. */
enum Phase {
  ABSTRACTOR,
  EXTRACTOR,
  ALONE,
  REWRITING;

  /** Returns its key in the settings. */
  String label() {
    return Labels.of(this);
  }

  /** Whether it raises a reward, by actor-critic. The others lower a cross-entropy. */
  boolean reinforced() {
    return this == ALONE || this == REWRITING;
  }

  String measure() {
    return reinforced() ? "reward" : "cross-entropy";
  }
}
