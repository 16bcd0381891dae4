package org.dkpro.reward.experiments.extabs.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings.Schedule;
import org.dkpro.reward.experiments.extabs.internal.TrainingCheckpoint.Point;
import org.dkpro.reward.experiments.extabs.internal.TrainingTask.Sample;
import org.dkpro.reward.experiments.extabs.internal.graph.PointerGraph;
import org.dkpro.reward.experiments.extabs.internal.graph.PointerGraph.Gradient;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.GradientUpdater;
import org.nd4j.linalg.learning.config.Adam;

/**
 * Runs one phase of training, from its checkpoint if there is one.
 *
 * @param file where the checkpoint is kept
 */
record PhaseRunner(
    Phase phase, PointerShape shape, Schedule schedule, Path file, Progress progress) {
  private static final double LARGEST_NORM = 2;

  /** The collector frees native arrays, but does not see their size and so would come too late. */
  private static final int STEPS_BETWEEN_COLLECTIONS = 50;

  /**
   * Returns the last checkpoint.
   *
   * @param source is not asked if the phase is already finished
   * @param listener hears of each checkpoint
   */
  TrainingCheckpoint run(
      float[] start, Supplier<TrainingTask> source, Consumer<TrainingCheckpoint> listener) {
    TrainingCheckpoint saved =
        Files.exists(file) ? TrainingCheckpoint.read(file, shape.size()) : null;
    if (saved != null && saved.step() == schedule.steps()) {
      listener.accept(saved);
      return saved;
    }
    TrainingTask task = source.get();
    if (saved == null) {
      Point first = new Point(0, Double.NaN, task.validate(new PointerNetwork(shape, start)));
      saved = new TrainingCheckpoint(List.of(first), start, start, new float[2 * start.length]);
      saved.write(file);
    }
    listener.accept(saved);
    PointerGraph graph =
        new PointerGraph(shape, schedule.batch(), phase.reinforced(), DataType.FLOAT);
    while (saved.step() < schedule.steps()) {
      saved = advance(saved, task, graph);
      saved.write(file);
      listener.accept(saved);
    }
    return saved;
  }

  private TrainingCheckpoint advance(
      TrainingCheckpoint from, TrainingTask task, PointerGraph graph) {
    INDArray moments = Nd4j.create(from.moments(), 1, from.moments().length);
    Adam settings = new Adam(schedule.rate());
    GradientUpdater<?> adam = settings.instantiate(moments, false);
    float[] weights = from.weights();
    int end = Math.min(schedule.steps(), from.step() + schedule.checkEvery());
    double measured = 0;
    for (int step = from.step(); step < end; step++) {
      Sample sample = task.sample(step, weights);
      Gradient gradient = graph.gradient(weights, sample.episodes());
      INDArray update = Nd4j.create(gradient.slopes(), 1, weights.length);
      double norm = update.norm2Number().doubleValue();
      if (!Double.isFinite(norm)) {
        throw new RewardException(
            "training diverged at step " + step + " of " + phase.label() + ": lower its rate");
      }
      update.muli(LARGEST_NORM / Math.max(norm, LARGEST_NORM));
      settings.setLearningRate(schedule.rate() * (1 - (double) step / schedule.steps()));
      adam.applyUpdater(update, step, 0);
      weights = Nd4j.create(weights, 1, weights.length).subi(update).data().asFloat();
      measured += sample.measure().applyAsDouble(gradient.loss());
      if ((step + 1) % STEPS_BETWEEN_COLLECTIONS == 0) {
        Nd4j.getMemoryManager().invokeGc();
      }
      progress.update("training " + phase.label(), step + 1, schedule.steps());
    }
    double figure = task.validate(new PointerNetwork(shape, weights));
    boolean better =
        phase.reinforced() ? figure > from.bestFigure(phase) : figure < from.bestFigure(phase);
    List<Point> curve = new ArrayList<>(from.curve());
    curve.add(new Point(end, measured / (end - from.step()), figure));
    return new TrainingCheckpoint(
        curve, weights, better ? weights : from.best(), moments.data().asFloat());
  }
}
