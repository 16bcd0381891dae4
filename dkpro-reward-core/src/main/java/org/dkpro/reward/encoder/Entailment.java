package org.dkpro.reward.encoder;

import java.util.List;

/** Judges whether one text follows from another. Safe for use by several threads. */
public interface Entailment {
  /** A claim, and the text that may support it. */
  record Pair(String premise, String hypothesis) {}

  /** The probabilities of two of the three classes. What is left is neutral. */
  record Odds(float entailment, float contradiction) {}

  /** Names all that the results depend on. */
  String signature();

  /** Returns the odds of each pair. */
  List<Odds> classify(List<Pair> pairs);
}
