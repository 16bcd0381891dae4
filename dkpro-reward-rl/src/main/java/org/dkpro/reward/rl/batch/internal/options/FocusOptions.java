package org.dkpro.reward.rl.batch.internal.options;

import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.rl.DkproReward;
import picocli.CommandLine.Option;

/** The flags that say how to read a document whose record does not. */
public final class FocusOptions {
  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "The documents' language, such as de (default: a record's own, or detected).")
  private String language = "";

  @Option(
      names = "--query",
      paramLabel = "TEXT",
      description = "A question or topic to focus on, for records that have none.")
  private String query = "";

  /** Sets what these flags say, and returns the builder. */
  public DkproReward.Builder applyTo(DkproReward.Builder builder) {
    return builder.language(language).query(query);
  }

  public DocumentRecord applyTo(DocumentRecord record) {
    return record.withDefaults(language, query);
  }
}
