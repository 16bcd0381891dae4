package org.dkpro.reward.cli.internal.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.cli.internal.OverwriteGuard;
import org.dkpro.reward.cli.internal.output.TextOutcomeWriter;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.InputFormat;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.internal.Characters;
import org.dkpro.reward.io.internal.Folders;
import org.dkpro.reward.io.internal.Input;
import org.dkpro.reward.io.internal.Readers;
import org.dkpro.reward.io.internal.RecordReaders;
import org.dkpro.reward.io.internal.record.Grouping;
import org.dkpro.reward.io.internal.record.RecordJson;
import org.dkpro.reward.io.internal.recordfile.AlignedLines;
import org.dkpro.reward.uima.internal.Xmi;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Works out what a command's files are to each other, and makes records of them. */
public final class InputPlanner {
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
  private final boolean holdsPipes;
  private final Map<Path, Input> pipes = new HashMap<>();

  /** How many inputs have each name, extensions aside. */
  private @Nullable Map<String, Long> stems;

  /**
   * The records of a batch.
   *
   * @param count how many there are, or {@link #UNKNOWN_COUNT}
   * @param mayHaveReferences false where it is plain that none has one
   * @param rows reads the rows of its tables anew, as far as they can be read twice
   */
  public record InputPlan(
      RecordReader records, long count, boolean mayHaveReferences, Supplier<RecordReader> rows) {
    InputPlan(RecordReader records, long count, boolean mayHaveReferences) {
      this(
          records,
          count,
          mayHaveReferences,
          () -> RecordReaders.chain(List.<RecordReader>of(), Function.identity()));
    }
  }

  /**
   * Checks that the files are there.
   *
   * @param output is passed over in a folder
   * @param holdsPipes whether a pipe is read whole before the work starts
   * @param chosen hears from which fields the texts of each record came
   */
  InputPlanner(
      CommandLine command,
      ReadOptions options,
      List<Path> paths,
      List<Path> references,
      Optional<Path> output,
      boolean holdsPipes,
      Consumer<String> chosen) {
    this.holdsPipes = holdsPipes;
    this.command = command;
    this.options = options;
    this.readers = new Readers(options, (xmi, name) -> Xmi.read(xmi, name), chosen);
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
    RecordReader all = RecordReaders.withFirst(first, records);
    if (!first.sources().isEmpty() && references.isEmpty()) {
      return new InputPlan(all, UNKNOWN_COUNT, true);
    }
    Stream<DocumentRecord> documents = Stream.generate(all::next).takeWhile(Objects::nonNull);
    DocumentRecord joined =
        completed(Grouping.together("together", documents.iterator()), Map.of(), list(references));
    return new InputPlan(RecordReaders.single(() -> joined), 1, !joined.references().isEmpty());
  }

  public ReadOptions options() {
    return options;
  }

  public List<Input> inputs() {
    return list(paths);
  }

  /** Whether an input is a table or JSON. */
  public boolean holdsRows(Input input) {
    return readers.isData(input)
        || (readers.holdsRecords(input) && readers.format(input) != InputFormat.LINES);
  }

  /** Opens an input that is JSON, and nothing else. */
  public Optional<Characters> openJson(Input input) throws IOException {
    return readers.format(input) == InputFormat.JSON
        ? Optional.of(new Characters(input.open(options).bytes(), options.charset()))
        : Optional.empty();
  }

  public InputPlan toScore() {
    List<Input> inputs = list(paths);
    Input first = inputs.get(0);
    List<Path> others = paths.subList(1, paths.size());
    // Summaries in files of their own show that a JSON list is their document.
    boolean holdsRecords =
        readers.holdsRecords(first)
            && (!readers.isData(first) || readers.holdsRecords(inputs.get(inputs.size() - 1)));
    if (Files.isDirectory(paths.get(0))) {
      return others.isEmpty() || holdsRecords
          ? records(inputs)
          : paired(list(paths.subList(0, 1)), others);
    }
    if (readers.format(first) != InputFormat.LINES
        && (holdsRecords
            || (references.isEmpty()
                && inputs.stream().allMatch(input -> readers.format(input) == InputFormat.XMI)))) {
      return records(inputs);
    }
    if (others.isEmpty() && readers.format(first) != InputFormat.XMI) {
      throw wrongCall(
          first
              + " holds no summary: name a file with one after it"
              + (readers.isData(first)
                  ? ", or its fields with --text-field and --summary-field"
                  : ""));
    }
    return beside(first, inputs.subList(1, inputs.size()));
  }

  public InputPlan records(List<Input> inputs) {
    if (!references.isEmpty()) {
      throw wrongCall(
          "--reference goes with one document, a folder of them, or --lines: records hold their own");
    }
    boolean countable =
        inputs.stream()
            .allMatch(input -> Files.isRegularFile(input.path()) && !readers.holdsRecords(input));
    return new InputPlan(
        read(inputs),
        countable ? inputs.size() : UNKNOWN_COUNT,
        true,
        () ->
            read(
                inputs.stream().filter(input -> input.isRepeatable() && holdsRows(input)).toList(),
                inputs.size()));
  }

  private RecordReader read(List<Input> inputs) {
    return inputs.stream().anyMatch(this::holdsRows)
        ? read(inputs, inputs.size())
        : readers.records(inputs);
  }

  /**
   * Of several files that the user lists, each is the system of the summaries in it that name none.
   */
  private RecordReader read(List<Input> inputs, int among) {
    return RecordReaders.chain(
        inputs,
        input -> {
          RecordReader records =
              among > 1
                  ? RecordReaders.notEmpty(readers.records(input, true), input)
                  : readers.records(input, false);
          return among > 1 && paths.contains(input.path())
              ? RecordReaders.map(records, record -> named(record, systemOf(input)))
              : records;
        });
  }

  /** Returns the name of a system that is known only by its file, which no other file has. */
  public String systemOf(Input input) {
    if (stems == null) {
      stems =
          inputs().stream()
              .collect(Collectors.groupingBy(InputPlanner::stem, Collectors.counting()));
    }
    return stems.getOrDefault(stem(input), 1L) > 1 ? input.id() : stem(input);
  }

  private static String stem(Input input) {
    return FilenameUtils.removeExtension(input.id().replaceFirst("\\.gz$", ""));
  }

  private static DocumentRecord named(DocumentRecord record, String system) {
    return record.withSummaries(
        record.references(),
        record.summaries().stream()
            .map(
                each ->
                    each.system().equals(RecordJson.UNNAMED_SYSTEM)
                        ? new SummaryRecord(system, each.text(), each.ratings(), each.spans())
                        : each)
            .toList());
  }

  /** Plans a file of documents with its files of summaries and references. */
  private InputPlan beside(Input document, List<Input> summaries) {
    List<Input> compared = list(references);
    InputFormat format = readers.format(document);
    if (format == InputFormat.LINES) {
      Supplier<RecordReader> lines = () -> new AlignedLines(document, summaries, compared, options);
      boolean repeatable =
          Stream.of(List.of(document), summaries, compared)
              .flatMap(List::stream)
              .allMatch(Input::isRepeatable);
      return repeatable
          ? new InputPlan(lines.get(), UNKNOWN_COUNT, !compared.isEmpty(), lines)
          : new InputPlan(lines.get(), UNKNOWN_COUNT, !compared.isEmpty());
    }
    if (readers.holdsRecords(document) && !readers.isData(document)) {
      return records(List.of(document));
    }
    Map<Input, String> systems = new LinkedHashMap<>();
    summaries.forEach(summary -> systems.put(summary, summary.id()));
    RecordReader one =
        RecordReaders.single(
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
    RecordReader records =
        RecordReaders.chain(matches, match -> RecordReaders.single(() -> read.apply(match)));
    return new InputPlan(records, matches.size(), !references.isEmpty());
  }

  /** Adds summaries, each under its system's name, and references to those that a record has. */
  private DocumentRecord completed(
      DocumentRecord record, Map<Input, String> summaries, List<Input> compared) {
    List<SummaryRecord> allSummaries = new ArrayList<>(record.summaries());
    List<String> allReferences = new ArrayList<>(record.references());
    List<String> warnings = new ArrayList<>(record.warnings());
    try {
      summaries.forEach(
          (file, system) ->
              allSummaries.add(new SummaryRecord(system, text(file, warnings), Map.of())));
      compared.forEach(file -> allReferences.add(text(file, warnings)));
    } catch (BadRecordException e) {
      throw new BadRecordException(record.id(), String.valueOf(e.getMessage()), e);
    }
    return record.withSummaries(allReferences, allSummaries).withWarnings(warnings);
  }

  private String text(Input file, List<String> warnings) {
    DocumentRecord read = readers.summary(file);
    read.warnings().forEach(warning -> warnings.add(read.id() + ": " + warning));
    return read.text();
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
            .map(
                input ->
                    holdsPipes && !input.isRepeatable()
                        ? pipes.computeIfAbsent(input.path(), path -> input.repeatable())
                        : input)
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
