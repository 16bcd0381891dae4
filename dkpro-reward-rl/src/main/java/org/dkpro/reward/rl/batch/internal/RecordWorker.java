package org.dkpro.reward.rl.batch.internal;

import java.util.List;
import java.util.function.Function;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.internal.Advice;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.rl.DkproReward;
import org.slf4j.LoggerFactory;

/**
 * Does a job to records, for the command line, the server and Spark alike.
 *
 * @param scorer scores a record's summaries, as {@code dkpro} does
 * @param best whether only the best of a record's summaries is kept
 */
public record RecordWorker(
    BatchJob job,
    DkproReward dkpro,
    Function<DocumentRecord, DocumentResult> scorer,
    Rivals rivals,
    boolean best) {

  /** Makes a worker that takes each record by itself. */
  public RecordWorker(BatchJob job, DkproReward dkpro) {
    this(job, dkpro, dkpro::score, Rivals.NONE, false);
  }

  /** Returns the records to run: for the best summary, one for each document. */
  public RecordReader toDo(RecordReader rows) {
    return best ? rivals.gathered(rows) : rows;
  }

  /** A record's failure is its outcome, unless every later record would fail in the same way. */
  public RecordOutcome run(DocumentRecord record) {
    if (job == BatchJob.SCORE && record.summaries().isEmpty()) {
      return new RecordOutcome.Failed(
          record.id(), "it has no summary to score: " + Advice.SUMMARY_FIELD);
    }
    try {
      return job == BatchJob.SUMMARIZE
          ? new RecordOutcome.Done(record, dkpro.summarize(record), fingerprint(record), false)
          : best
              ? best(record)
              : new RecordOutcome.Done(
                  record, rivals.score(record, scorer), fingerprint(record), false);
    } catch (ModelUnavailableException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      LoggerFactory.getLogger(RecordWorker.class).debug("record {} failed", record.id(), e);
      return new RecordOutcome.Failed(record.id(), Failures.reason(e));
    }
  }

  /** Returns how many lines of output a record has if it does not fail. */
  public int lineCount(DocumentRecord record) {
    return job == BatchJob.SUMMARIZE || best ? 1 : record.summaries().size();
  }

  public Fingerprint fingerprint(DocumentRecord record) {
    String settings =
        job == BatchJob.SUMMARIZE
            ? dkpro.signature()
            : dkpro.scoreSignature() + (best ? " best" : "");
    return Fingerprint.of(
        record, dkpro.reward().signature(), settings, best ? "" : rivals.signature(record));
  }

  private RecordOutcome best(DocumentRecord record) {
    DocumentResult all = scorer.apply(record);
    SummaryResult winner = all.best();
    SummaryRecord given = record.summaries().get(all.summaries().indexOf(winner));
    return new RecordOutcome.Done(
        record.withSummaries(record.references(), List.of(given)),
        all.withSummaries(List.of(winner)),
        fingerprint(record),
        true);
  }
}
