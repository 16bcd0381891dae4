package org.dkpro.reward.experiments.task.internal;

import org.dkpro.reward.experiments.training.Recipe;
import org.dkpro.reward.llm.LanguageModel;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.reward.Aspect;
import org.jspecify.annotations.Nullable;

/** A system that is compared with people's ratings. */
public sealed interface ComparedSystem {
  /** Returns its name in the reports. */
  String name();

  /** One metric, which needs references. */
  record Metric(String name, Metrics metric) implements ComparedSystem {}

  /** A reward that is already trained: its overall score, or one aspect. */
  record Fixed(
      String name,
      String nameOrFile,
      @Nullable String checker,
      @Nullable LanguageModel llm,
      @Nullable Aspect aspect)
      implements ComparedSystem {}

  /** A reward that is trained anew in each fold. */
  record Trained(String name, Recipe recipe) implements ComparedSystem {}
}
