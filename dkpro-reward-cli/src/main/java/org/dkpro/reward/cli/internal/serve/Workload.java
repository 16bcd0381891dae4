package org.dkpro.reward.cli.internal.serve;

import java.util.List;
import java.util.stream.Stream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.grounded.internal.GroundedReward;
import org.dkpro.reward.rl.batch.internal.BatchJob;

/**
 * Says how much work a request is, before any is done. The unit is the reading of one character of
 * a document.
 */
final class Workload {
  /**
   * Roughly how many times longer a checker takes over a character of a summary than an encoder
   * over one of a document.
   */
  private static final int CHECKED = 50;

  /** What the search for a summary costs, whatever the length of its document. */
  private static final int SEARCH = 2000;

  /** Bytes of a file that are parsed for one unit. */
  private static final int BYTES_PARSED = 20;

  private Workload() {}

  static long of(BatchJob job, Reward reward, List<DocumentRecord> records) {
    int weight =
        reward instanceof GroundedReward grounded && grounded.checker() != null ? CHECKED : 1;
    // Rows that share a document share its preparation.
    Stream<String> documents = records.stream().map(DocumentRecord::text);
    long read =
        length(job == BatchJob.SCORE ? documents.distinct() : documents)
            + length(records.stream().flatMap(record -> record.references().stream()));
    return read
        + (job == BatchJob.SCORE
            ? weight
                * length(
                    records.stream()
                        .flatMap(record -> record.summaries().stream())
                        .map(SummaryRecord::text))
            : (long) SEARCH * records.size());
  }

  static long ofFile(byte[] file) {
    return file.length / BYTES_PARSED;
  }

  private static long length(Stream<String> texts) {
    return texts.mapToLong(String::length).sum();
  }
}
