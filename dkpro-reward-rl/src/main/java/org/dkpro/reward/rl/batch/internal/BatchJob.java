package org.dkpro.reward.rl.batch.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Function;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.internal.result.ResultJson;
import org.dkpro.reward.rl.DkproReward;
import org.slf4j.LoggerFactory;

/** What is done to each record, by the command line, the server and Spark alike. */
public enum BatchJob {
  SUMMARIZE,
  SCORE;

  public ReadOptions readOptions(ReadOptions given) {
    return this == SCORE ? given.forScoring() : given.forSummarizing();
  }

  /** A record's failure is its outcome, unless every later record would fail in the same way. */
  public RecordOutcome run(DkproReward dkpro, DocumentRecord record) {
    return attempt(record, this == SUMMARIZE ? dkpro::summarize : dkpro::score);
  }

  /** As {@link #run}, for a caller that keeps its documents prepared. */
  public RecordOutcome attempt(
      DocumentRecord record, Function<DocumentRecord, DocumentResult> work) {
    if (this == SCORE && record.summaries().isEmpty()) {
      return new RecordOutcome.Failed(
          record.id(),
          "it has no summary to score: no field is named summary (see --summary-field)");
    }
    try {
      return new RecordOutcome.Done(record, work.apply(record));
    } catch (ModelUnavailableException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      LoggerFactory.getLogger(BatchJob.class).debug("record {} failed", record.id(), e);
      return new RecordOutcome.Failed(record.id(), Failures.reason(e));
    }
  }

  /** Returns the lines of output for a record. */
  public List<ObjectNode> lines(RecordOutcome outcome) {
    if (outcome instanceof RecordOutcome.Failed failed) {
      return List.of(ResultJson.error(failed.id(), failed.message()));
    }
    DocumentResult result = ((RecordOutcome.Done) outcome).result();
    return this == SUMMARIZE ? List.of(ResultJson.summarized(result)) : ResultJson.scored(result);
  }
}
