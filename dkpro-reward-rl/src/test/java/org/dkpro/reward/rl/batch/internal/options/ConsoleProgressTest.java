package org.dkpro.reward.rl.batch.internal.options;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ConsoleProgressTest {
  @Test
  void staysSilentAtFirstAndThenEstimatesWhatIsLeft() {
    StringWriter err = new StringWriter();
    AtomicLong clock = new AtomicLong();
    ConsoleProgress progress = new ConsoleProgress(new PrintWriter(err), clock::get);
    for (int second = 0; second <= 8; second++) {
      clock.set(1000L * second);
      progress.update("records", 10L * second, 2000);
    }
    assertThat(err.toString().lines())
        .containsExactly(
            "records: 40 of 2,000 (2%), about 3 min left",
            "records: 80 of 2,000 (4%), about 3 min left");
  }
}
