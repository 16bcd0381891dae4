package org.dkpro.reward.cli.internal.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.dkpro.reward.cli.internal.batch.InputPlanner.InputPlan;
import org.dkpro.reward.cli.internal.output.TextOutcomeWriter;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.io.InputFormat;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.dkpro.reward.rl.batch.internal.RecordWorker;
import org.dkpro.reward.rl.batch.internal.options.EncoderOptions;
import org.dkpro.reward.rl.batch.internal.options.InputOptions;
import org.dkpro.reward.rl.batch.internal.options.RewardOptions;
import org.dkpro.reward.statistics.internal.ScoreSheet;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * The flags that say what {@code summarize}, {@code score} and {@code compare} read, and how they
 * judge it.
 */
public final class BatchSetup {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Mixin private RewardOptions reward;

  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description = "A reference for --metrics, where the input is not records. May be repeated.")
  private List<Path> references = new ArrayList<>();

  @Option(
      names = {"--lines", "--line-aligned"},
      description =
          "Each line is a document, and the same line of a summary or reference file goes with it.")
  private boolean lines;

  @Mixin private InputOptions input;
  @Mixin private EncoderOptions machine;

  private final Set<String> said = ConcurrentHashMap.newKeySet();

  public EncoderOptions machine() {
    return machine;
  }

  public DkproReward.Builder judge(Encoders encoders) {
    return reward.builder(encoders);
  }

  /** Returns the names of the reward, the aspects and the metrics. */
  public List<String> scoreNames() {
    List<String> names = new ArrayList<>(List.of(ScoreSheet.REWARD));
    Arrays.stream(Aspect.values()).map(Aspect::label).forEach(names::add);
    names.addAll(reward.metrics().names());
    return names;
  }

  /** Returns these paths, and the files that the flags name. */
  public List<Path> allRead(List<Path> paths) {
    return Stream.of(paths.stream(), references.stream(), reward.file().stream())
        .flatMap(each -> each)
        .toList();
  }

  /** See {@link InputPlanner} for the last two arguments. */
  public InputPlanner planner(
      BatchJob job, List<Path> paths, Optional<Path> output, boolean holdsPipes) {
    ReadOptions options = job.readOptions(input.readOptions());
    return new InputPlanner(
        command.commandLine(),
        lines ? options.withFormat(InputFormat.LINES) : options,
        paths,
        references,
        output,
        holdsPipes,
        fields -> {
          if (!machine.quiet()) {
            sayOnce("Reading the " + fields);
          }
        });
  }

  /** Works through records, reports those that fail, and hands over each outcome in order. */
  public void work(RecordReader records, RecordWorker worker, IOConsumer<RecordOutcome> done)
      throws IOException, InterruptedException {
    try (OrderedExecutor work = new OrderedExecutor(records, machine.threads(), worker::run)) {
      for (Optional<RecordOutcome> next = work.next(); next.isPresent(); next = work.next()) {
        done.accept(next.get());
        if (next.get() instanceof RecordOutcome.Failed failed) {
          String name =
              failed.message().contains(failed.id() + ": ") ? "" : "record " + failed.id() + ": ";
          say("error: " + name + failed.message());
        }
      }
    }
  }

  /** Refuses a plan that the metrics could not be computed on. */
  public InputPlan checked(InputPlan plan) {
    if (!plan.mayHaveReferences() && !reward.metrics().names().isEmpty()) {
      throw new ParameterException(
          command.commandLine(), "--metrics needs a reference: name one with --reference FILE");
    }
    return plan;
  }

  /** Writes a line to standard error. */
  public void say(String line) {
    command.commandLine().getErr().println(TextOutcomeWriter.printable(line));
  }

  public void sayOnce(String line) {
    if (said.add(line)) {
      say(line);
    }
  }
}
