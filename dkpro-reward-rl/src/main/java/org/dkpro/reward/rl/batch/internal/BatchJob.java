package org.dkpro.reward.rl.batch.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.internal.result.ResultJson;

/** What is done to each record. */
public enum BatchJob {
  SUMMARIZE,
  SCORE;

  public ReadOptions readOptions(ReadOptions given) {
    return this == SCORE ? given.forScoring() : given.forSummarizing();
  }

  /** Returns the lines of output for a record. */
  public List<ObjectNode> lines(RecordOutcome outcome) {
    if (outcome instanceof RecordOutcome.Failed failed) {
      return List.of(ResultJson.error(failed.id(), failed.message()));
    }
    RecordOutcome.Done done = (RecordOutcome.Done) outcome;
    List<ObjectNode> lines =
        this == SUMMARIZE
            ? List.of(ResultJson.summarized(done.result()))
            : ResultJson.scored(done.result());
    if (done.chosen()) {
      lines.get(0).put("summary", done.result().best().summary().text());
    }
    lines.forEach(line -> line.put(Fingerprint.FIELD, done.fingerprint().toString()));
    return lines;
  }
}
