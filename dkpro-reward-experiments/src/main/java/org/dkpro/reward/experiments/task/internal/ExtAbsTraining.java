package org.dkpro.reward.experiments.task.internal;

import java.nio.file.Path;
import java.util.List;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings;
import org.dkpro.reward.experiments.extabs.internal.ExtAbsTrainer;
import org.dkpro.reward.experiments.task.internal.lab.Step;
import org.dkpro.reward.experiments.task.internal.lab.Step.Kind;
import org.dkpro.reward.experiments.task.internal.lab.StepGraph;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.model.ModelFile;
import org.jspecify.annotations.Nullable;

/**
 * How an experiment trains a model of ExtAbsRL.
 *
 * @param data documents with references, to learn from
 * @param validation others, which choose the checkpoint; by default some of the first
 */
public record ExtAbsTraining(Path data, @Nullable Path validation, ExtAbsSettings settings) {

  Step train(StepGraph graph, String system) {
    RunEnvironment environment = graph.environment();
    Step training =
        graph.add(
            Kind.TRAIN,
            system,
            graph.describe(this),
            List.of(),
            step -> fit(environment, step).write(step.result()));
    Path curves =
        environment.folder().relativize(checkpoints(environment, training)).resolve("curves.html");
    graph.note(
        system + ", training", graph.describe(this) + "; its learning curves are in " + curves);
    return training;
  }

  private ModelFile fit(RunEnvironment environment, Step step) {
    var trainer =
        new ExtAbsTrainer(settings, environment.encoders(), environment.progressOf(step.label()));
    return validation == null
        ? trainer.train(Records.read(data), checkpoints(environment, step))
        : trainer.train(
            Records.read(data), Records.read(validation), checkpoints(environment, step));
  }

  /** They lie outside the step's own folder, which goes if the run is killed. */
  private static Path checkpoints(RunEnvironment environment, Step step) {
    return environment.folder().resolve("checkpoints").resolve(step.getType());
  }
}
