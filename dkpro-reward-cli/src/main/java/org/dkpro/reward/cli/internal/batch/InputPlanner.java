package org.dkpro.reward.cli.internal.batch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.cli.internal.OverwriteGuard;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.InputFormat;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.internal.Folders;
import org.dkpro.reward.io.internal.Input;
import org.dkpro.reward.io.internal.Readers;
import org.dkpro.reward.io.internal.record.AlignedLines;
import org.dkpro.reward.io.internal.record.Grouping;
import org.dkpro.reward.uima.internal.Xmi;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Works out what a command's files are to each other, and makes records of them. */
final class InputPlanner {
  /** A line of this length is more likely a document than a paragraph. */
  private static final int DOCUMENT_LINE = 400;

  /** The count of a plan whose records are known only once they are read. */
  private static final long UNKNOWN_COUNT = -1;

  private final CommandLine command;
  private final ReadOptions options;
  private final Readers readers;
  private final List<Path> paths;
  private final List<Path> references;
  private final Optional<Path> output;

  /**
   * The records of a batch.
   *
   * @param count how many there are, or {@link #UNKNOWN_COUNT}
   * @param mayHaveReferences false where it is plain that none has one
   */
  record InputPlan(RecordReader records, long count, boolean mayHaveReferences) {}

  /** The output, if it is being resumed, is passed over in a folder. */
  InputPlanner(
      CommandLine command,
      ReadOptions options,
      List<Path> paths,
      List<Path> references,
      Optional<Path> output) {
    this.command = command;
    this.options = options;
    this.readers = new Readers(options, (xmi, name) -> Xmi.read(xmi, name));
    this.paths = paths;
    this.references = references;
    this.output = output;
    List<Path> all = Stream.concat(paths.stream(), references.stream()).toList();
    if (Collections.frequency(all, Input.STANDARD) > 1) {
      throw wrongCall("standard input (-) can be read only once");
    }
    for (Path path : all) {
      if (path.toString().isEmpty() || (!path.equals(Input.STANDARD) && Files.notExists(path))) {
        throw wrongCall(
            "no such file or folder: '" + TextOutcomeWriter.printable(path.toString()) + "'");
      }
    }
  }

  InputPlan toSummarize() {
    List<Input> inputs = list(paths);
    if (paths.size() == 1 && Files.isDirectory(paths.get(0)) && !references.isEmpty()) {
      return paired(inputs, List.of());
    }
    return inputs.size() == 1 && !(references.isEmpty() && readers.holdsRecords(inputs.get(0)))
        ? beside(inputs.get(0), List.of())
        : records(inputs);
  }

  /** Plans one summary of all documents. Records that each hold several stay as they are. */
  InputPlan toSummarizeTogether() {
    RecordReader records = readers.records(list(paths));
    DocumentRecord first = records.next();
    if (first == null) {
      return new InputPlan(records, 0, true);
    }
    RecordReader all =
        Readers.chain(List.of(Readers.single(() -> first), records), Function.identity());
    if (!first.sources().isEmpty() && references.isEmpty()) {
      return new InputPlan(all, UNKNOWN_COUNT, true);
    }
    Stream<DocumentRecord> documents = Stream.generate(all::next).takeWhile(Objects::nonNull);
    DocumentRecord joined =
        completed(Grouping.together("together", documents.iterator()), Map.of(), list(references));
    return new InputPlan(Readers.single(() -> joined), 1, !joined.references().isEmpty());
  }

  InputPlan toScore() {
    List<Input> inputs = list(paths);
    Input first = inputs.get(0);
    List<Path> others = paths.subList(1, paths.size());
    if (Files.isDirectory(paths.get(0))) {
      return others.isEmpty() || readers.holdsRecords(first)
          ? records(inputs)
          : paired(list(paths.subList(0, 1)), others);
    }
    if (readers.format(first) != InputFormat.LINES
        && (readers.holdsRecords(first)
            || (references.isEmpty()
                && inputs.stream().allMatch(input -> readers.format(input) == InputFormat.XMI)))) {
      return records(inputs);
    }
    if (others.isEmpty() && readers.format(first) != InputFormat.XMI) {
      throw wrongCall(first + " holds no summary: name a file with one after it");
    }
    return beside(first, inputs.subList(1, inputs.size()));
  }

  private InputPlan records(List<Input> inputs) {
    if (!references.isEmpty()) {
      throw wrongCall(
          "--reference goes with one document, a folder of them, or --lines: records hold their own");
    }
    boolean countable =
        inputs.stream()
            .allMatch(input -> Files.isRegularFile(input.path()) && !readers.holdsRecords(input));
    return new InputPlan(readers.records(inputs), countable ? inputs.size() : UNKNOWN_COUNT, true);
  }

  /** Plans a file of documents with its files of summaries and references. */
  private InputPlan beside(Input document, List<Input> summaries) {
    List<Input> compared = list(references);
    InputFormat format = readers.format(document);
    if (format == InputFormat.LINES) {
      return new InputPlan(
          new AlignedLines(document, summaries, compared, options),
          UNKNOWN_COUNT,
          !compared.isEmpty());
    }
    if (readers.holdsRecords(document)) {
      return records(List.of(document));
    }
    Map<Input, String> systems = new LinkedHashMap<>();
    summaries.forEach(summary -> systems.put(summary, summary.id()));
    RecordReader one =
        Readers.single(
            () -> warnIfAligned(completed(readers.document(document), systems, compared)));
    return new InputPlan(one, 1, !compared.isEmpty() || format == InputFormat.XMI);
  }

  private InputPlan paired(List<Input> documents, List<Path> summaryFolders) {
    if (!Stream.concat(summaryFolders.stream(), references.stream()).allMatch(Files::isDirectory)) {
      throw wrongCall("a folder of documents goes with folders of summaries or references");
    }
    List<PairedFolders.Match> matches = PairedFolders.match(documents, summaryFolders, references);
    Function<PairedFolders.Match, DocumentRecord> read =
        match ->
            completed(readers.document(match.document()), match.summaries(), match.references());
    RecordReader records = Readers.chain(matches, match -> Readers.single(() -> read.apply(match)));
    return new InputPlan(records, matches.size(), !references.isEmpty());
  }

  /** Adds summaries, each under its system's name, and references to those that a record has. */
  private DocumentRecord completed(
      DocumentRecord record, Map<Input, String> summaries, List<Input> compared) {
    List<SummaryRecord> allSummaries = new ArrayList<>(record.summaries());
    List<String> allReferences = new ArrayList<>(record.references());
    try {
      summaries.forEach(
          (file, system) ->
              allSummaries.add(new SummaryRecord(system, readers.document(file).text(), Map.of())));
      compared.forEach(file -> allReferences.add(readers.document(file).text()));
    } catch (BadRecordException e) {
      throw new BadRecordException(record.id(), String.valueOf(e.getMessage()), e);
    }
    return record.withSummaries(allReferences, allSummaries);
  }

  private static DocumentRecord warnIfAligned(DocumentRecord record) {
    long lines = record.text().lines().count();
    if (lines > 1
        && record.text().length() > DOCUMENT_LINE * lines
        && record.summaries().stream()
            .anyMatch(summary -> summary.text().lines().count() == lines)) {
      LoggerFactory.getLogger(InputPlanner.class)
          .warn(
              "document and summary both have {} lines: if each line is a document, add --lines",
              lines);
    }
    return record;
  }

  private List<Input> list(List<Path> named) {
    List<Input> found =
        Folders.list(named).stream()
            .filter(input -> output.filter(file -> OverwriteGuard.isSame(input, file)).isEmpty())
            .toList();
    if (found.isEmpty() && !named.isEmpty()) {
      throw new RewardException("there are no files in " + named.get(0));
    }
    return found;
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(command, message);
  }
}
