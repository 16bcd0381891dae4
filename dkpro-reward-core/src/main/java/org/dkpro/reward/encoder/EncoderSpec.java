package org.dkpro.reward.encoder;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Names an encoder: a BERT, RoBERTa or DeBERTa checkpoint, and how its states are pooled.
 *
 * @param model a name on the Hugging Face hub, or the path of a folder
 * @param revision a commit, branch or tag on the hub; a folder ignores it
 * @param modules whether the settings of a sentence-transformers checkpoint apply: its prompt,
 *     letter case, longest sequence and layers after the pooling. A stored model that does not say
 *     so was trained without them.
 * @param precision what it computes with on a CPU. A stored model that does not say has {@link
 *     Precision#FULL}.
 */
public record EncoderSpec(
    String model,
    String revision,
    Pooling pooling,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean modules,
    @JsonInclude Precision precision) {
  /** A small sentence encoder, as the plain transformer. */
  public static final EncoderSpec MINILM =
      new EncoderSpec(
          "sentence-transformers/all-MiniLM-L6-v2",
          "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
          Pooling.MEAN,
          false);

  /** The same in eight bits, which the default reward reads English with. */
  public static final EncoderSpec MINILM_EIGHT_BITS = MINILM.withPrecision(Precision.EIGHT_BITS);

  /** What the default rewards use in its place for other languages than English. */
  public static final EncoderSpec MULTILINGUAL_MINILM =
      new EncoderSpec(
          "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
          "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
          Pooling.MEAN);

  /** Cased BERT-base with [CLS] pooling. */
  public static final EncoderSpec BERT_BASE =
      new EncoderSpec(
          "google-bert/bert-base-cased",
          "cd5ef92a9fb2f889e972770a36d4ed042daf221e",
          Pooling.CLS,
          false);

  public EncoderSpec {
    Objects.requireNonNull(model, "model");
    Objects.requireNonNull(revision, "revision");
    Objects.requireNonNull(pooling, "pooling");
    Objects.requireNonNull(precision, "precision");
  }

  /** Names an encoder in full precision. */
  public EncoderSpec(String model, String revision, Pooling pooling, boolean modules) {
    this(model, revision, pooling, modules, Precision.FULL);
  }

  /** Names an encoder with its checkpoint's own settings. */
  public EncoderSpec(String model, String revision, Pooling pooling) {
    this(model, revision, pooling, true);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static EncoderSpec stored(JsonNode json) {
    return new EncoderSpec(
        json.required("model").asText(),
        json.required("revision").asText(),
        Pooling.valueOf(json.required("pooling").asText().toUpperCase(Locale.ROOT)),
        json.path("modules").asBoolean(),
        Precision.valueOf(json.path("precision").asText(Precision.FULL.name())));
  }

  /** Returns the same encoder in another precision. */
  public EncoderSpec withPrecision(Precision other) {
    return new EncoderSpec(model, revision, pooling, modules, other);
  }

  /**
   * Names a folder, or a hub model: as its constant here has it if there is one, and else at main.
   */
  public static EncoderSpec of(String nameOrFolder, Pooling pooling) {
    return Stream.of(MINILM, MULTILINGUAL_MINILM, BERT_BASE)
        .filter(known -> known.model.equals(nameOrFolder))
        .map(
            known ->
                new EncoderSpec(
                    known.model,
                    known.revision,
                    pooling == Pooling.AUTO ? Pooling.MEAN : pooling,
                    known.modules))
        .findFirst()
        .orElse(new EncoderSpec(nameOrFolder, "main", pooling));
  }
}
