package org.dkpro.reward.experiments;

import java.nio.file.Path;
import java.util.List;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.report.internal.ExperimentResults;
import org.dkpro.reward.experiments.report.internal.ResultTable;
import org.dkpro.reward.experiments.report.internal.ResultTable.Row;
import org.dkpro.reward.experiments.task.internal.Design;
import org.dkpro.reward.experiments.task.internal.Plan;
import org.dkpro.reward.experiments.task.internal.RunEnvironment;

/**
 * A study that runs as a graph of DKPro Lab tasks. It compares metrics and rewards with people's
 * ratings, or summarisers with each other. Finished tasks are kept in the output folder, and run
 * again only when something that they depend on has changed. Immutable.
 *
 * <pre>{@code
 * Experiment experiment =
 *     Experiment.builder("Two baselines")
 *         .data(Path.of("ratings.jsonl"))
 *         .metric("rouge1", Metrics.of(List.of("rouge1")))
 *         .train("features", FeatureRecipe.of(Loss.PREFERENCE))
 *         .build();
 * double rho = experiment.run(Path.of("results")).figure("features", "rho");
 * }</pre>
 */
public final class Experiment {
  /**
   * One task of the graph.
   *
   * @param label what it does, in words for the user
   * @param finished whether the output folder holds its result
   */
  public record Task(String label, boolean finished) {}

  private final Design design;

  Experiment(Design design) {
    this.design = design;
  }

  /** Starts an experiment with the title of its reports. */
  public static ExperimentBuilder builder(String name) {
    return new ExperimentBuilder(name);
  }

  /**
   * Checks the data and the systems, and lists the tasks in order. It writes nothing to the folder.
   *
   * @throws RewardException if the experiment cannot run
   */
  public List<Task> tasks(Path folder, Encoders encoders) {
    return new Plan(design, new RunEnvironment(folder, encoders, 1, Progress.NONE))
        .tasks(Task::new);
  }

  /** Runs on all processors, with the default encoders. */
  public Results run(Path folder) {
    try (Encoders encoders = Encoders.open()) {
      return run(folder, encoders, Runtime.getRuntime().availableProcessors(), Progress.NONE);
    }
  }

  /**
   * Runs the tasks that are not finished, and writes the reports into the folder.
   *
   * @param threads how many records are worked on at once; no figure depends on it
   * @throws RewardException if a task fails; those before it are kept
   */
  public Results run(Path folder, Encoders encoders, int threads, Progress progress) {
    return new Results(
        new Plan(design, new RunEnvironment(folder, encoders, threads, progress)).run());
  }

  /** What an experiment found. */
  public static final class Results {
    private final ExperimentResults findings;

    private Results(ExperimentResults findings) {
      this.findings = findings;
    }

    /**
     * Returns a figure of {@code results.csv}, or NaN where it is undefined.
     *
     * @param system as that file names it
     * @param column as that file names it, such as {@code rho}; not the end of an interval
     * @throws IllegalArgumentException if there is no such system or column
     */
    public double figure(String system, String column) {
      for (ResultTable table : findings.tables()) {
        for (Row row : table.rows()) {
          if (table.scope().qualify(row.system()).equals(system)) {
            return row.get(table.column(column)).estimate().value();
          }
        }
      }
      throw new IllegalArgumentException("there is no system named " + system);
    }

    /** Returns the tables, as {@code results.md} has them. */
    public String markdown() {
      return findings.markdown();
    }
  }
}
