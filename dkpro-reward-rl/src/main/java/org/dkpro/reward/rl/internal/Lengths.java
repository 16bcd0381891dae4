package org.dkpro.reward.rl.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.rl.Length;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Length} of the optional settings that flags, engines and experiment files share.
 */
public final class Lengths {
  private Lengths() {}

  /** Takes what the user calls the three, for the error where several are set. */
  public static Optional<Length> of(
      @Nullable Integer words, @Nullable Integer sentences, @Nullable Double ratio, String names) {
    List<Length> given = new ArrayList<>();
    Optional.ofNullable(words).map(Length.Words::new).ifPresent(given::add);
    Optional.ofNullable(sentences).map(Length.Sentences::new).ifPresent(given::add);
    Optional.ofNullable(ratio).map(Length.Ratio::new).ifPresent(given::add);
    if (given.size() > 1) {
      throw new RewardException("give only one of " + names);
    }
    return given.stream().findFirst();
  }
}
