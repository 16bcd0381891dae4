package org.dkpro.reward.encoder;

import java.util.Objects;
import java.util.stream.Stream;

/**
 * Names an encoder: a BERT, RoBERTa or DeBERTa checkpoint, and how its states are pooled.
 *
 * @param model a name on the Hugging Face hub, or the path of a folder
 * @param revision a commit, branch or tag on the hub; a folder ignores it
 */
public record EncoderSpec(String model, String revision, Pooling pooling) {
  /** The small sentence encoder behind the default rewards. */
  public static final EncoderSpec MINILM =
      new EncoderSpec(
          "sentence-transformers/all-MiniLM-L6-v2",
          "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
          Pooling.MEAN);

  /** What the default rewards use in its place for other languages than English. */
  public static final EncoderSpec MULTILINGUAL_MINILM =
      new EncoderSpec(
          "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
          "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
          Pooling.MEAN);

  /** Cased BERT-base with [CLS] pooling. */
  public static final EncoderSpec BERT_BASE =
      new EncoderSpec(
          "google-bert/bert-base-cased", "cd5ef92a9fb2f889e972770a36d4ed042daf221e", Pooling.CLS);

  public EncoderSpec {
    Objects.requireNonNull(model, "model");
    Objects.requireNonNull(revision, "revision");
    Objects.requireNonNull(pooling, "pooling");
  }

  /** Names a folder, or a hub model: at its pinned revision if it has one here, else at main. */
  public static EncoderSpec of(String nameOrFolder, Pooling pooling) {
    String revision =
        Stream.of(MINILM, MULTILINGUAL_MINILM, BERT_BASE)
            .filter(known -> known.model.equals(nameOrFolder))
            .map(EncoderSpec::revision)
            .findFirst()
            .orElse("main");
    return new EncoderSpec(nameOrFolder, revision, pooling);
  }
}
