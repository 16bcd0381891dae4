package org.dkpro.reward.experiments.task.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.task.internal.RatedSet.Split;
import org.dkpro.reward.experiments.task.internal.lab.Step;
import org.dkpro.reward.experiments.task.internal.lab.Step.Kind;
import org.dkpro.reward.experiments.task.internal.lab.StepGraph;
import org.dkpro.reward.experiments.training.Recipe;
import org.dkpro.reward.experiments.training.TrainingData;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.rl.DkproReward;
import org.jspecify.annotations.Nullable;

/**
 * The steps that lead to scores. A score file holds one array for each record of the corpus, with a
 * value for each of its summaries, or with none where the record was not scored.
 */
final class ScoreSteps {
  private final StepGraph graph;
  private final RunEnvironment environment;
  private final Corpus corpus;

  ScoreSteps(StepGraph graph, Corpus corpus) {
    this.graph = graph;
    this.environment = graph.environment();
    this.corpus = corpus;
  }

  Step metric(ComparedSystem.Metric scorer) {
    corpus.requireReferences(scorer.name(), ScoreSteps::isRated);
    Metrics metric = scorer.metric().withEncoders(environment.encoders());
    Function<DocumentRecord, double[]> scores =
        record ->
            record.summaries().stream()
                .map(summary -> metric.evaluate(summary.text(), record.references()))
                .mapToDouble(values -> values.values().iterator().next())
                .toArray();
    return unfitted(scorer, metric.toString(), scores);
  }

  Step reward(ComparedSystem.Fixed scorer) {
    Reward reward =
        Rewards.load(scorer.nameOrFile(), scorer.checker(), scorer.llm(), environment.encoders());
    Aspect aspect = scorer.aspect();
    String settings = reward.signature() + (aspect == null ? "" : "; " + aspect.label());
    return unfitted(scorer, settings, judging(reward, aspect));
  }

  /** Adds the step that fits a model to a fold's training and validation parts. */
  Step train(ComparedSystem.Trained scorer, String rating, Split split, long seed, String subject) {
    Recipe recipe = scorer.recipe();
    graph.note(scorer.name(), graph.describe(recipe));
    List<Step> inputs = new ArrayList<>(List.of(corpus.step()));
    FrozenInput.of(recipe).ifPresent(input -> inputs.add(input.embed(graph, corpus)));
    String parts = SettingsDescriber.hash(Stream.of(split.toString()));
    return graph.add(
        Kind.TRAIN,
        subject,
        graph.describe(recipe, rating, "seed " + seed, "split " + parts),
        inputs,
        step -> {
          TrainingData data =
              new TrainingData(
                  corpus.segmented(split.training()),
                  corpus.segmented(split.validation()),
                  rating,
                  seed);
          recipe
              .fit(data, environment.encoders(), environment.progressOf(step.label()))
              .write(step.result());
        });
  }

  /** Adds the step that scores a fold's validation and test parts with its saved model. */
  Step heldOut(Step training, Split split, String subject) {
    List<Integer> places =
        Stream.concat(split.validation().stream(), split.test().stream()).toList();
    return graph.add(
        Kind.SCORE,
        subject,
        "validation and test",
        List.of(training),
        step -> {
          Reward reward = Rewards.of(ModelFile.read(training.result()), environment.encoders());
          score(step, places, judging(reward, null));
        });
  }

  private Step unfitted(
      ComparedSystem scorer, String settings, Function<DocumentRecord, double[]> scores) {
    graph.note(scorer.name(), settings);
    List<DocumentRecord> records = corpus.records();
    List<Integer> places =
        IntStream.range(0, records.size()).filter(i -> isRated(records.get(i))).boxed().toList();
    return graph.add(
        Kind.SCORE,
        scorer.name() + " on " + corpus.name(),
        settings,
        List.of(corpus.step()),
        step -> score(step, places, scores));
  }

  private void score(Step step, List<Integer> places, Function<DocumentRecord, double[]> scores)
      throws IOException {
    List<double[]> scored = environment.map(step.label(), corpus.segmented(places), scores);
    double[][] all = new double[corpus.records().size()][0];
    for (int i = 0; i < places.size(); i++) {
      all[places.get(i)] = scored.get(i);
    }
    step.write(all);
  }

  private Function<DocumentRecord, double[]> judging(Reward reward, @Nullable Aspect aspect) {
    DkproReward judge =
        DkproReward.builder().reward(reward).encoders(environment.encoders()).build();
    return record ->
        judge.score(record).summaries().stream()
            .map(SummaryResult::judgement)
            .mapToDouble(
                judgement -> aspect == null ? judgement.value() : valueOf(aspect, judgement))
            .toArray();
  }

  private static double valueOf(Aspect aspect, Judgement judgement) {
    Double value = judgement.aspects().get(aspect);
    if (value == null) {
      throw new RewardException("this reward does not score " + aspect.label());
    }
    return value;
  }

  private static boolean isRated(DocumentRecord record) {
    return record.summaries().stream().anyMatch(summary -> !summary.ratings().isEmpty());
  }
}
