package org.dkpro.reward.experiments.task.internal;

import java.util.List;
import java.util.function.Supplier;
import org.dkpro.reward.experiments.report.internal.Section;
import org.dkpro.reward.experiments.task.internal.lab.StepGraph;

/** The systems of an experiment, and how they are compared. */
public abstract sealed class Study permits RewardStudy, SummarizerStudy {
  /**
   * Checks the corpus and adds the steps that it needs.
   *
   * @return the report's sections, which can be read once those steps are finished
   */
  abstract List<Supplier<Section>> plan(StepGraph graph, Corpus corpus);
}
