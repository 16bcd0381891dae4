package org.dkpro.reward.cli.internal.output;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.dkpro.reward.cli.internal.OverwriteGuard;
import org.dkpro.reward.io.internal.Folders;
import org.dkpro.reward.io.internal.Input;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The flags that say where results go, and in which format. */
public final class OutputOptions {
  enum OutputFormat {
    TEXT,
    JSONL,
    CSV,
    HTML,
    XMI
  }

  @Option(
      names = "--format",
      paramLabel = "NAME",
      converter = FormatConverter.class,
      description = "text, jsonl, csv, html or xmi (default: by OUT's extension, or else text).")
  private @Nullable OutputFormat format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Write to this file, not to standard output. For xmi it may be a folder.")
  private @Nullable Path output;

  @Option(
      names = "--resume",
      description = "Keep what an interrupted run wrote to OUT (jsonl or csv), and do the rest.")
  private boolean resume;

  Optional<Path> path() {
    return Optional.ofNullable(output).filter(path -> !path.equals(Input.STANDARD));
  }

  /** Returns the file whose earlier content is to be kept. */
  public Optional<Path> resumed() {
    return path().filter(path -> resume && Files.isRegularFile(path));
  }

  /** Returns the folder that takes a file for each document. */
  Optional<Path> folder() {
    return path()
        .filter(path -> format() == OutputFormat.XMI)
        .filter(
            path ->
                Files.isDirectory(path)
                    || (Files.notExists(path) && !name().matches(".*\\.xm[il]")));
  }

  public boolean holdsWarnings() {
    return format() != OutputFormat.TEXT && format() != OutputFormat.CSV;
  }

  boolean isGzipped() {
    return name().endsWith(".gz");
  }

  OutputFormat format() {
    if (format != null) {
      return format;
    }
    return switch (FilenameUtils.getExtension(name().replaceFirst("\\.gz$", ""))) {
      case "jsonl", "ndjson", "json" -> OutputFormat.JSONL;
      case "csv" -> OutputFormat.CSV;
      case "html", "htm" -> OutputFormat.HTML;
      case "xmi" -> OutputFormat.XMI;
      default -> OutputFormat.TEXT;
    };
  }

  /** Refuses an output that cannot be written as asked, or that is one of these inputs. */
  public void check(CommandLine command, List<Path> inputs) {
    boolean resumable = format() == OutputFormat.JSONL || format() == OutputFormat.CSV;
    if (resume && (path().isEmpty() || !resumable || isGzipped())) {
      throw new ParameterException(command, "--resume needs -o with a plain jsonl or csv file");
    }
    Path target = path().orElse(Path.of("/dev/stdout"));
    if (folder().isPresent()) {
      for (Input input : Folders.list(inputs)) {
        String name = String.valueOf(input.path().getFileName());
        if (name.toLowerCase(Locale.ROOT).endsWith(".xmi")) {
          OverwriteGuard.refuse(command, target.resolve(name), List.of(input.path()));
        }
      }
    } else if (Files.isDirectory(target)) {
      throw new ParameterException(command, target + " is a folder: -o names a file");
    } else if (resume && OutputFile.isUnfinished(target)) {
      // Our own unfinished output may lie in a folder of inputs.
      OverwriteGuard.refuse(
          command, target, inputs.stream().filter(path -> !Files.isDirectory(path)).toList());
    } else {
      OverwriteGuard.refuse(command, target, inputs);
    }
  }

  private String name() {
    return path().map(Path::toString).orElse("").toLowerCase(Locale.ROOT);
  }

  static final class FormatConverter implements ITypeConverter<OutputFormat> {
    @Override
    public OutputFormat convert(String name) {
      return FlagParser.constant(OutputFormat.class, name);
    }
  }
}
