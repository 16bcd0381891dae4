package org.dkpro.reward.experiments.task.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dkpro.reward.experiments.report.internal.Fit;
import org.dkpro.reward.experiments.report.internal.Protocol;
import org.dkpro.reward.experiments.report.internal.RatedSection;
import org.dkpro.reward.experiments.report.internal.RatedSection.Part;
import org.dkpro.reward.experiments.report.internal.RatedSection.Scored;
import org.dkpro.reward.experiments.report.internal.Scope;
import org.dkpro.reward.experiments.report.internal.Section;
import org.dkpro.reward.experiments.task.internal.RatedSet.Split;
import org.dkpro.reward.experiments.task.internal.lab.Step;
import org.dkpro.reward.experiments.task.internal.lab.StepGraph;

/** Sets metrics and rewards against people's ratings, with cross-validation for what is trained. */
public final class RewardStudy extends Study {
  private final List<ComparedSystem> scorers;
  private final List<String> ratings;
  private final List<LeftOut> leftOut;
  private final int folds;
  private final Protocol protocol;

  /** Each rating, with each way to leave summaries out, makes a table of its own. */
  public RewardStudy(
      List<ComparedSystem> scorers,
      List<String> ratings,
      List<LeftOut> leftOut,
      int folds,
      Protocol protocol) {
    this.scorers = List.copyOf(scorers);
    this.ratings = List.copyOf(ratings);
    this.leftOut = List.copyOf(leftOut);
    this.folds = folds;
    this.protocol = protocol;
  }

  @Override
  List<Supplier<Section>> plan(StepGraph graph, Corpus corpus) {
    List<Supplier<Section>> sections = new ArrayList<>();
    for (String rating : ratings) {
      for (LeftOut without : leftOut) {
        RatedSet set = new RatedSet(corpus, rating, without);
        Scope scope = scope(graph, set, without.label());
        List<Supplier<Scored>> rows =
            scorers.stream().map(scorer -> plan(graph, set, scope, scorer)).toList();
        sections.add(
            () ->
                new RatedSection(
                    scope, set.articles(), rows.stream().map(Supplier::get).toList(), protocol));
      }
    }
    return sections;
  }

  private Scope scope(StepGraph graph, RatedSet set, String without) {
    String data = set.corpus().name();
    return new Scope(
        list(data, set.rating(), without),
        list(
            graph.design().data().size() > 1 ? data : "",
            ratings.size() > 1 ? set.rating() : "",
            leftOut.size() > 1 ? without : ""),
        graph.design().firstSeed());
  }

  private static String list(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining(", "));
  }

  private Supplier<Scored> plan(StepGraph graph, RatedSet set, Scope scope, ComparedSystem scorer) {
    ScoreSteps steps = new ScoreSteps(graph, set.corpus());
    if (scorer instanceof ComparedSystem.Trained trained) {
      return crossValidate(graph, steps, set, scope, trained);
    }
    Step scoring =
        scorer instanceof ComparedSystem.Metric metric
            ? steps.metric(metric)
            : steps.reward((ComparedSystem.Fixed) scorer);
    List<Integer> all = set.articles().stream().map(RatedSection.Article::place).toList();
    return () ->
        new Scored(
            scorer.name(),
            List.of(List.of(new Part(scoring.read(double[][].class), List.of(), all, null))));
  }

  private Supplier<Scored> crossValidate(
      StepGraph graph, ScoreSteps steps, RatedSet set, Scope scope, ComparedSystem.Trained scorer) {
    List<Split> splits = set.splits(folds, graph.design().firstSeed());
    graph.note("Folds", folds + ", by article; a fifth of each training part is for validation");
    List<List<Supplier<Part>>> runs = new ArrayList<>();
    for (long seed : graph.design().seeds()) {
      List<Supplier<Part>> parts = new ArrayList<>();
      for (Split split : splits) {
        int fold = parts.size() + 1;
        String subject = scope.qualify(scorer.name()) + ", fold " + fold + graph.seedLabel(seed);
        Step training = steps.train(scorer, set.rating(), split, seed, subject);
        Step scoring = steps.heldOut(training, split, subject);
        parts.add(
            () ->
                new Part(
                    scoring.read(double[][].class),
                    split.validation(),
                    split.test(),
                    new Fit(scorer.name(), seed, fold, training.result())));
      }
      runs.add(parts);
    }
    return () ->
        new Scored(
            scorer.name(),
            runs.stream().map(parts -> parts.stream().map(Supplier::get).toList()).toList());
  }
}
