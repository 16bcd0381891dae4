package org.dkpro.reward.cli.internal.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotedSettingsTest {
  @ParameterizedTest
  @CsvSource({
    "SCORE,grounded@0123abcd+ffff,CONTINUE",
    "SCORE,grounded@0123abcd+eeee,REFUSE",
    "SCORE,grounded@0123abcd,REDO",
    "SUMMARIZE,grounded@0123abcd,REDO",
    "SUMMARIZE,grounded@32384632e0a6,REDO",
    "SUMMARIZE,grounded@e04c6d76f770,REFUSE"
  })
  void aBatchOfTheFirstReleaseIsNeverMixedWithOtherScores(
      BatchJob job, String reward, NotedSettings.Resumption expected) {
    String length = Length.DEFAULT + (reward.contains("+") ? " or more" : "");
    var batch =
        new BatchOutput.BatchDescription(
            job,
            List.of(),
            false,
            "grounded",
            "greedy " + Length.DEFAULT + " or more seed 0 grounded@0123abcd+ffff []");

    assertThat(NotedSettings.compare("greedy " + length + " seed 0 " + reward + " []", batch))
        .isEqualTo(expected);
  }
}
