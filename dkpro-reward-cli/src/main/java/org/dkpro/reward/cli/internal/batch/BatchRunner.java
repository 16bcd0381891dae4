package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.cli.internal.batch.InputPlanner.InputPlan;
import org.dkpro.reward.cli.internal.output.BatchOutput;
import org.dkpro.reward.cli.internal.output.OutputOptions;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.RecordWorker;
import org.dkpro.reward.rl.batch.internal.Rivals;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The run of {@code summarize} or {@code score} from input to output. */
final class BatchRunner {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Mixin private OutputOptions output;
  @Mixin private BatchSetup setup;

  /**
   * What a command asks for.
   *
   * @param planning makes records of the files
   * @param settings adds the command's own flags to those of the reward
   * @param best whether only each document's best summary is written
   */
  record Task(
      BatchJob job,
      List<Path> paths,
      Function<InputPlanner, InputPlan> planning,
      UnaryOperator<DkproReward.Builder> settings,
      List<Threshold> failBelow,
      boolean best) {}

  /** Returns the exit status. */
  int run(Task task) throws IOException, InterruptedException {
    CommandLine line = command.commandLine();
    InputPlanner planner = setup.planner(task.job, task.paths, output.resumed(), task.best);
    output.check(line, setup.allRead(task.paths));
    ThresholdCheck thresholds = new ThresholdCheck(line, task.failBelow, setup.scoreNames());
    try (Encoders encoders = setup.machine().open();
        DkproReward judge = task.settings.apply(setup.judge(encoders)).build()) {
      BatchTotals totals =
          work(task, setup.checked(task.planning.apply(planner)), judge, thresholds);
      if ((totals.records() > 1 || output.resumed().isPresent()) && !setup.machine().quiet()) {
        totals.lines().forEach(setup::say);
      }
      return totals.failed() > 0 || thresholds.failed() ? ExitCode.SOFTWARE : ExitCode.OK;
    }
  }

  private BatchTotals work(Task task, InputPlan plan, DkproReward judge, ThresholdCheck thresholds)
      throws IOException, InterruptedException {
    Rivals rivals = task.job == BatchJob.SCORE ? Rivals.among(plan.rows()) : Rivals.NONE;
    RecordWorker worker = new RecordWorker(task.job, judge, judge::score, rivals, task.best);
    BatchTotals totals = new BatchTotals(setup.scoreNames());
    Consumer<List<? extends JsonNode>> count =
        done -> {
          done.forEach(thresholds::check);
          totals.add(done);
          setup.machine().progress().update("records", totals.records(), plan.count());
        };
    try (BatchOutput out =
        new BatchOutput(
            output, worker, setup.scoreNames(), plan.count() == 1, command.commandLine())) {
      setup.work(
          out.resume(worker.toDo(plan.records()), count::accept),
          worker,
          outcome -> {
            List<ObjectNode> lines = task.job.lines(outcome);
            count.accept(lines);
            out.write(outcome);
            if (task.job == BatchJob.SUMMARIZE && !output.holdsWarnings()) {
              lines
                  .get(0)
                  .path("warnings")
                  .forEach(warning -> setup.sayOnce("warning: " + warning.asText()));
            }
          });
      if (totals.records() == 0) {
        throw new RewardException("the input holds no records");
      }
      out.finish(totals.failed() < totals.records());
    }
    return totals;
  }
}
