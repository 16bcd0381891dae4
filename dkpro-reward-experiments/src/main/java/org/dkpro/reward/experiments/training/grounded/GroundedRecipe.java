package org.dkpro.reward.experiments.training.grounded;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.StemStatistics;
import org.dkpro.reward.claim.internal.SupportEstimator;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.training.Recipe;
import org.dkpro.reward.experiments.training.TrainingData;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.grounded.internal.FeatureExtractor;
import org.dkpro.reward.reward.grounded.internal.GroundedModel;
import org.dkpro.reward.reward.grounded.internal.Heads;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.jspecify.annotations.Nullable;

/**
 * Trains a grounded reward from any mix of ratings, ranked pairs, and documents with references.
 *
 * @param base the reward that sets the variant, and whose weights training may start from: {@code
 *     grounded}, {@code grounded-nli}, {@code grounded-fast} or a model file
 * @param corpus a file of further documents with references
 * @param pairs the kinds of pair that the overall score learns from
 * @param without the groups of signals that are switched off
 */
public record GroundedRecipe(
    String base, Start start, @Nullable Path corpus, Set<Pairs> pairs, Set<Aspect> without)
    implements Recipe {

  /** The networks learn from this many documents with references. The rest are only counted. */
  private static final int NETWORK_ARTICLES = 2000;

  private static final int PAIRED_ARTICLES = 1200;

  private static final Map<String, GroundedModel.Settings> VARIANTS =
      Map.of(
          "grounded",
          new GroundedModel.Settings(EncoderSpec.MINILM, null),
          "grounded-nli",
          new GroundedModel.Settings(
              EncoderSpec.MINILM,
              new GroundedModel.Checkpoint(
                  "cross-encoder/nli-MiniLM2-L6-H768", "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d")),
          "grounded-fast",
          new GroundedModel.Settings(null, null));

  /** How much of the base reward training starts from. */
  public enum Start {
    /**
     * All of it: the heads move toward the new data, and so does salience if there are references.
     */
    ADAPT,
    /**
     * All that never saw a rating. The heads are fitted anew, so ratings can be cross-validated.
     */
    HEADS,
    /** None of it. This takes thousands of documents with references. */
    SCRATCH
  }

  /** A kind of pair to learn from. */
  public enum Pairs {
    /** Two summaries that people rated or ranked. */
    RATINGS,
    /** A good summary, and the same spoilt. */
    CORRUPTIONS,
    /** Two extracts, ranked by ROUGE. */
    EXTRACTS
  }

  public GroundedRecipe {
    if (pairs.isEmpty()) {
      throw new RewardException("a grounded reward needs at least one kind of pair to learn from");
    }
    pairs = Collections.unmodifiableSet(new TreeSet<>(pairs));
    without = Collections.unmodifiableSet(new TreeSet<>(without));
  }

  /** Returns the recipe with every signal and kind of pair. */
  public static GroundedRecipe of(String base, Start start, @Nullable Path corpus) {
    return new GroundedRecipe(base, start, corpus, EnumSet.allOf(Pairs.class), Set.of());
  }

  @Override
  public ModelFile fit(TrainingData data, Encoders encoders, Progress progress) {
    List<DocumentRecord> written = written(data);
    List<TrainingDocument> lessons = lessons(written.stream().limit(NETWORK_ARTICLES));
    ModelFile file = start == Start.SCRATCH && VARIANTS.containsKey(base) ? null : baseFile();
    GroundedModel stored = file == null ? null : GroundedModel.read(file);
    GroundedModel old = start == Start.SCRATCH ? null : stored;
    GroundedModel.Settings settings =
        stored != null ? stored.settings() : requireNonNull(VARIANTS.get(base));

    FeatureExtractor extractor;

    if (old == null) {
      extractor = learnToRead(written, lessons, settings.encoder(encoders), data.seed(), progress);

    } else {
      SentenceAnalyzer analyzer = old.extractor(encoders).analyzer();
      SalienceModel salience =
          start == Start.ADAPT && !lessons.isEmpty()
              ? SalienceTrainer.fit(lessons, analyzer, old.salience(), data.seed(), progress)
              : old.salience();
      extractor =
          new FeatureExtractor(analyzer, salience, new SupportEstimator(old.support(), null));
    }

    List<DocumentRecord> rated = rated(data.training());
    if (lessons.isEmpty()) {
      // Salient extracts stand in for references.
      lessons =
          lessons(rated.stream()).stream()
              .map(each -> new TrainingDocument(each.document(), List.of()))
              .toList();
    }
    HeadTrainer trainer =
        new HeadTrainer(
            this, old != null && start == Start.ADAPT ? old.heads() : null, data.seed(), progress);
    trainer.study(lessons.subList(0, Math.min(PAIRED_ARTICLES, lessons.size())), extractor);
    Heads heads =
        trainer.fit(
            new RatedPairs(rated, extractor, progress),
            new RatedPairs(rated(data.validation()), extractor, progress),
            data.rating());
    SentenceAnalyzer analyzer = extractor.analyzer();
    return new GroundedModel(
            settings,
            analyzer.vocabulary(),
            analyzer.order(),
            extractor.salience(),
            extractor.support().net(),
            heads)
        .toFile()
        .name(file == null ? base : file.name())
        .recipe(this)
        .provenance(data.provenance())
        .curve(trainer.curve())
        .build();
  }

  /** Counts words on other documents than the networks see, so that they meet honest statistics. */
  private static FeatureExtractor learnToRead(
      List<DocumentRecord> written,
      List<TrainingDocument> lessons,
      @Nullable Encoder encoder,
      long seed,
      Progress progress) {
    if (lessons.size() < 2) {
      throw new RewardException(
          "training from scratch needs documents with references and no ratings");
    }
    progress.update("Counting words", 0, 1);
    int apart = written.size() >= 2 * NETWORK_ARTICLES ? NETWORK_ARTICLES : 0;
    List<TrainingDocument> counted = lessons(written.stream().skip(apart));
    StemStatistics vocabulary = CorpusCounts.vocabulary(counted);
    SentenceAnalyzer analyzer =
        new SentenceAnalyzer(vocabulary, CorpusCounts.order(counted, vocabulary), encoder);
    progress.update("Counting words", 1, 1);
    return new FeatureExtractor(
        analyzer,
        SalienceTrainer.fit(lessons, analyzer, null, seed, progress),
        new SupportEstimator(SupportTrainer.fit(lessons, analyzer, seed, progress), null));
  }

  /** Returns the unrated documents with references, in a seeded order. */
  private List<DocumentRecord> written(TrainingData data) {
    List<DocumentRecord> records = new ArrayList<>(data.training());
    records.removeIf(GroundedRecipe::isRated);
    if (corpus != null) {
      records.addAll(Records.read(corpus));
    }
    Collections.shuffle(records, new Random(data.seed()));
    return records.stream()
        .map(GroundedRecipe::withSummariesAsReferences)
        .filter(
            record ->
                hasWords(record.text())
                    && record.references().stream().anyMatch(GroundedRecipe::hasWords))
        .toList();
  }

  /** In a file of document and summary pairs, a summary with no rating is one to imitate. */
  private static DocumentRecord withSummariesAsReferences(DocumentRecord record) {
    if (!record.references().isEmpty()) {
      return record;
    }
    List<String> summaries = record.summaries().stream().map(SummaryRecord::text).toList();
    return DocumentRecord.of(record.id(), record.text(), summaries, List.of());
  }

  private static List<TrainingDocument> lessons(Stream<DocumentRecord> records) {
    return records.map(TrainingDocument::of).toList();
  }

  private static List<DocumentRecord> rated(List<DocumentRecord> records) {
    return records.stream().filter(record -> isRated(record) && hasWords(record.text())).toList();
  }

  private static boolean isRated(DocumentRecord record) {
    return record.summaries().stream().anyMatch(summary -> !summary.ratings().isEmpty());
  }

  private static boolean hasWords(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }

  private ModelFile baseFile() {
    return VARIANTS.containsKey(base) ? ModelFile.shipped(base) : ModelFile.read(Path.of(base));
  }
}
