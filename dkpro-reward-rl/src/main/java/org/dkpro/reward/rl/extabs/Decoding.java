package org.dkpro.reward.rl.extabs;

import static org.dkpro.reward.internal.Bounds.requireRange;

/**
 * How ExtAbsRL's abstractor searches.
 *
 * @param beam how many wordings it keeps at each step
 * @param tokenBonus is added to the log-probability for each token: more gives longer sentences
 * @param guarded whether it makes only the edits that are unlikely to change the meaning
 */
public record Decoding(int beam, double tokenBonus, boolean guarded) {
  public Decoding {
    requireRange("beam", beam, 1, 100);
  }
}
