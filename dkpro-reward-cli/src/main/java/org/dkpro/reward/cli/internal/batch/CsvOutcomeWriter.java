package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Stream;
import org.dkpro.reward.io.internal.result.Csv;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;

/** A row for each line of JSON output, with the same columns whatever the reward. */
final class CsvOutcomeWriter implements OutcomeWriter {
  private final Writer out;
  private final BatchJob job;
  private final List<String> columns;

  CsvOutcomeWriter(Writer out, BatchJob job, List<String> scoreNames, boolean headed)
      throws IOException {
    this.out = out;
    this.job = job;
    this.columns = columns(job, scoreNames);
    if (headed) {
      Csv.FORMAT.printRecord(out, columns.toArray());
    }
  }

  static List<String> columns(BatchJob job, List<String> scoreNames) {
    String second = job == BatchJob.SUMMARIZE ? "summary" : "system";
    return Stream.of(List.of("id", second), scoreNames, List.of("error"))
        .flatMap(List::stream)
        .toList();
  }

  @Override
  public void write(RecordOutcome outcome) throws IOException {
    for (JsonNode line : job.lines(outcome)) {
      Csv.FORMAT.printRecord(
          out, columns.stream().map(name -> cell(line.findPath(name))).toArray());
    }
  }

  private static String cell(JsonNode value) {
    return value.isTextual() ? Csv.inert(value.textValue()) : value.asText();
  }
}
