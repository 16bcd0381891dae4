package org.dkpro.reward.experiments.extabs.internal;

import java.nio.file.Path;
import java.util.List;
import org.dkpro.reward.model.ModelFile;

/**
 * All that a phase needs to go on as if it had never stopped.
 *
 * @param best the weights that did best on the held-out articles
 * @param moments Adam's state
 */
record TrainingCheckpoint(List<Point> curve, float[] weights, float[] best, float[] moments) {
  private static final String KIND = "ext-abs-checkpoint";

  /**
   * A phase's measure after so many steps.
   *
   * @param training its mean over the batches since the last point; NaN at the start
   */
  record Point(int step, double training, double validation) {}

  private record Curve(List<Point> points) {}

  static TrainingCheckpoint read(Path path, int size) {
    ModelFile file = ModelFile.read(path);
    return new TrainingCheckpoint(
        file.settings(Curve.class).points(),
        file.floats("weights", size),
        ModelFile.read(bestOf(path)).floats("best", size),
        file.floats("moments", 2L * size));
  }

  /**
   * Writes two files, since one could not hold the published sizes. A run that stops between them
   * repeats the same steps, and so arrives at the same best weights.
   */
  void write(Path path) {
    ModelFile.builder(KIND, new Curve(curve)).floats("best", best).build().write(bestOf(path));
    ModelFile.builder(KIND, new Curve(curve))
        .floats("weights", weights)
        .floats("moments", moments)
        .build()
        .write(path);
  }

  private static Path bestOf(Path path) {
    return path.resolveSibling("best-" + path.getFileName());
  }

  int step() {
    return curve.get(curve.size() - 1).step();
  }

  /** Returns the best validation figure so far. */
  double bestFigure(Phase phase) {
    var figures = curve.stream().mapToDouble(Point::validation).summaryStatistics();
    return phase.reinforced() ? figures.getMax() : figures.getMin();
  }
}
