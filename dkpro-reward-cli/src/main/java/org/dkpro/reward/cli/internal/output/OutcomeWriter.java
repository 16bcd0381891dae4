package org.dkpro.reward.cli.internal.output;

import java.io.IOException;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;

/** Writes outcomes in one format. */
@FunctionalInterface
interface OutcomeWriter {
  void write(RecordOutcome outcome) throws IOException;

  /** Writes what follows the last outcome. */
  default void finish() throws IOException {}

  /** Is called last, also where the batch stopped early. */
  default void close() throws IOException {}
}
