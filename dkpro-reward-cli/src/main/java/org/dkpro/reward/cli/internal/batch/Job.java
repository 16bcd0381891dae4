package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Function;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.internal.ResultJson;
import org.dkpro.reward.rl.DkproReward;
import org.slf4j.LoggerFactory;

/** What a batch does to each record. */
public enum Job {
  SUMMARIZE,
  SCORE;

  public ReadOptions readOptions(ReadOptions given) {
    return this == SCORE ? given.forScoring() : given.forSummarizing();
  }

  /** A record's failure is its outcome, unless every later record would fail in the same way. */
  public Outcome attempt(DocumentRecord record, Function<DocumentRecord, DocumentResult> work) {
    if (this == SCORE && record.summaries().isEmpty()) {
      return new Outcome.Failed(
          record.id(),
          "it has no summary to score: no field is named summary (see --summary-field)");
    }
    try {
      return new Outcome.Done(record, work.apply(record));
    } catch (ModelUnavailableException e) {
      throw e;

    } catch (RuntimeException | StackOverflowError e) {
      LoggerFactory.getLogger(Job.class).debug("record {} failed", record.id(), e);
      return new Outcome.Failed(record.id(), Failures.reason(e));
    }
  }

  public DocumentResult run(DkproReward judge, DocumentRecord record) {
    return this == SUMMARIZE ? judge.summarize(record) : judge.score(record);
  }

  /** Returns the lines of output for a record. */
  public List<ObjectNode> lines(Outcome outcome) {
    if (outcome instanceof Outcome.Failed failed) {
      return List.of(ResultJson.error(failed.id(), failed.message()));
    }
    DocumentResult result = ((Outcome.Done) outcome).result();
    return this == SUMMARIZE ? List.of(ResultJson.summarized(result)) : ResultJson.scored(result);
  }
}
