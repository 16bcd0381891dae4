package org.dkpro.reward.experiments.training.internal.network;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.training.Training;
import org.dkpro.reward.experiments.training.TrainingData;
import org.dkpro.reward.experiments.training.internal.network.Objective.Cost;
import org.dkpro.reward.model.Epoch;
import org.dkpro.reward.model.ModelFile;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.GradientUpdater;
import org.nd4j.linalg.learning.config.Adam;

/** Fits a network as {@link Training} says. */
public final class Learner {
  private static final String TASK = "Training";
  private static final int SIMILAR_LENGTHS = 8;

  private final TrainableReward network;
  private final Training training;
  private final Objective objective;
  private final Map<String, GradientUpdater<?>> updaters = new HashMap<>();
  private final Random order;
  private final SplittableRandom noise;
  private int steps;

  private Learner(TrainableReward network, Training training, long seed) {
    this.network = network;
    this.training = training;
    objective = new Objective(network, training.loss());
    order = new Random(seed);
    noise = new SplittableRandom(seed);
  }

  /** Returns the best epoch's model, with the learning curve and a record of how it was made. */
  public static ModelFile fit(
      Record recipe,
      Training training,
      TrainingData data,
      Function<RatedCorpus, TrainableReward> network,
      Progress progress) {
    RatedCorpus articles = RatedCorpus.of(data, training.loss());
    return new Learner(network.apply(articles), training, data.seed())
        .run(articles, progress)
        .recipe(recipe)
        .provenance(data.provenance())
        .build();
  }

  private ModelFile.Builder run(RatedCorpus articles, Progress progress) {

    List<Epoch> curve = new ArrayList<>();
    List<INDArray> weights = List.copyOf(objective.weights().values());
    List<INDArray> best = weights;
    double lowest = Double.POSITIVE_INFINITY;
    for (int idle = 0; idle < training.patience() && curve.size() < training.epochs(); ) {
      progress.update(TASK, curve.size(), training.epochs());

      Epoch epoch =
          new Epoch(
              mean(articles.training(), this::step), mean(articles.validation(), this::measure));
      curve.add(epoch);
      idle++;
      if (epoch.validationLoss() < lowest) {
        lowest = epoch.validationLoss();
        best = weights.stream().map(INDArray::dup).toList();
        idle = 0;
      }
    }
    progress.update(TASK, training.epochs(), training.epochs());
    for (int i = 0; i < weights.size(); i++) {
      weights.get(i).assign(best.get(i));
    }
    return network.export(floor(articles.training())).curve(curve);
  }

  private double mean(List<RatedArticle> articles, Function<List<RatedArticle>, Cost> run) {
    double sum = 0;
    long terms = 0;
    for (List<RatedArticle> batch : batches(articles)) {
      Cost cost = run.apply(batch);
      if (!Double.isFinite(cost.loss())) {
        throw new RewardException("training diverged: try a lower learning rate");
      }
      sum += cost.loss() * cost.terms();
      terms += cost.terms();
    }
    return sum / terms;
  }

  private Cost measure(List<RatedArticle> articles) {
    return objective.measure(new ArticleBatch(articles, null));
  }

  private Cost step(List<RatedArticle> articles) {
    Cost cost = objective.differentiate(new ArticleBatch(articles, noise));
    objective
        .weights()
        .forEach(
            (name, weights) -> {
              INDArray change = Objects.requireNonNull(cost.gradients().get(name));
              updaters.computeIfAbsent(name, key -> adam(weights)).applyUpdater(change, steps, 0);
              weights.subi(change);
            });
    steps++;
    return cost;
  }

  private GradientUpdater<?> adam(INDArray weights) {
    Adam adam = new Adam(training.learningRate());
    INDArray state = Nd4j.zeros(DataType.FLOAT, 1, adam.stateSize(weights.length()));
    GradientUpdater<?> updater = adam.instantiate(state, true);
    updater.setStateViewArray(state, weights.shape(), 'c', true);
    return updater;
  }

  /** Returns a value below the lowest score of these articles by their whole range, or by 1. */
  private float floor(List<RatedArticle> articles) {
    DoubleSummaryStatistics range = new DoubleSummaryStatistics();
    for (List<RatedArticle> batch : batches(articles)) {
      for (float score : objective.scores(new ArticleBatch(batch, null))) {
        range.accept(score);
      }
    }
    return (float) (range.getMin() - Math.max(1, range.getMax() - range.getMin()));
  }

  /** Cuts articles into batches in a random order: of similar lengths, where that saves padding. */
  private List<List<RatedArticle>> batches(List<RatedArticle> articles) {
    List<RatedArticle> drawn = new ArrayList<>(articles);
    Collections.shuffle(drawn, order);
    if (network.pads()) {
      drawn.sort(Comparator.comparingInt(article -> article.document().size() / SIMILAR_LENGTHS));
    }
    int size = Math.min(training.batch(), drawn.size());
    List<List<RatedArticle>> batches = new ArrayList<>();
    for (int from = 0; from < drawn.size(); from += size) {
      batches.add(drawn.subList(from, Math.min(from + size, drawn.size())));
    }
    Collections.shuffle(batches, order);
    return batches;
  }
}
