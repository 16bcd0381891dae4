package org.dkpro.reward.experiments.task.internal;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.report.internal.Fit;
import org.dkpro.reward.experiments.report.internal.Scope;
import org.dkpro.reward.experiments.report.internal.Section;
import org.dkpro.reward.experiments.report.internal.SummarySection;
import org.dkpro.reward.experiments.report.internal.SummarySection.Run;
import org.dkpro.reward.experiments.report.internal.SummarySection.Written;
import org.dkpro.reward.experiments.task.internal.lab.Step;
import org.dkpro.reward.experiments.task.internal.lab.Step.Kind;
import org.dkpro.reward.experiments.task.internal.lab.StepGraph;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.extabs.ExtAbsModel;
import org.jspecify.annotations.Nullable;

/** Has summarisers summarise the same documents, and measures what they write. */
public final class SummarizerStudy extends Study {
  /**
   * A summariser.
   *
   * @param setup how it differs from the default one
   * @param training any model to train for it
   * @param given if its summaries are in the records, the name of their system
   */
  public record Contender(
      String name,
      UnaryOperator<DkproReward.Builder> setup,
      @Nullable ExtAbsTraining training,
      @Nullable String given) {
    /**
     * Returns a record's summary. Of several that a record holds from this system, the first
     * counts.
     */
    Written write(DkproReward dkpro, DocumentRecord record) {
      return given == null
          ? Written.of(dkpro.summarize(record))
          : givenIn(record)
              .map(summary -> Written.of(dkpro.score(withSummary(record, summary))))
              .orElse(Written.MISSING);
    }

    private Optional<SummaryRecord> givenIn(DocumentRecord record) {
      return record.summaries().stream()
          .filter(summary -> summary.system().equals(given))
          .findFirst();
    }
  }

  /** A way to measure a record's one summary, and all that the measures depend on. */
  private record Measurer(
      String name, String settings, Function<DocumentRecord, Map<String, Double>> measure) {}

  record Measures(Map<String, Double> values) {}

  public static final List<String> DEFAULT_METRICS = List.of("rouge1", "rouge2", "rougeLsum");

  /** The most work that a killed run loses. */
  private static final int RECORDS_A_STEP = 100;

  private static final int MOST_NAMED = 20;

  private final List<Contender> contenders;
  private final @Nullable Metrics wanted;
  private final List<String> judges;

  /** The judges are rewards that score every summary, whichever reward it was written for. */
  public SummarizerStudy(
      List<Contender> contenders, @Nullable Metrics metrics, List<String> judges) {
    this.contenders = List.copyOf(contenders);
    this.wanted = metrics;
    this.judges = List.copyOf(judges);
  }

  @Override
  List<Supplier<Section>> plan(StepGraph graph, Corpus corpus) {
    boolean referenced =
        corpus.records().stream().anyMatch(record -> !record.references().isEmpty());
    Metrics metrics =
        wanted != null ? wanted : Metrics.of(referenced ? DEFAULT_METRICS : List.of());
    List<Measurer> measurers = measurers(graph, corpus, metrics);
    List<Supplier<Run>> runs = new ArrayList<>();
    List<Fit> fits = new ArrayList<>();
    for (Contender contender : contenders) {
      if (contender.given() != null
          && corpus.records().stream().allMatch(record -> contender.givenIn(record).isEmpty())) {
        throw new RewardException(
            "no summary in %s is by '%s'; its systems are %s"
                .formatted(
                    corpus.name(),
                    contender.given(),
                    corpus.records().stream()
                        .flatMap(record -> record.summaries().stream())
                        .map(SummaryRecord::system)
                        .distinct()
                        .limit(MOST_NAMED)
                        .toList()));
      }
      ExtAbsTraining training = contender.training();
      Step model = null;
      if (training != null) {
        model = training.train(graph, contender.name());
        fits.add(new Fit(contender.name(), training.settings().seed(), 0, model.result()));
      }
      for (long seed : graph.design().seeds()) {
        runs.add(plan(graph, corpus, contender, model, seed, measurers));
      }
    }
    Scope scope =
        new Scope(
            corpus.name(),
            graph.design().data().size() > 1 ? corpus.name() : "",
            graph.design().firstSeed());
    return List.of(
        () ->
            new SummarySection(
                scope,
                corpus.records(),
                runs.stream().map(Supplier::get).toList(),
                metrics.names(),
                fits));
  }

  private Supplier<Run> plan(
      StepGraph graph,
      Corpus corpus,
      Contender contender,
      @Nullable Step model,
      long seed,
      List<Measurer> measurers) {
    RunEnvironment environment = graph.environment();
    DkproReward.Builder settings =
        contender.setup().apply(DkproReward.builder()).seed(seed).encoders(environment.encoders());
    DkproReward summarizer = settings.build();
    String signature =
        contender.given() == null
            ? summarizer.signature()
            : "given by " + contender.given() + ", scored by " + summarizer.scoreSignature();
    graph.note(contender.name(), signature);
    List<Supplier<List<Written>>> blocks = new ArrayList<>();
    for (int first = 0; first < corpus.records().size(); first += RECORDS_A_STEP) {
      int begin = first;
      int end = Math.min(corpus.records().size(), begin + RECORDS_A_STEP);
      Supplier<List<DocumentRecord>> records = () -> corpus.segmented().subList(begin, end);
      String range = "records " + (begin + 1) + " to " + end;
      String subject =
          contender.name() + graph.seedLabel(seed) + ", " + range + " of " + corpus.name();
      Step writing =
          graph.add(
              Kind.SUMMARIZE,
              subject,
              signature + "; " + range,
              model == null ? List.of(corpus.step()) : List.of(corpus.step(), model),
              step -> {
                DkproReward writer =
                    model == null
                        ? summarizer
                        : settings.extAbsModel(ExtAbsModel.read(model.result())).build();
                step.write(
                    environment.map(
                        step.label(), records.get(), record -> contender.write(writer, record)));
              });
      List<Step> measuring =
          measurers.stream()
              .map(measurer -> measure(graph, writing, records, subject, measurer))
              .toList();
      blocks.add(() -> gather(writing, measuring));
    }
    return () ->
        new Run(
            contender.name(),
            seed,
            blocks.stream().flatMap(block -> block.get().stream()).toList());
  }

  private static Step measure(
      StepGraph graph,
      Step writing,
      Supplier<List<DocumentRecord>> records,
      String subject,
      Measurer measurer) {
    return graph.add(
        Kind.MEASURE,
        subject + " by " + measurer.name(),
        measurer.settings(),
        List.of(writing),
        step -> {
          List<DocumentRecord> summarized = new ArrayList<>();
          for (Written written : writing.read(Written[].class)) {
            SummaryRecord summary = new SummaryRecord("", written.text(), Map.of());
            DocumentRecord record = records.get().get(summarized.size());
            summarized.add(
                record.withSummaries(
                    record.references(),
                    written.equals(Written.MISSING) ? List.of() : List.of(summary)));
          }
          step.write(
              graph
                  .environment()
                  .map(
                      step.label(),
                      summarized,
                      record ->
                          new Measures(
                              record.summaries().isEmpty()
                                  ? Map.of()
                                  : measurer.measure().apply(record))));
        });
  }

  private static DocumentRecord withSummary(DocumentRecord record, SummaryRecord summary) {
    return record.withSummaries(record.references(), List.of(summary));
  }

  private static List<Written> gather(Step writing, List<Step> measuring) {
    Written[] summaries = writing.read(Written[].class);
    for (Step step : measuring) {
      Measures[] measured = step.read(Measures[].class);
      Arrays.setAll(summaries, i -> summaries[i].with(measured[i].values()));
    }
    return List.of(summaries);
  }

  private List<Measurer> measurers(StepGraph graph, Corpus corpus, Metrics metrics) {
    Encoders encoders = graph.environment().encoders();
    List<Measurer> measurers = new ArrayList<>();
    if (!metrics.names().isEmpty()) {
      corpus.requireReferences(metrics.names().get(0), record -> true);
      Metrics lent = metrics.withEncoders(encoders);
      measurers.add(
          new Measurer(
              "metrics",
              lent.toString(),
              record -> lent.evaluate(record.summaries().get(0).text(), record.references())));
    }
    for (String nameOrFile : judges) {
      DkproReward judge = DkproReward.builder().reward(nameOrFile).encoders(encoders).build();
      String brief = new File(nameOrFile).getName();
      String name =
          measurers.stream().map(Measurer::name).anyMatch(brief::equals) ? nameOrFile : brief;
      measurers.add(
          new Measurer(
              name,
              name + "; " + judge.reward().signature(),
              record -> scores(name, judge.score(record).summaries().get(0).judgement())));
    }
    measurers.forEach(
        measurer -> graph.note("Measured by " + measurer.name(), measurer.settings()));
    return measurers;
  }

  private static Map<String, Double> scores(String judge, Judgement judgement) {
    Map<String, Double> scores = new LinkedHashMap<>();
    scores.put(judge, judgement.value());
    judgement.aspects().forEach((aspect, score) -> scores.put(judge + "." + aspect.label(), score));
    return scores;
  }
}
