package org.dkpro.reward.cli.internal.batch;

import java.io.IOException;

/** Writes outcomes in one format. */
@FunctionalInterface
interface ResultWriter {
  void write(Outcome outcome) throws IOException;

  /** Writes what follows the last outcome. */
  default void finish() throws IOException {}
}
