package org.dkpro.reward.rl.td.internal;

import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * What a user may set of a TD agent.
 *
 * @param paper whether NeuralTD runs as its authors ran it
 * @param episodes null for the agent's own number
 */
public record TdSettings(boolean paper, @Nullable Integer episodes, double leadBonus) {
  public static final TdSettings DEFAULT = new TdSettings(false, null, 0);

  private static final int MOST_EPISODES = 100_000;
  private static final int LARGEST_BONUS = 10;

  public TdSettings {
    if (episodes != null) {
      Bounds.requireRange("the number of episodes", episodes, 1, MOST_EPISODES);
    }
    if (!(leadBonus >= 0 && leadBonus <= LARGEST_BONUS)) {
      throw new RewardException(
          "the lead bonus must be from 0 to " + LARGEST_BONUS + ", not " + leadBonus);
    }
  }

  int episodesOr(int fallback) {
    return episodes != null ? episodes : fallback;
  }
}
