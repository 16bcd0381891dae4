package org.dkpro.reward.experiments.task.internal;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.experiments.task.internal.lab.Step;
import org.dkpro.reward.experiments.task.internal.lab.Step.Kind;
import org.dkpro.reward.experiments.task.internal.lab.StepGraph;
import org.dkpro.reward.experiments.training.Embedding;
import org.dkpro.reward.experiments.training.JoinedRecipe;
import org.dkpro.reward.experiments.training.MlpRecipe;
import org.dkpro.reward.experiments.training.Recipe;
import org.dkpro.reward.experiments.training.SimRedRecipe;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.text.SegmentedText;

/**
 * What a recipe will ask of a frozen encoder. Encoding it ahead, in batches that span documents,
 * fills the embedding cache once for all folds. Nothing is fitted in doing so.
 *
 * @param sentences whether texts are encoded by the sentence, or whole
 * @param documents whether documents are encoded as well as summaries
 */
record FrozenInput(EncoderSpec encoder, boolean sentences, boolean documents) {
  private static final int RECORDS_A_BATCH = 16;

  /** Returns nothing for a recipe that has no frozen encoder, or that encodes as it goes. */
  static Optional<FrozenInput> of(Recipe recipe) {
    if (recipe instanceof MlpRecipe mlp
        && mlp.embedding() instanceof Embedding.Transformer frozen) {
      return Optional.of(new FrozenInput(frozen.encoder(), false, mlp.document()));
    }
    if (recipe instanceof SimRedRecipe simRed
        && simRed.embedding() instanceof Embedding.Transformer frozen) {
      return Optional.of(new FrozenInput(frozen.encoder(), true, true));
    }
    if (recipe instanceof JoinedRecipe joined) {
      return Optional.of(new FrozenInput(joined.encoder(), false, false));
    }
    return Optional.empty();
  }

  Step embed(StepGraph graph, Corpus corpus) {
    String subject =
        (sentences ? "sentences" : documents ? "texts" : "summaries")
            + " of "
            + corpus.name()
            + " with "
            + encoder.model()
            + ", "
            + encoder.pooling();
    return graph.add(
        Kind.EMBED,
        subject,
        graph.describe(this),
        List.of(corpus.step()),
        step -> {
          Encoder model = graph.environment().encoders().get(encoder);
          List<DocumentRecord> records = corpus.segmented();
          for (int begin = 0; begin < records.size(); begin += RECORDS_A_BATCH) {
            int end = Math.min(records.size(), begin + RECORDS_A_BATCH);
            model.encode(records.subList(begin, end).stream().flatMap(this::texts).toList());
            graph.environment().progress().update(step.label(), end, records.size());
          }
          Files.writeString(step.result(), model.signature());
        });
  }

  private Stream<String> texts(DocumentRecord record) {
    Stream<String> summaries = record.summaries().stream().map(SummaryRecord::text);
    boolean document = documents && !record.summaries().isEmpty();
    return sentences
        ? Stream.concat(
            document ? record.segment().sentences().stream() : Stream.empty(),
            summaries.flatMap(summary -> SegmentedText.of(summary).sentences().stream()))
        : Stream.concat(document ? Stream.of(record.text()) : Stream.empty(), summaries);
  }
}
