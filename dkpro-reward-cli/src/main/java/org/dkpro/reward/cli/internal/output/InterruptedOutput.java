package org.dkpro.reward.cli.internal.output;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.internal.RecordReaders;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.Fingerprint;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.dkpro.reward.rl.batch.internal.RecordWorker;
import org.jspecify.annotations.Nullable;

/**
 * Finds where an interrupted batch stopped, by reading its output beside the input. Records are
 * matched by place, so ids may repeat. A record is kept only if all of its lines are whole, and
 * their {@link Fingerprint} is the one that this run would give them.
 */
record InterruptedOutput(OutputEntries entries, RecordWorker worker) {
  private static final String OF_EARLIER_RELEASE =
      "it was begun by an earlier release, whose results differ, so all records are done again";

  /**
   * Where to go on.
   *
   * @param kept the bytes of output that stay
   * @param whyRedone why whole lines after them do not; empty if there are none
   */
  record Resumption(RecordReader rest, long kept, String whyRedone) {}

  /** Hands over the lines of each record that is done. */
  Resumption skipDone(RecordReader records, Consumer<List<JsonNode>> done) throws IOException {
    if (entries.isOfEarlierRelease()) {
      return new Resumption(records, 0, OF_EARLIER_RELEASE);
    }
    long kept = entries.position();
    for (JsonNode first = next(); first != null; first = next()) {
      List<JsonNode> lines = new ArrayList<>(List.of(first));
      try {
        DocumentRecord record = records.next();
        if (record == null) {
          throw entries.refusal("has no record in the input");
        }
        String whyRedone = whyRedone(first, record);
        boolean whole = whyRedone.isEmpty() && (first.has("error") || readRest(record, lines));
        if (!whole) {
          return new Resumption(RecordReaders.withFirst(record, records), kept, whyRedone);
        }
      } catch (BadRecordException e) {
        if (!first.has("error")) {
          throw entries.refusal("is of a record that cannot be read now: " + e.getMessage());
        }
        checkId(first, e.id());
      }
      done.accept(lines);
      kept = entries.position();
    }
    return new Resumption(records, kept, "");
  }

  /** Says why a record must be done again, if it must, and refuses the output of another batch. */
  private String whyRedone(JsonNode line, DocumentRecord record) {
    if (line.has("error")) {
      if (worker.run(record) instanceof RecordOutcome.Failed) {
        checkId(line, record.id());
        return "";
      }
      return "a record that failed succeeds now, so the batch goes on from there";
    }
    checkId(line, record.id());
    Fingerprint now = worker.fingerprint(record);
    Fingerprint then = Fingerprint.in(line).orElse(null);
    if (then == null || then.isOfAnotherRelease()) {
      return OF_EARLIER_RELEASE;
    }
    if (!then.document().equals(now.document())) {
      throw entries.refusal("is of another document than the input has there");
    }
    if (!then.reward().equals(now.reward())) {
      throw entries.refusal("shows that it was begun with other settings: the reward differs");
    }
    if (!then.rest().equals(now.rest())) {
      throw entries.refusal("shows that it was begun with other settings, summaries or references");
    }
    return then.equals(now)
        ? ""
        : "a document has other summaries to be ranked among now, so the batch goes on from there";
  }

  /** Adds a record's other lines, and returns whether all are there. */
  private boolean readRest(DocumentRecord record, List<JsonNode> lines) throws IOException {
    while (lines.size() < worker.lineCount(record)) {
      JsonNode line = next();
      if (line == null) {
        return false;
      }
      checkId(line, record.id());
      lines.add(line);
    }
    return true;
  }

  private @Nullable JsonNode next() throws IOException {
    JsonNode line = entries.next();
    if (line != null
        && !(line.has("id") && line.has("error") && line.size() == 2)
        && !(line.has("reward") && line.has("system") == (worker.job() == BatchJob.SCORE))) {
      throw entries.refusal("is not this command's output");
    }
    return line;
  }

  private void checkId(JsonNode line, String id) {
    if (!line.path("id").asText().equals(entries.written(id))) {
      throw entries.refusal(
          "has the id " + line.path("id") + ", where the input has \"" + id + "\"");
    }
  }
}
