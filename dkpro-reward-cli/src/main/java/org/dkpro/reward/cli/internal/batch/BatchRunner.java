package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.cli.internal.batch.BatchOutput.BatchDescription;
import org.dkpro.reward.cli.internal.batch.InputPlanner.InputPlan;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.io.InputFormat;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.dkpro.reward.rl.batch.internal.options.EncoderOptions;
import org.dkpro.reward.rl.batch.internal.options.InputOptions;
import org.dkpro.reward.rl.batch.internal.options.RewardOptions;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * What {@code summarize} and {@code score} share: their flags, and the run from input to output.
 */
final class BatchRunner {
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

  @Mixin private OutputOptions output;
  @Mixin private InputOptions input;
  @Mixin private EncoderOptions machine;

  /**
   * Returns the exit status.
   *
   * @param planning makes records of the files
   * @param settings adds the command's own flags to those of the reward
   */
  int run(
      BatchJob job,
      List<Path> paths,
      Function<InputPlanner, InputPlan> planning,
      UnaryOperator<DkproReward.Builder> settings,
      List<ThresholdCheck.Threshold> failBelow)
      throws IOException, InterruptedException {
    CommandLine line = command.commandLine();
    ReadOptions options = job.readOptions(input.readOptions());
    options = lines ? options.withFormat(InputFormat.LINES) : options;
    InputPlanner planner = new InputPlanner(line, options, paths, references, output.resumed());
    List<Path> read = new ArrayList<>(paths);
    read.addAll(references);
    reward.file().ifPresent(read::add);
    output.check(line, read);
    ThresholdCheck thresholds = new ThresholdCheck(line, failBelow, scoreNames());
    try (Encoders encoders = machine.open();
        DkproReward judge = settings.apply(reward.builder(encoders)).build()) {
      InputPlan plan = planning.apply(planner);
      if (!plan.mayHaveReferences() && !reward.metrics().names().isEmpty()) {
        throw new ParameterException(
            line, "--metrics needs a reference: name one with --reference FILE");
      }
      BatchTotals totals = work(job, plan, judge, thresholds);
      if ((totals.records() > 1 || output.resumed().isPresent()) && !machine.quiet()) {
        line.getErr().println(totals);
      }
      return totals.failed() > 0 || thresholds.failed() ? ExitCode.SOFTWARE : ExitCode.OK;
    }
  }

  private BatchTotals work(
      BatchJob job, InputPlan plan, DkproReward judge, ThresholdCheck thresholds)
      throws IOException, InterruptedException {
    BatchTotals totals = new BatchTotals(scoreNames());
    Consumer<List<? extends JsonNode>> count =
        done -> {
          done.forEach(thresholds::check);
          totals.add(done);
          machine.progress().update("records", totals.records(), plan.count());
        };
    String settings = judge.signature() + " " + reward.otherSettings();
    var description =
        new BatchDescription(job, scoreNames(), plan.count() == 1, judge.reward().name(), settings);
    try (BatchOutput out = new BatchOutput(output, description, command.commandLine());
        OrderedExecutor work =
            new OrderedExecutor(
                out.resume(plan.records(), count::accept),
                machine.threads(),
                record -> job.run(judge, record))) {
      for (Optional<RecordOutcome> next = work.next(); next.isPresent(); next = work.next()) {
        count.accept(job.lines(next.get()));
        out.write(next.get());
        if (next.get() instanceof RecordOutcome.Failed failed) {
          report(failed);
        }
      }
      if (totals.records() == 0) {
        throw new RewardException("the input holds no records");
      }
      out.finish();
    }
    return totals;
  }

  private void report(RecordOutcome.Failed failed) {
    String name =
        failed.message().contains(failed.id() + ": ") ? "" : "record " + failed.id() + ": ";
    String message = TextOutcomeWriter.printable(name + failed.message());
    command.commandLine().getErr().println("error: " + message);
  }

  private List<String> scoreNames() {
    List<String> names = new ArrayList<>(List.of("reward"));
    Arrays.stream(Aspect.values()).map(Aspect::label).forEach(names::add);
    names.addAll(reward.metrics().names());
    return names;
  }
}
