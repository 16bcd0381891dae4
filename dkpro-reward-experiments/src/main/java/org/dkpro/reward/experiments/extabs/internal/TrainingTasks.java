package org.dkpro.reward.experiments.extabs.internal;

import java.util.List;
import java.util.function.Function;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings.Reinforcing;
import org.dkpro.reward.experiments.extabs.internal.ActorCritic.Task;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.rl.extabs.internal.Abstractor;
import org.dkpro.reward.rl.extabs.internal.Abstractor.Wording;
import org.dkpro.reward.rl.extabs.internal.ExtAbsConfig;
import org.dkpro.reward.rl.extabs.internal.ExtAbsWriter;
import org.dkpro.reward.rl.extabs.internal.ExtractorInput;
import org.dkpro.reward.rl.extabs.internal.ExtractorInput.Sentence;
import org.dkpro.reward.rl.extabs.internal.Selection;
import org.dkpro.reward.rl.extabs.internal.Vocabulary;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.dkpro.reward.text.internal.Words;
import org.jspecify.annotations.Nullable;

/** Turns articles into the task of each phase. */
final class TrainingTasks {
  private static final int LONGEST_PAIRED = 60;

  private final ExtAbsSettings settings;
  private final ExtAbsConfig architecture;
  private final Vocabulary vocabulary;
  private final TrainingArticles training;
  private final TrainingArticles validation;
  private final Encoder encoder;
  private final Progress progress;
  private List<Referenced> trainingArticles = List.of();
  private List<Referenced> validationArticles = List.of();

  private record Referenced(ExtractorInput article, List<String> reference, int[] labels) {}

  TrainingTasks(
      ExtAbsSettings settings,
      ExtAbsConfig architecture,
      Vocabulary vocabulary,
      TrainingArticles training,
      TrainingArticles validation,
      Encoder encoder,
      Progress progress) {
    this.settings = settings;
    this.architecture = architecture;
    this.vocabulary = vocabulary;
    this.training = training;
    this.validation = validation;
    this.encoder = encoder;
    this.progress = progress;
  }

  TrainingTask abstracting() {
    PointerShape shape = architecture.abstractorShape();
    Batches<Label> batches =
        new Batches<>(
            pairs(training),
            pair -> Words.count(pair.source()) / 4 * 100 + Words.count(pair.target()) / 4,
            settings.abstractor().schedule().batch(),
            settings.seed());
    return new Imitation<>(
        batches,
        pairs(validation),
        pair -> Abstractor.example(pair.source(), pair.target(), vocabulary, shape));
  }

  /** A reference sentence that its source hardly holds would teach the abstractor to invent. */
  private List<Label> pairs(TrainingArticles corpus) {
    double least = settings.abstractor().leastOverlap();
    List<Label> pairs =
        corpus.map("pairing the sentences of", progress, TrainingArticles::labels).stream()
            .flatMap(List::stream)
            .filter(pair -> pair.recall() >= least)
            .filter(
                pair ->
                    Math.max(Words.count(pair.source()), Words.count(pair.target()))
                        <= LONGEST_PAIRED)
            .toList();
    if (pairs.isEmpty()) {
      throw new RewardException(
          "no sentence of the "
              + corpus.role()
              + " articles, of up to "
              + LONGEST_PAIRED
              + " words, has a ROUGE-L recall of "
              + least
              + " against its reference: lower abstractor.leastOverlap");
    }
    return pairs;
  }

  TrainingTask extracting() {
    readArticles();
    Batches<Referenced> batches =
        new Batches<>(
            trainingArticles,
            example -> lengthClass(example.article()),
            settings.extractor().schedule().batch(),
            settings.seed());
    return new Imitation<>(
        batches,
        validationArticles,
        example -> Selection.example(example.article(), example.labels()));
  }

  /** With no learned reward, the task rewards ROUGE. */
  TrainingTask reinforcing(
      Reinforcing phase, @Nullable Reward reward, Function<String, List<Wording>> rewriter) {
    readArticles();
    Function<Referenced, Task> task =
        example ->
            new Task(
                new ExtAbsWriter(example.article(), rewriter),
                reward == null
                    ? new RewardScheme.Overlap(example.reference())
                    : new RewardScheme.Learned(
                        reward.prepare(example.article().document()), example.reference()));
    Batches<Task> batches =
        new Batches<>(
            trainingArticles.stream().map(task).toList(),
            each -> lengthClass(each.writer().article()),
            phase.schedule().batch() / phase.samples(),
            settings.seed());
    return new ActorCritic(
        architecture.extractorShape(),
        batches,
        validationArticles.stream().map(task).toList(),
        phase.discount(),
        phase.samples(),
        settings.seed());
  }

  private static int lengthClass(ExtractorInput article) {
    return article.items().size() / 15;
  }

  private void readArticles() {
    if (trainingArticles.isEmpty()) {
      trainingArticles =
          training.first(settings.extractor().articles()).map("encoding", progress, this::read);
      validationArticles = validation.map("encoding", progress, this::read);
    }
  }

  private Referenced read(DocumentRecord record) {
    ExtractorInput article =
        ExtractorInput.of(
            record.segment(),
            settings.extractor().sentences(),
            encoder,
            vocabulary,
            architecture.extractorShape());
    List<String> reference = TrainingArticles.reference(record);
    List<Label> labels =
        Label.align(article.sentences().stream().map(Sentence::text).toList(), reference);
    return new Referenced(article, reference, labels.stream().mapToInt(Label::item).toArray());
  }
}
