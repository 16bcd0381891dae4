package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.csv.CSVParser;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.io.internal.Readers;
import org.dkpro.reward.io.internal.result.Csv;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.jspecify.annotations.Nullable;

/**
 * Finds where an interrupted batch stopped, by reading its output beside the input. Records are
 * matched by place and checked by id, so ids may repeat. A record counts only if all of its lines
 * are whole.
 */
final class InterruptedOutput {
  private final Path path;
  private final InputStream in;
  private final BatchJob job;
  private final @Nullable List<String> columns;
  private long read;
  private long whole;
  private long entries;

  /** Reads CSV with these columns, or else JSON Lines. */
  InterruptedOutput(Path path, InputStream in, BatchJob job, @Nullable List<String> columns) {
    this.path = path;
    this.in = new BufferedInputStream(in);
    this.job = job;
    this.columns = columns;
  }

  /** Hands over the lines of each record that is done, and returns the records that are not. */
  RecordReader skipDone(RecordReader records, Consumer<List<JsonNode>> done) throws IOException {
    if (columns != null) {
      String header = entry();
      if (header != null && !cells(header).equals(columns)) {
        throw mismatch("has other columns");
      }
      whole = read;
    }
    for (JsonNode first = line(); first != null; first = line()) {
      List<JsonNode> lines = new ArrayList<>(List.of(first));
      try {
        DocumentRecord record = records.next();
        if (record == null) {
          throw mismatch("has no record in the input");
        }
        checkId(first, record.id());
        int expected =
            job == BatchJob.SUMMARIZE || first.has("error") ? 1 : record.summaries().size();
        while (lines.size() < expected) {
          JsonNode next = line();
          if (next == null) {
            return Readers.chain(
                List.of(Readers.single(() -> record), records), Function.identity());
          }
          checkId(next, record.id());
          lines.add(next);
        }
      } catch (BadRecordException e) {
        checkId(first, e.id());
      }
      done.accept(lines);
      whole = read;
    }
    return records;
  }

  /** Returns the number of bytes to keep. */
  long wholeLength() {
    return whole;
  }

  private void checkId(JsonNode line, String id) {
    String written =
        columns == null
            ? id
            : new String(Csv.inert(id).getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    if (!line.path("id").asText().equals(written)) {
      throw mismatch("has the id " + line.path("id") + ", where the input has \"" + id + "\"");
    }
  }

  private @Nullable JsonNode line() throws IOException {
    String entry = entry();
    if (entry == null) {
      return null;
    }
    try {
      JsonNode line = columns == null ? Json.parse(entry) : fields(columns, cells(entry));
      if (line.has("error")
          || (line.has("reward") && line.has("system") == (job == BatchJob.SCORE))) {
        return line;
      }
    } catch (RewardException | UncheckedIOException e) {
      throw mismatch("is damaged");
    }
    throw mismatch("is not this command's output");
  }

  /** Returns the next whole line, or row of CSV, which may hold line ends between its quotes. */
  private @Nullable String entry() throws IOException {
    ByteArrayOutputStream entry = new ByteArrayOutputStream();
    boolean quoted = false;
    for (int b = in.read(); b >= 0; b = in.read()) {
      quoted ^= columns != null && b == '"';
      if (b == '\n' && !quoted) {
        read += entry.size() + 1;
        entries++;
        return entry.toString(StandardCharsets.UTF_8);
      }
      entry.write(b);
    }
    return null;
  }

  private static List<String> cells(String row) throws IOException {
    try (CSVParser parser = CSVParser.parse(row, Csv.FORMAT)) {
      return parser.stream().flatMap(record -> record.stream()).toList();
    }
  }

  private static JsonNode fields(List<String> names, List<String> cells) {
    ObjectNode line = JsonNodeFactory.instance.objectNode();
    for (int i = 0; i < Math.min(names.size(), cells.size()); i++) {
      if (!cells.get(i).isEmpty()) {
        line.put(names.get(i), cells.get(i));
      }
    }
    return line;
  }

  private RewardException mismatch(String how) {
    String unit = columns == null ? "line" : "row";
    return new RewardException(
        "cannot resume %s: its %s %s %s".formatted(path, unit, entries, how));
  }
}
