package org.dkpro.reward.experiments.extabs.internal;

/** The parts of ExtAbsRL's training, in their order. */
enum Phase {
  ABSTRACTOR("abstractor", false),
  EXTRACTOR("extractor", false),
  ALONE("alone", true),
  REWRITING("rewriting", true);

  private final String label;
  private final boolean reinforced;

  Phase(String label, boolean reinforced) {
    this.label = label;
    this.reinforced = reinforced;
  }

  /** Returns its key in the settings. */
  String label() {
    return label;
  }

  /** Whether it raises a reward, by actor-critic. The others lower a cross-entropy. */
  boolean reinforced() {
    return reinforced;
  }

  String measure() {
    return reinforced ? "reward" : "cross-entropy";
  }
}
