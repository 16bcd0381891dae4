package org.dkpro.reward.experiments.config;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import java.util.Locale;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Pooling;
import org.dkpro.reward.experiments.config.internal.NameOrPath;
import org.jspecify.annotations.Nullable;

/** Which frozen transformer makes vectors. */
record EncoderKeys(
    @JsonPropertyDescription(
            "bert-base, minilm, a hub name or a folder; for mlp and simred also cnn or pmeans.")
        @Nullable NameOrPath encoder,
    @JsonPropertyDescription("The commit, branch or tag of a hub model.") @Nullable String revision,
    @JsonPropertyDescription("Default: auto, which is the checkpoint's own, or else mean.")
        @Nullable Pooling pooling) {
  /** Returns the encoder's name in lower case, or nothing where none is given. */
  String name() {
    return encoder == null ? "" : encoder.name().toLowerCase(Locale.ROOT);
  }

  EncoderSpec spec(EncoderSpec fallback) {
    String model =
        switch (name()) {
          case "minilm" -> EncoderSpec.MINILM.model();
          case "bert-base" -> EncoderSpec.BERT_BASE.model();
          default -> encoder == null ? fallback.model() : encoder.orFolder();
        };
    EncoderSpec pinned = EncoderSpec.of(model, requireNonNullElse(pooling, Pooling.AUTO));
    return revision == null ? pinned : new EncoderSpec(model, revision, pinned.pooling());
  }
}
