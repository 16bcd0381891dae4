package org.dkpro.reward.reward;

import org.dkpro.reward.internal.Labels;

/** A side of a summary's quality, scored from 0 to 1. */
public enum Aspect {
  /** It says only what the document says. */
  FAITHFULNESS,
  /** It says what matters most in the document. */
  RELEVANCE,
  /** It says each thing once. */
  CONCISION,
  /** Its sentences are whole and well formed. */
  FLUENCY,
  /** It opens on its topic and reads in order. */
  COHERENCE;

  /**
   * The faithfulness that a summary needs to pass the gate. A grounded reward gives it only if
   * every claim is supported.
   */
  public static final double PASS_MARK = 0.8;

  /** Returns the name used in output, flags and the CAS. */
  public String label() {
    return Labels.of(this);
  }
}
