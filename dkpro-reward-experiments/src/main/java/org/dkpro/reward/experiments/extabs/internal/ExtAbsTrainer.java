package org.dkpro.reward.experiments.extabs.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings.Abstracting;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings.Reinforcing;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings.Schedule;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.Provenance;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.rl.extabs.internal.Abstractor;
import org.dkpro.reward.rl.extabs.internal.Abstractor.Wording;
import org.dkpro.reward.rl.extabs.internal.ExtAbsConfig;
import org.dkpro.reward.rl.extabs.internal.Networks;
import org.dkpro.reward.rl.extabs.internal.Vocabulary;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.jspecify.annotations.Nullable;

/**
 * Trains ExtAbsRL: the abstractor and the extractor on labels, and then the extractor by
 * actor-critic, once alone and once in front of the frozen abstractor.
 *
 * <p>Each phase has a checkpoint that is named after all that it depends on. A run that was stopped
 * therefore resumes, and one with other settings or data repeats only the phases that they affect.
 */
public final class ExtAbsTrainer {
  private final ExtAbsSettings settings;
  private final Encoders encoders;
  private final Progress progress;

  /** Takes encoders that stay the caller's to close. */
  public ExtAbsTrainer(ExtAbsSettings settings, Encoders encoders, Progress progress) {
    this.settings = settings;
    this.encoders = encoders;
    this.progress = progress;
  }

  /** Trains on the articles, of which a fifth, or as many as the settings ask, are held out. */
  public ModelFile train(List<DocumentRecord> articles, Path folder) {
    if (articles.size() < 2) {
      throw new RewardException("training needs at least 2 articles, not " + articles.size());
    }
    List<DocumentRecord> shuffled =
        new TrainingArticles("training", articles).shuffled(settings.seed()).records();
    int heldOut = Math.min(settings.validationArticles(), Math.max(1, articles.size() / 5));
    return train(shuffled.subList(heldOut, shuffled.size()), shuffled.subList(0, heldOut), folder);
  }

  /**
   * Returns the trained model.
   *
   * @param training articles with references
   * @param validation others, which choose each phase's best weights
   * @param folder receives the checkpoints and the curves
   */
  public ModelFile train(
      List<DocumentRecord> training, List<DocumentRecord> validation, Path folder) {
    TrainingArticles taught = new TrainingArticles("training", training).shuffled(settings.seed());
    TrainingArticles heldOut =
        new TrainingArticles("validation", validation)
            .shuffled(settings.seed())
            .first(settings.validationArticles());
    // A wrong name must fail now, not hours later.
    Reward aloneReward = load(settings.alone());
    Reward rewritingReward = load(settings.rewriting());
    Encoder encoder = encoders.get(settings.encoder());
    ExtAbsConfig architecture =
        new ExtAbsConfig(
            encoders.pin(settings.encoder()),
            encoder.dimension(),
            settings.extractor().sizes(),
            settings.abstractor().sizes(),
            settings.abstractor().outputWords(),
            settings.abstractor().decoding());
    Vocabulary vocabulary =
        Vocabulary.of(
            training.stream().flatMap(record -> record.references().get(0).lines()),
            settings.vocabularySize());
    TrainingTasks tasks =
        new TrainingTasks(settings, architecture, vocabulary, taught, heldOut, encoder, progress);
    Run run = new Run(folder, taught.fingerprint() + " " + heldOut.fingerprint());

    Abstracting abstracting = settings.abstractor();
    float[] abstractor =
        run.fit(
            Phase.ABSTRACTOR,
            architecture.abstractorShape(),
            abstracting.schedule(),
            null,
            tasks::abstracting,
            abstracting.leastOverlap());
    PointerShape shape = architecture.extractorShape();
    List<Object> articles = List.of(settings.extractor(), encoder.signature());
    float[] extractor =
        run.fit(
            Phase.EXTRACTOR,
            shape,
            settings.extractor().schedule(),
            null,
            tasks::extracting,
            articles);
    float[] alone =
        run.fit(
            Phase.ALONE,
            shape,
            settings.alone().schedule(),
            extractor,
            () -> tasks.reinforcing(settings.alone(), aloneReward, Wording::verbatim),
            List.of(
                articles,
                settings.alone().discount(),
                settings.alone().samples(),
                signature(aloneReward)));
    Abstractor frozen = new Abstractor(architecture, vocabulary, abstractor);
    float[] rewriting =
        run.fit(
            Phase.REWRITING,
            shape,
            settings.rewriting().schedule(),
            extractor,
            () -> tasks.reinforcing(settings.rewriting(), rewritingReward, frozen::rewrite),
            List.of(
                articles,
                settings.rewriting().discount(),
                settings.rewriting().samples(),
                signature(rewritingReward),
                abstracting));

    return new Networks(architecture, vocabulary, abstractor, alone, rewriting)
        .toFile()
        .recipe(settings)
        .provenance(
            new Provenance(
                "articles and their reference summaries",
                training.size(),
                heldOut.records().size(),
                settings.seed()))
        .quality(run.quality)
        .build();
  }

  private @Nullable Reward load(Reinforcing phase) {
    return phase.reward().equalsIgnoreCase(ExtAbsSettings.ROUGE)
        ? null
        : Rewards.load(phase.reward(), encoders);
  }

  private static String signature(@Nullable Reward reward) {
    return reward == null ? ExtAbsSettings.ROUGE : reward.signature();
  }

  /** What the phases of one call share. */
  private final class Run {
    private final Path folder;
    private final String data;
    private final LearningCurves curves;
    private final Map<String, Double> quality = new TreeMap<>();

    Run(Path folder, String data) {
      this.folder = folder;
      this.data = data;
      curves = new LearningCurves(folder);
    }

    /**
     * Returns a phase's best weights.
     *
     * @param start the weights to start from, or null for random ones
     * @param causes spells out whatever else the task depends on
     */
    float[] fit(
        Phase phase,
        PointerShape shape,
        Schedule schedule,
        float @Nullable [] start,
        Supplier<TrainingTask> task,
        Object causes) {
      float[] weights = start == null ? shape.initialWeights(new Random(settings.seed())) : start;
      String key =
          List.of(data, settings.seed(), shape, schedule, Arrays.hashCode(weights), causes)
              .toString();
      String hash =
          UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)).toString().substring(0, 8);
      TrainingCheckpoint last =
          new PhaseRunner(
                  phase,
                  shape,
                  schedule,
                  folder.resolve(phase.label() + "-" + hash + ".zip"),
                  progress)
              .run(weights, task, checkpoint -> curves.update(phase, checkpoint.curve()));
      String figure = phase.label() + " " + phase.measure();
      quality.put(figure + " before", last.curve().get(0).validation());
      quality.put(figure, last.bestFigure(phase));
      return last.best();
    }
  }
}
