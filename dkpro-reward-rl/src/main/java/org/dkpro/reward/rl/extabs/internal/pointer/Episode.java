package org.dkpro.reward.rl.extabs.internal.pointer;

import java.util.List;

/** One run of a pointer network over its items, to learn from. */
public record Episode(Items items, List<Move> moves) {
  /**
   * An action that was taken.
   *
   * @param weight multiplies its log-probability in the loss: 1 for a label, else the advantage
   * @param outcome the return that followed it, which the critic learns
   */
  public record Move(DecoderStep step, int action, float weight, float outcome) {
    public static Move label(DecoderStep step, int action) {
      return new Move(step, action, 1, 0);
    }
  }
}
