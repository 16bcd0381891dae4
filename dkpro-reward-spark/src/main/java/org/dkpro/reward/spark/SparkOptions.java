package org.dkpro.reward.spark;

import java.util.Locale;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.options.EncoderOptions;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import org.dkpro.reward.rl.batch.internal.options.InputOptions;
import org.dkpro.reward.rl.batch.internal.options.RewardOptions;
import org.dkpro.reward.rl.batch.internal.options.SummaryOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The job's flags: the command line's, and those that say where Spark reads and writes. */
@Command(
    name = "spark-submit dkpro-reward-spark.jar",
    description = "Summarise or score records on Spark.",
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100)
final class SparkOptions {
  enum TableFormat {
    JSONL,
    PARQUET;

    static TableFormat of(@Nullable TableFormat given, String path) {
      TableFormat byName =
          path.toLowerCase(Locale.ROOT).matches(".*\\.parquet/*") ? PARQUET : JSONL;
      return given != null ? given : byName;
    }
  }

  @Parameters(index = "0", paramLabel = "summarize|score", description = "What to do.")
  BatchJob job;

  @Parameters(
      index = "1",
      paramLabel = "INPUT",
      description = "A file, folder or glob of records, on any file system that Spark reads.")
  String input;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT",
      description = "The folder to write, which must not exist.")
  String output;

  private final OptionSpec inputFormat =
      OptionSpec.builder("--input-format")
          .type(TableFormat.class)
          .paramLabel("NAME")
          .description("jsonl or parquet (default: parquet for a name that ends in .parquet).")
          .build();

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "OUT's format: jsonl or parquet (default: by its name).")
  private @Nullable TableFormat outputFormat;

  @Option(
      names = "--partitions",
      paramLabel = "N",
      description = "The number of tasks and output files (default: at least four a core).")
  @Nullable Integer partitions;

  @Mixin private RewardOptions reward;
  @Mixin private SummaryOptions summary;
  @Mixin private InputOptions fields;
  @Mixin EncoderOptions machine;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Spec private CommandSpec command;

  /** Returns the parser that fills these flags. Spark has its own formats, and reads only UTF-8. */
  CommandLine parser() {
    CommandLine parser = FlagParser.of(this);
    command.remove(command.findOption("--encoding"));
    command.remove(command.findOption(inputFormat.longestName()));
    command.addOption(inputFormat);
    return parser;
  }

  /** Refuses a wrong call on the driver, before any task fails on it. */
  void check() {
    if (partitions != null && partitions < 1) {
      throw new ParameterException(command.commandLine(), "--partitions must be 1 or more");
    }
    try (Encoders encoders = machine.open()) {
      judge(encoders).close();
    }
  }

  DkproReward judge(Encoders encoders) {
    return summary.applyTo(reward.builder(encoders)).build();
  }

  ReadOptions readOptions() {
    return job.readOptions(fields.readOptions());
  }

  TableFormat inputFormat() {
    return TableFormat.of(inputFormat.getValue(), input);
  }

  TableFormat outputFormat() {
    return TableFormat.of(outputFormat, output);
  }
}
