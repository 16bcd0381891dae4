package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.output.CloseShieldWriter;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.html.HtmlReport;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * A batch's output. A file is not touched before there is an outcome to write, and each outcome is
 * flushed as it comes.
 */
final class BatchOutput implements AutoCloseable {
  private final OutputOptions options;
  private final BatchDescription batch;
  private final CommandLine command;
  private Writer out = Writer.nullWriter();
  private @Nullable OutputFile file;
  private @Nullable OutcomeWriter results;
  private long kept;

  /**
   * What the output needs to know of the batch.
   *
   * @param scoreNames the reward, the aspects and the metrics
   * @param single whether the input is one document
   * @param reward its name
   * @param settings all that the results depend on
   */
  record BatchDescription(
      BatchJob job, List<String> scoreNames, boolean single, String reward, String settings) {}

  BatchOutput(OutputOptions options, BatchDescription batch, CommandLine command) {
    this.options = options;
    this.batch = batch;
    this.command = command;
  }

  /** Hands over the lines of the records that an earlier run finished, and returns the others. */
  RecordReader resume(RecordReader records, Consumer<List<JsonNode>> done) throws IOException {
    if (options.resumed().isEmpty()) {
      return records;
    }
    Path path = options.resumed().get();
    file = new OutputFile(path);
    String noted = file.notedSettings();
    NotedSettings.Resumption resumption = NotedSettings.compare(noted, batch);
    if (resumption == NotedSettings.Resumption.REFUSE) {
      throw new RewardException(
          "cannot resume " + path + ": it was begun with other settings (" + noted + ")");
    }
    if (resumption == NotedSettings.Resumption.REDO) {
      command
          .getErr()
          .println(
              path
                  + " was begun by an earlier release, whose reward scores differently, so all records are done again.");
      return records;
    }
    List<String> columns =
        options.format() == OutputOptions.OutputFormat.CSV
            ? CsvOutcomeWriter.columns(batch.job(), batch.scoreNames())
            : null;
    InterruptedOutput earlier = new InterruptedOutput(path, file.earlier(), batch.job(), columns);
    RecordReader rest = earlier.skipDone(records, done);
    kept = earlier.wholeLength();
    return rest;
  }

  void write(RecordOutcome outcome) throws IOException {
    results().write(outcome);
    out.flush();
  }

  /** Ends a batch that has run to the end of its input. */
  void finish() throws IOException {
    results().finish();
    out.flush();
    out.close();
    if (file != null) {
      file.markFinished();
    }
  }

  @Override
  public void close() {
    if (file != null) {
      file.close();
    }
  }

  private OutcomeWriter results() throws IOException {
    if (results == null) {
      results =
          switch (options.format()) {
            case TEXT -> new TextOutcomeWriter(open(), batch.job(), !batch.single());
            case JSONL -> jsonLines(open());
            case CSV -> new CsvOutcomeWriter(open(), batch.job(), batch.scoreNames(), kept == 0);
            case HTML -> page(new HtmlReport(open()));
            case XMI ->
                options
                    .folder()
                    .map(XmiOutcomeWriters::toFolder)
                    .orElseGet(() -> XmiOutcomeWriters.ofOne(options.path(), command));
          };
    }
    return results;
  }

  private Writer open() throws IOException {
    if (options.path().isEmpty()) {
      out = CloseShieldWriter.wrap(command.getOut());
      return out;
    }
    Path path = options.path().get();
    OutputStream bytes;
    // A device, a pipe, or a link such as /dev/stdout is written as it is.
    if (Files.exists(path)
        && (!Files.isRegularFile(path) || (Files.isSymbolicLink(path) && file == null))) {
      bytes = new NamedOutputStream(Files.newOutputStream(path), path.toString());
    } else {
      file = file == null ? new OutputFile(path) : file;
      bytes = file.writeFrom(kept, batch.settings());
    }
    out =
        new OutputStreamWriter(
            options.isGzipped() ? new GZIPOutputStream(bytes) : bytes, StandardCharsets.UTF_8);
    return out;
  }

  private OutcomeWriter jsonLines(Writer lines) {
    return outcome -> {
      for (JsonNode line : batch.job().lines(outcome)) {
        lines.write(Json.line(line) + "\n");
      }
    };
  }

  private static OutcomeWriter page(HtmlReport report) {
    return new OutcomeWriter() {
      @Override
      public void write(RecordOutcome outcome) throws IOException {
        outcome.writeTo(report);
      }

      @Override
      public void finish() throws IOException {
        report.close();
      }
    };
  }
}
