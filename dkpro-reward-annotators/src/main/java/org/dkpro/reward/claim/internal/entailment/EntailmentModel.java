package org.dkpro.reward.claim.internal.entailment;

import java.util.stream.Stream;
import org.dkpro.reward.claim.ClaimChecker;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;

/** An entailment model on the hub, or in a folder. */
public record EntailmentModel(String model, String revision) {
  /** That of {@code grounded}. */
  public static final EntailmentModel BASE =
      new EntailmentModel(
          "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
          "6f5cf0a2b59cabb106aca4c287eed12e357e90eb");

  /** That of {@code grounded-nli}. */
  public static final EntailmentModel LARGE =
      new EntailmentModel(
          "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
          "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7");

  /** That of both, for other languages than English. */
  public static final EntailmentModel MULTILINGUAL =
      new EntailmentModel(
          "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
          "b5113eb38ab63efdd7f280f8c144ea8b13f978ce");

  /** Returns the checker that reads English with this model, and other languages with another. */
  public ClaimChecker checker(EntailmentModel others, Encoder encoder, Encoders encoders) {
    return new EntailmentChecker(
        new EntailmentChecker.Models(encoders.entailment(model, revision), encoder),
        new EntailmentChecker.Models(
            encoders.entailment(others.model, others.revision),
            encoders.get(EncoderSpec.MULTILINGUAL_MINILM)));
  }

  /** Returns a model at its pinned revision if it has one here, else at main. */
  public static EntailmentModel named(String name) {
    return Stream.of(BASE, LARGE, MULTILINGUAL)
        .filter(known -> known.model.equals(name))
        .findFirst()
        .orElse(new EntailmentModel(name, "main"));
  }
}
