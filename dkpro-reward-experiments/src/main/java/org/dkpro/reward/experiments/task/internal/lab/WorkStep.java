package org.dkpro.reward.experiments.task.internal.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dkpro.lab.engine.TaskContext;
import org.dkpro.lab.task.ExecutableTask;

/** A step of plain Java. */
public final class WorkStep extends Step implements ExecutableTask {
  /** Makes a step's result. Its inputs are finished by then. */
  @FunctionalInterface
  public interface Work {
    void run(Step step) throws IOException;
  }

  private final Work work;

  public WorkStep(
      Path tasks, Kind kind, String subject, String settings, List<Step> inputs, Work work) {
    super(tasks, kind, subject, settings, inputs);
    this.work = work;
  }

  @Override
  public void execute(TaskContext context) throws IOException {
    work.run(this);
  }
}
