package org.dkpro.reward.experiments.training.grounded;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.StemStatistics;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.training.Recipe;
import org.dkpro.reward.experiments.training.TrainingData;
import org.dkpro.reward.experiments.training.internal.softsign.Fitting;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.grounded.internal.FeatureExtractor;
import org.dkpro.reward.reward.grounded.internal.GroundedModel;
import org.dkpro.reward.reward.grounded.internal.Scoring;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.jspecify.annotations.Nullable;

/**
 * Trains a grounded reward from any mix of ratings, ranked pairs, and documents with references.
 *
 * @param base the reward that sets the variant, and whose weights training may start from: {@code
 *     grounded}, {@code grounded-nli}, {@code grounded-fast} or a model file
 * @param corpora files of further documents with references, one for each genre
 * @param pairs the kinds of pair that the overall score learns from
 * @param without the groups of signals that are switched off
 */
public record GroundedRecipe(
    String base, Start start, List<Path> corpora, Set<Pairs> pairs, Set<Aspect> without)
    implements Recipe {

  private static final Map<String, GroundedModel.Settings> VARIANTS =
      Map.of(
          "grounded",
          GroundedModel.Settings.of(EncoderSpec.MINILM_EIGHT_BITS),
          "grounded-nli",
          GroundedModel.Settings.of(EncoderSpec.MINILM_EIGHT_BITS),
          "grounded-fast",
          GroundedModel.Settings.of(null));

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
    EXTRACTS,
    /** A reference, and a true summary of less use. */
    WRITTEN
  }

  public GroundedRecipe {
    if (pairs.isEmpty()) {
      throw new RewardException("a grounded reward needs at least one kind of pair to learn from");
    }
    corpora = List.copyOf(corpora);
    pairs = Collections.unmodifiableSet(new TreeSet<>(pairs));
    without = Collections.unmodifiableSet(new TreeSet<>(without));
  }

  /** Returns the recipe with every signal and kind of pair. */
  public static GroundedRecipe of(String base, Start start, @Nullable Path corpus) {
    return new GroundedRecipe(
        base,
        start,
        corpus == null ? List.of() : List.of(corpus),
        EnumSet.allOf(Pairs.class),
        Set.of());
  }

  /** Returns this recipe with other corpora. */
  public GroundedRecipe withCorpora(List<Path> files) {
    return new GroundedRecipe(base, start, files, pairs, without);
  }

  @Override
  public ModelFile fit(TrainingData data, Encoders encoders, Progress progress) {
    return fit(data, encoders, 1, progress);
  }

  /** Takes the {@linkplain Fitting#effort share of its steps} that each network gets. */
  ModelFile fit(TrainingData data, Encoders encoders, double effort, Progress progress) {
    Fitting fitting = new Fitting(data.seed(), effort);
    List<TrainingCorpus> written =
        TrainingCorpus.read(
            corpora,
            data.training().stream().filter(record -> !isRated(record)).toList(),
            data.seed());

    List<TrainingDocument> entries = written.isEmpty() ? List.of() : written.get(0).entries();
    ModelFile file =
        start == Start.SCRATCH && VARIANTS.containsKey(base) ? null : GroundedModel.load(base);
    GroundedModel stored = file == null ? null : GroundedModel.read(file);
    GroundedModel old = start == Start.SCRATCH ? null : stored;
    GroundedModel.Settings settings =
        stored != null ? stored.settings() : requireNonNull(VARIANTS.get(base));

    FeatureExtractor extractor;
    if (old == null) {
      extractor = learnToRead(written, settings, encoders, fitting, progress);
    } else {
      SentenceAnalyzer analyzer = old.extractor(encoders).analyzer();
      SalienceModel salience =
          start == Start.ADAPT && !entries.isEmpty()
              ? SalienceTrainer.fit(written, analyzer, old.salience(), fitting, progress)
              : old.salience();
      extractor = new FeatureExtractor(analyzer, salience, old.support());
    }

    List<TrainingDocument> questions = List.of();
    if (start != Start.HEADS) {
      AnswerTrainer.Result found =
          AnswerTrainer.fit(
              written, extractor.analyzer(), extractor.salience(), old != null, fitting, progress);
      extractor = new FeatureExtractor(extractor.analyzer(), found.salience(), extractor.support());
      questions = found.questions();
    }
    ScoringTrainer trainer = new ScoringTrainer(this, extractor, data, fitting, progress);
    Scoring scoring = trainer.fit(written, questions, old == null ? null : old.scoring());
    SentenceAnalyzer analyzer = extractor.analyzer();
    return new GroundedModel(
            settings,
            analyzer.vocabulary(),
            analyzer.order(),
            extractor.salience(),
            Objects.requireNonNull(extractor.support()),
            scoring)
        .toFile()
        .name(file == null ? base : file.name())
        .recipe(this)
        .provenance(data.provenance())
        .curve(trainer.curve())
        .build();
  }

  private static FeatureExtractor learnToRead(
      List<TrainingCorpus> written,
      GroundedModel.Settings settings,
      Encoders encoders,
      Fitting fitting,
      Progress progress) {
    if (written.isEmpty() || written.get(0).entries().size() < 2) {
      throw new RewardException(
          "training from scratch needs documents with references and no ratings");
    }
    progress.update("Counting words", 0, 1);
    List<TrainingDocument> counted =
        entries(written.stream().flatMap(corpus -> corpus.counted().stream()));
    StemStatistics vocabulary = CorpusCounts.vocabulary(counted);
    SentenceAnalyzer analyzer =
        settings.analyzer(vocabulary, CorpusCounts.order(counted, vocabulary), encoders);
    progress.update("Counting words", 1, 1);
    return new FeatureExtractor(
        analyzer,
        SalienceTrainer.fit(written, analyzer, null, fitting, progress),
        SupportTrainer.fit(written.get(0).entries(), analyzer, fitting, progress));
  }

  private static List<TrainingDocument> entries(Stream<DocumentRecord> records) {
    return records.map(TrainingDocument::of).toList();
  }

  static boolean isRated(DocumentRecord record) {
    return record.summaries().stream().anyMatch(summary -> !summary.ratings().isEmpty());
  }
}
