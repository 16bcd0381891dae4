package org.dkpro.reward.experiments.task.internal.lab;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.experiments.task.internal.Design;
import org.dkpro.reward.experiments.task.internal.RunEnvironment;
import org.dkpro.reward.experiments.task.internal.SettingsDescriber;
import org.dkpro.reward.experiments.task.internal.lab.Step.Kind;
import org.dkpro.reward.experiments.task.internal.lab.WorkStep.Work;

/** The steps of an experiment, each once and after its inputs, and what each system is. */
public final class StepGraph {
  private final Design design;
  private final RunEnvironment environment;
  private final SettingsDescriber describer;
  private final Map<String, Step> steps = new LinkedHashMap<>();
  private final Map<String, String> provenance = new LinkedHashMap<>();

  public StepGraph(Design design, RunEnvironment environment) {
    this.design = design;
    this.environment = environment;
    describer = new SettingsDescriber(environment.encoders());
  }

  public Design design() {
    return design;
  }

  public RunEnvironment environment() {
    return environment;
  }

  public String describe(Object... settings) {
    return Arrays.stream(settings).map(describer::describe).collect(joining("; "));
  }

  /** Adds a step, or returns the one that is there with the same settings and inputs. */
  public Step add(Kind kind, String subject, String settings, List<Step> inputs, Work work) {
    return add(new WorkStep(environment.tasks(), kind, subject, settings, inputs, work));
  }

  public Step add(Step step) {
    return steps.computeIfAbsent(step.getType(), type -> step);
  }

  public List<Step> steps() {
    return List.copyOf(steps.values());
  }

  /** Keeps a fact for the report's provenance. */
  public void note(String subject, String fact) {
    provenance.putIfAbsent(subject, fact);
  }

  public Map<String, String> provenance() {
    return provenance;
  }

  /** Returns the part of a step's label that tells its seed, where there are several. */
  public String seedLabel(long seed) {
    return design.seeds().size() > 1 ? ", seed " + seed : "";
  }
}
