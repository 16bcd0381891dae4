package org.dkpro.reward.experiments.training.grounded;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dkpro.reward.Progress;
import org.dkpro.reward.claim.internal.ClaimCost;
import org.dkpro.reward.experiments.training.TrainingData;
import org.dkpro.reward.experiments.training.internal.softsign.Fitting;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.model.Epoch;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.grounded.internal.FeatureExtractor;
import org.dkpro.reward.reward.grounded.internal.Scoring;
import org.dkpro.reward.reward.grounded.internal.ScoringNetworks;
import org.jspecify.annotations.Nullable;

/** Chooses what the heads for summaries and those for answers learn from, and fits both. */
final class ScoringTrainer {
  private static final int PAIRED_ARTICLES = 1200;

  private final GroundedRecipe recipe;
  private final FeatureExtractor extractor;
  private final TrainingData data;
  private final Fitting fitting;
  private final Progress progress;
  private List<Epoch> curve = List.of();

  ScoringTrainer(
      GroundedRecipe recipe,
      FeatureExtractor extractor,
      TrainingData data,
      Fitting fitting,
      Progress progress) {
    this.recipe = recipe;
    this.extractor = extractor;
    this.data = data;
    this.fitting = fitting;
    this.progress = progress;
  }

  /**
   * Takes the questions whose answers were found, and the base's scoring where it is started from.
   */
  Scoring fit(
      List<TrainingCorpus> corpora, List<TrainingDocument> questions, @Nullable Scoring old) {
    HeadTrainer trainer =
        trainer(
            old != null && recipe.start() == GroundedRecipe.Start.ADAPT ? old.summaries() : null,
            false);
    trainer.study(entries(corpora), extractor);
    ScoringNetworks summaries = fit(trainer, unused -> true, EnumSet.allOf(Aspect.class));
    curve = trainer.curve();
    ScoringNetworks answers = old == null ? null : old.answers();
    Predicate<DocumentRecord> asks = record -> !record.query().isEmpty();
    if (!questions.isEmpty() || (answers != null && !rated(data.training(), asks).isEmpty())) {
      HeadTrainer ofAnswers = trainer(answers, true);
      ofAnswers.study(questions, extractor);
      answers = fit(ofAnswers, asks, Set.of(Aspect.RELEVANCE));
    }
    return new Scoring(
        summaries,
        answers == null ? null : summaries.with(answers.overall(), answers.relevance()),
        old == null ? ClaimCost.DEFAULT : old.cost());
  }

  /** Returns the loss on the ratings after each round. */
  List<Epoch> curve() {
    return curve;
  }

  /**
   * Salience carries most of what differs between genres. So the heads learn from the largest
   * corpus, and from the others only what they call useless. Salient extracts stand in for
   * references where there are none.
   */
  private List<TrainingDocument> entries(List<TrainingCorpus> corpora) {
    if (corpora.isEmpty() || corpora.get(0).entries().isEmpty()) {
      return rated(data.training(), unused -> true).stream()
          .limit(PAIRED_ARTICLES)
          .map(record -> TrainingDocument.of(record.segment(), List.of()))
          .toList();
    }
    return Stream.concat(
            corpora.get(0).entries().stream().limit(PAIRED_ARTICLES),
            corpora.stream()
                .skip(1)
                .flatMap(corpus -> corpus.entries().stream())
                .filter(entry -> !entry.useless().isEmpty())
                .limit(PAIRED_ARTICLES))
        .toList();
  }

  private HeadTrainer trainer(@Nullable ScoringNetworks start, boolean ofAnswers) {
    return new HeadTrainer(
        recipe, extractor.analyzer().encoder() != null, ofAnswers, start, fitting, progress);
  }

  private ScoringNetworks fit(
      HeadTrainer trainer, Predicate<DocumentRecord> wanted, Set<Aspect> aspects) {
    return trainer.fit(
        new RatedPairs(rated(data.training(), wanted), extractor, progress),
        new RatedPairs(rated(data.validation(), wanted), extractor, progress),
        data.rating(),
        aspects);
  }

  private static List<DocumentRecord> rated(
      List<DocumentRecord> records, Predicate<DocumentRecord> wanted) {
    return records.stream()
        .filter(record -> GroundedRecipe.isRated(record) && TrainingCorpus.hasWords(record.text()))
        .filter(wanted)
        .toList();
  }
}
