package org.dkpro.reward.cli.internal.serve;

import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.cli.internal.web.HttpStatusException;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.io.internal.Limits;
import org.dkpro.reward.io.internal.record.RecordJson;
import org.dkpro.reward.rl.batch.internal.BatchJob;

/**
 * The records of a request, not yet checked.
 *
 * @param batch whether they came as an array or as JSON Lines, and not as one object
 */
record RequestBody(List<JsonNode> records, boolean batch) {
  private static final int MOST_RECORDS = 1000;
  private static final int MOST_SUMMARIES = 10_000;

  static RequestBody parse(String text) {
    List<String> lines =
        text.lines().map(String::strip).filter(l -> !l.isEmpty()).limit(MOST_RECORDS + 1).toList();
    if (lines.isEmpty()) {
      throw new RewardException("the request has no body: send a record as JSON");
    }
    List<JsonNode> records = new ArrayList<>();
    if (lines.size() > 1 && lines.get(0).endsWith("}") && lines.get(1).startsWith("{")) {
      for (String line : lines) {
        try {
          records.add(Json.parse(line));
        } catch (RewardException e) {
          throw new RewardException("record " + (records.size() + 1) + ": " + e.getMessage(), e);
        }
      }
    } else {
      JsonNode json = Json.parse(text);
      if (!json.isArray()) {
        return new RequestBody(List.of(json), false);
      }
      json.forEach(records::add);
    }
    if (records.size() > MOST_RECORDS) {
      throw new HttpStatusException(
          HTTP_ENTITY_TOO_LARGE, Limits.passed("the batch", MOST_RECORDS, "records"));
    }
    return new RequestBody(records, true);
  }

  /** A client's list is answered with a list, even where it happens to have one item. */
  boolean listsSummaries() {
    return records.get(0).path("summaries").isContainerNode();
  }

  /**
   * The records as they were read.
   *
   * @param all a supplier for each, which throws the {@link BadRecordException} of one that is bad
   */
  record Rows(List<Supplier<DocumentRecord>> all, List<DocumentRecord> good) {}

  Rows read(BatchJob job, QueryParameters query) {
    List<Supplier<DocumentRecord>> rows = new ArrayList<>();
    List<DocumentRecord> good = new ArrayList<>();
    for (JsonNode json : records) {
      try {
        DocumentRecord record =
            query.applyTo(
                RecordJson.read(
                    json, Integer.toString(rows.size() + 1), job.readOptions(ReadOptions.DEFAULT)));
        good.add(record);
        rows.add(() -> record);
      } catch (BadRecordException e) {
        rows.add(
            () -> {
              throw e;
            });
      }
    }
    int summaries = good.stream().mapToInt(record -> record.summaries().size()).sum();
    if (job == BatchJob.SCORE && summaries > MOST_SUMMARIES) {
      throw new HttpStatusException(
          HTTP_ENTITY_TOO_LARGE, Limits.passed("the request", MOST_SUMMARIES, "summaries"));
    }
    return new Rows(rows, good);
  }
}
