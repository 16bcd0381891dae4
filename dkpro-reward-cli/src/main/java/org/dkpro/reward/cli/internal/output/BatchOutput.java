package org.dkpro.reward.cli.internal.output;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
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
import org.dkpro.reward.internal.WholeFile;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.html.HtmlReport;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.dkpro.reward.rl.batch.internal.RecordWorker;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * A batch's output. A file is not touched before there is an outcome to write, and each outcome is
 * flushed as it comes.
 */
public final class BatchOutput implements AutoCloseable {
  private final OutputOptions options;
  private final RecordWorker worker;
  private final List<String> columns;
  private final boolean single;
  private final CommandLine command;
  private Writer out = Writer.nullWriter();
  private @Nullable OutputFile file;
  private @Nullable OutcomeWriter results;
  private long kept;
  private boolean keptAll;

  /**
   * Opens nothing yet.
   *
   * @param single whether the input is one document
   */
  public BatchOutput(
      OutputOptions options,
      RecordWorker worker,
      List<String> scoreNames,
      boolean single,
      CommandLine command) {
    this.options = options;
    this.worker = worker;
    this.columns = CsvOutcomeWriter.columns(worker, scoreNames);
    this.single = single;
    this.command = command;
  }

  /** Hands over the lines of the records that an earlier run finished, and returns the others. */
  public RecordReader resume(RecordReader records, Consumer<List<JsonNode>> done)
      throws IOException {
    if (options.resumed().isEmpty()) {
      return records;
    }
    file = new OutputFile(options.resumed().get());
    try (InputStream in = file.readLatest()) {
      OutputEntries entries =
          new OutputEntries(
              file.latest(),
              in,
              options.format() == OutputOptions.OutputFormat.CSV ? columns : null);
      InterruptedOutput.Resumption earlier =
          new InterruptedOutput(entries, worker).skipDone(records, done);
      kept = earlier.kept();
      keptAll = earlier.whyRedone().isEmpty();
      if (!keptAll) {
        command.getErr().println(file.latest() + ": " + earlier.whyRedone());
      }
      return earlier.rest();
    }
  }

  public void write(RecordOutcome outcome) throws IOException {
    results().write(outcome);
    out.flush();
  }

  /**
   * Ends a batch that has run to the end of its input.
   *
   * @param useful whether any record succeeded
   */
  public void finish(boolean useful) throws IOException {
    results().finish();
    out.flush();
    out.close();
    if (file != null && !file.finish(useful)) {
      command
          .getErr()
          .println(
              "No record succeeded, so " + options.path().orElseThrow() + " is left as it was.");
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
    if (results != null) {
      results.close();
    }
  }

  private OutcomeWriter results() throws IOException {
    if (results == null) {
      results =
          switch (options.format()) {
            case TEXT -> new TextOutcomeWriter(open(), worker.job(), !single);
            case JSONL -> jsonLines(open());
            case CSV -> new CsvOutcomeWriter(open(), worker.job(), columns, kept == 0);
            case HTML -> page(new HtmlReport(open()));
            case XMI ->
                options
                    .folder()
                    .map(folder -> XmiOutcomeWriters.toFolder(folder, command))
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
    if (WholeFile.isStream(path)) {
      bytes = new NamedOutputStream(Files.newOutputStream(path), path.toString());
    } else {
      file = file == null ? new OutputFile(path) : file;
      bytes = file.writeFrom(kept, keptAll);
    }
    out =
        new OutputStreamWriter(
            options.isGzipped() ? new GZIPOutputStream(bytes) : bytes, StandardCharsets.UTF_8);
    return out;
  }

  private OutcomeWriter jsonLines(Writer lines) {
    return outcome -> {
      for (JsonNode line : worker.job().lines(outcome)) {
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
