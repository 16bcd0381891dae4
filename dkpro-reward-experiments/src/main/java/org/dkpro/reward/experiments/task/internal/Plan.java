package org.dkpro.reward.experiments.task.internal;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dkpro.reward.experiments.report.internal.ExperimentResults;
import org.dkpro.reward.experiments.report.internal.Section;
import org.dkpro.reward.experiments.task.internal.lab.Laboratory;
import org.dkpro.reward.experiments.task.internal.lab.Step;
import org.dkpro.reward.experiments.task.internal.lab.Step.Kind;
import org.dkpro.reward.experiments.task.internal.lab.StepGraph;
import org.dkpro.reward.experiments.task.internal.lab.WorkStep;

/** An experiment whose data and systems have been checked, and whose tasks are known. */
public final class Plan {
  private final StepGraph graph;
  private final List<Supplier<Section>> sections = new ArrayList<>();

  public Plan(Design design, RunEnvironment environment) {
    graph = new StepGraph(design, environment);
    for (Path file : design.data()) {
      Corpus corpus = new Corpus(file, nameOf(file, design.data()), design, environment.tasks());
      graph.add(corpus.step());
      graph.note("Data " + corpus.name(), corpus.description());
      sections.addAll(design.study().plan(graph, corpus));
    }
  }

  /** Describes each task in the order of running, given its label and whether it is finished. */
  public <T> List<T> tasks(BiFunction<String, Boolean, T> description) {
    List<T> tasks = new ArrayList<>();
    graph.steps().forEach(step -> tasks.add(description.apply(step.label(), step.isFinished())));
    tasks.add(description.apply(Kind.REPORT.label() + " " + graph.design().name(), false));
    return tasks;
  }

  /** Runs what is not finished, and writes the reports. */
  public ExperimentResults run() {
    List<Step> steps = graph.steps();
    long reused = steps.stream().filter(Step::isFinished).count();
    Instant start = Instant.now();
    List<ExperimentResults> reported = new ArrayList<>();
    Step report =
        new WorkStep(
            graph.environment().tasks(),
            Kind.REPORT,
            graph.design().name(),
            graph.design().name(),
            steps,
            step -> {
              ExperimentResults findings = findings(start, reused);
              findings.write(graph.environment().folder());
              Files.writeString(step.result(), findings.markdown());
              reported.add(findings);
            });
    Laboratory.run(graph.environment(), steps, report);
    return reported.get(0);
  }

  private ExperimentResults findings(Instant start, long reused) {
    Map<String, String> provenance = new LinkedHashMap<>();
    provenance.put("Release", "DKPro Reward " + Step.RELEASE);
    provenance.put(
        "Run",
        String.format(
            Locale.ROOT,
            "%s, for %d s; %d of %d tasks were reused",
            start.truncatedTo(ChronoUnit.SECONDS),
            Duration.between(start, Instant.now()).toSeconds(),
            reused,
            graph.steps().size() + 1));
    provenance.put(
        "Machine",
        String.format(
            Locale.ROOT,
            "Java %s on %s %s; threads: %d",
            Runtime.version(),
            System.getProperty("os.name"),
            System.getProperty("os.arch"),
            graph.environment().threads()));
    provenance.put(
        "Seeds", graph.design().seeds().stream().map(String::valueOf).collect(joining(", ")));
    provenance.putAll(graph.provenance());
    return new ExperimentResults(
        graph.design().name(), sections.stream().map(Supplier::get).toList(), provenance);
  }

  /** Returns a file's name without its endings, or its path where two files share that. */
  private static String nameOf(Path file, List<Path> all) {
    Function<Path, String> brief =
        path ->
            path.toAbsolutePath()
                .normalize()
                .toFile()
                .getName()
                .replaceFirst("(?<=.)\\.\\w+(\\.gz)?$", "");
    String name = brief.apply(file);
    return all.stream().map(brief).filter(name::equals).count() > 1 ? file.toString() : name;
  }
}
