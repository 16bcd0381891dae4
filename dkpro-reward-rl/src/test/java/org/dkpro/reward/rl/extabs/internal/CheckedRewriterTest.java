package org.dkpro.reward.rl.extabs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.dkpro.reward.claim.ClaimChecker;
import org.dkpro.reward.claim.ClaimCheckers;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.rl.extabs.internal.Abstractor.Wording;
import org.junit.jupiter.api.Test;

class CheckedRewriterTest {
  private static final String SENTENCE =
      "Neighbours claim that the old mill, built in 1840, will close.";
  private static final String SOUND = "Neighbours claim that the old mill will close.";
  private static final String CHANGED = "The old mill will close.";

  private static List<String> kept(String... rewrites) {
    ClaimChecker checker =
        ClaimCheckers.load("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", null, Encoders.open());
    return new CheckedRewriter(
            sentence -> Stream.of(rewrites).map(text -> new Wording(text, 0)).toList(), checker)
        .apply(SENTENCE).stream().map(Wording::text).toList();
  }

  @Test
  void dropsARewriteThatChangesWhatIsSaid() {
    assertThat(kept(CHANGED, SOUND)).containsExactly(SOUND);
  }

  @Test
  void keepsTheSourceWhereNoRewriteHolds() {
    assertThat(kept(CHANGED)).containsExactly(SENTENCE);
  }
}
