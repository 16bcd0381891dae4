package org.dkpro.reward.experiments.training.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.Progress;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.agreement.internal.Folds;
import org.dkpro.reward.experiments.agreement.internal.Folds.Fold;
import org.dkpro.reward.experiments.agreement.internal.RatedScores;
import org.dkpro.reward.experiments.training.Recipe;
import org.dkpro.reward.experiments.training.TrainingData;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.text.SegmentedText;

/** Fits one recipe to rated records, and measures how well the result agrees with the ratings. */
public record Trainer(
    Recipe recipe, Ratings ratings, long seed, Encoders encoders, Progress progress) {
  private static final int FOLDS = 5;

  /** Fits to all but a fifth of the rated documents, and records the agreement on that fifth. */
  public ModelFile train(List<DocumentRecord> records) {
    List<DocumentRecord> rated = ratings.rated(records);
    Fold fold =
        rated.stream().map(DocumentRecord::text).distinct().count() < 2
            ? new Fold(rated, List.of(), List.of())
            : Folds.withoutTest(rated, seed);
    ModelFile model = fit(fold, records, progress);
    return model.toBuilder()
        .quality(figures("validation", score(model, fold.validation())))
        .build();
  }

  /** Returns the agreement on the test parts of five folds by article. */
  public Map<String, Double> crossValidate(List<DocumentRecord> records) {
    List<Fold> folds = Folds.of(ratings.rated(records), FOLDS, seed);
    List<RatedScores> tested = new ArrayList<>();
    for (int i = 0; i < FOLDS; i++) {
      String label = " (fold " + (i + 1) + " of " + FOLDS + ")";
      Progress labelled = (task, done, total) -> progress.update(task + label, done, total);
      tested.addAll(score(fit(folds.get(i), records, labelled), folds.get(i).test()));
    }
    return figures("crossValidation", tested);
  }

  /** Records without the rating cannot be tested on, so they are in every training part. */
  private ModelFile fit(Fold fold, List<DocumentRecord> records, Progress listener) {
    List<DocumentRecord> training = new ArrayList<>(fold.training());
    records.stream().filter(record -> !ratings.isRated(record)).forEach(training::add);
    return recipe.fit(
        new TrainingData(training, fold.validation(), ratings.name(), seed), encoders, listener);
  }

  private List<RatedScores> score(ModelFile model, List<DocumentRecord> records) {
    Reward reward = Rewards.of(model, encoders);
    return records.stream().map(record -> score(reward, record)).toList();
  }

  private RatedScores score(Reward reward, DocumentRecord record) {
    Judge judge = reward.prepare(record.segment());
    List<SegmentedText> summaries =
        ratings.summaries(record).stream()
            .map(summary -> judge.document().summary(summary.text()))
            .toList();
    List<Judgement> judgements = judge.judgeAll(summaries);
    return new RatedScores(
        judgements.stream().mapToDouble(Judgement::value).toArray(), ratings.values(record));
  }

  /** The pooled figure is the only one defined where each document has one summary. */
  private static Map<String, Double> figures(String part, List<RatedScores> articles) {
    return Map.of(
        part + ".rho",
        RatedScores.mean(articles, RatedScores::rho),
        part + ".r",
        RatedScores.mean(articles, RatedScores::r),
        part + ".pooledRho",
        RatedScores.pooled(articles).rho());
  }
}
