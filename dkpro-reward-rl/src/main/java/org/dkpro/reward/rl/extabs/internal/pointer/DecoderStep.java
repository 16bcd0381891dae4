package org.dkpro.reward.rl.extabs.internal.pointer;

/**
 * What a pointer network is told before it acts.
 *
 * @param focus the item that was last pointed at, or {@link #NONE}
 * @param symbol the last action if it was a symbol, or {@link #NONE}
 * @param state describes the output so far
 * @param relations for each item, how it stands to the output so far
 * @param allowed for each action, whether it may be taken
 */
public record DecoderStep(
    int focus, int symbol, float[] state, float[][] relations, boolean[] allowed) {
  public static final int NONE = -1;

  /** The action that ends the output. */
  public static final int STOP = 0;

  public static float flag(boolean condition) {
    return condition ? 1 : 0;
  }
}
