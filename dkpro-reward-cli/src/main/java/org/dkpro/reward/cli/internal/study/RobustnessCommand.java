package org.dkpro.reward.cli.internal.study;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.robustness.internal.Corruption;
import org.dkpro.reward.experiments.robustness.internal.Robustness;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.rl.batch.internal.options.EncoderOptions;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import org.dkpro.reward.rl.batch.internal.options.InputOptions;
import org.dkpro.reward.rl.batch.internal.options.LlmOptions;
import org.dkpro.reward.statistics.internal.Sampling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "robustness",
    description =
        "Spoils good summaries in many ways, and prints how often a reward prefers them intact.")
public final class RobustnessCommand implements Runnable {
  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "INPUT",
      description = "Documents, best with references: a file of records, or a folder.")
  private Path input;

  @Option(
      names = "--reward",
      paramLabel = "NAME|FILE",
      description = "The reward to test (default: ${DEFAULT-VALUE}).")
  private String reward = Rewards.DEFAULT;

  @Option(
      names = "--checker",
      paramLabel = "NAME|DIR",
      description = "Another claim checker, as for score.")
  private @Nullable String checker;

  @Mixin private LlmOptions llm;

  @Option(
      names = "--sample",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "Test this many documents, drawn by the seed (default: all).")
  private int sample = Integer.MAX_VALUE;

  @Option(
      names = "--skip",
      paramLabel = "FIELD",
      description = "Leave out the records in which this field is true.")
  private List<String> skipped = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds the sample and the corruptions (default: 0).")
  private long seed;

  @Mixin private InputOptions inputOptions;
  @Mixin private EncoderOptions encoderOptions;

  @Override
  public void run() {
    List<Robustness.Row> rows;
    try (Encoders encoders = encoderOptions.open()) {
      Reward tested = Rewards.load(reward, checker, llm.model().orElse(null), encoders);
      rows = Robustness.of(tested, records(), seed, encoderOptions.progress());
    }
    PrintWriter out = command.commandLine().getOut();
    out.println("corruption,seen,intact,pairs,preferred,low,high");
    for (Robustness.Row row : rows) {
      out.printf(
          Locale.ROOT,
          "%s,%b,%s,%d,%.3f,%.3f,%.3f%n",
          row.kind().label(),
          row.kind().use() == Corruption.Use.TRAINED,
          Labels.of(row.intact()),
          row.pairs(),
          row.preferred().value(),
          Math.abs(row.preferred().low()),
          row.preferred().high());
    }
  }

  private List<DocumentRecord> records() {
    List<DocumentRecord> records = new ArrayList<>(Records.read(input, inputOptions.readOptions()));
    records.removeIf(record -> !Collections.disjoint(record.flags(), skipped));
    if (records.isEmpty()) {
      throw new RewardException(input + " has no record to test");
    }
    return Sampling.of(records, sample, seed);
  }
}
