package org.dkpro.reward.claim;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.claim.internal.entailment.CheckerSettings;
import org.dkpro.reward.claim.internal.entailment.EntailmentChecker;
import org.dkpro.reward.claim.internal.entailment.LlmChecker;
import org.dkpro.reward.claim.internal.entailment.TrainedChecker;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.encoder.Entailment;
import org.dkpro.reward.internal.ClassPath;
import org.dkpro.reward.internal.Plugins;
import org.dkpro.reward.llm.LanguageModel;
import org.dkpro.reward.llm.internal.NoLanguageModelException;
import org.jspecify.annotations.Nullable;

/** Finds a claim checker by what a user calls it. */
public final class ClaimCheckers {
  /** The name of the checker that asks a {@link LanguageModel}. */
  public static final String LLM = "llm";

  /** The name of the grounded rewards' own checker. */
  public static final String LARGE = TrainedChecker.LARGE;

  /** The name of a smaller one, which is quicker and less accurate. */
  public static final String BASE = TrainedChecker.BASE;

  private ClaimCheckers() {}

  /**
   * Loads a checker.
   *
   * @param name {@value #LARGE}, {@value #BASE} or {@value #LLM}; an entailment model, by its hub
   *     name or folder; a trained adapter's folder; or a public class that implements {@link
   *     ClaimChecker} and has a constructor that takes {@link Encoders} or nothing
   * @param llm the model that {@value #LLM} asks; the others need none
   * @param encoders must stay open for as long as the checker is used
   */
  public static ClaimChecker load(String name, @Nullable LanguageModel llm, Encoders encoders) {
    if (name.strip().equalsIgnoreCase(LLM)) {
      if (llm == null) {
        throw new NoLanguageModelException();
      }
      return new LlmChecker(llm, encoders);
    }
    for (String size : List.of(LARGE, BASE)) {
      TrainedChecker shipped = TrainedChecker.shipped(size);
      if (name.strip().equalsIgnoreCase(size) || name.equals(shipped.description().model())) {
        return shipped.checker(encoders.get(EncoderSpec.MINILM_EIGHT_BITS), encoders);
      }
    }
    return Plugins.load(name, ClaimChecker.class, encoders)
        .orElseGet(() -> ofModel(name, encoders));
  }

  /** A model of the user's reads every language. */
  private static ClaimChecker ofModel(String name, Encoders encoders) {
    if (!name.contains("/") && !ClassPath.names(name) && !new File(name).isDirectory()) {
      throw new RewardException(
          "there is no checker \"%s\": name large, base, llm, a model on the hub as owner/name, a model's folder, or a class on the class path"
              .formatted(name));
    }
    Optional<TrainedChecker> trained = TrainedChecker.at(name);
    Function<EncoderSpec, EntailmentChecker.Models> models =
        spec ->
            trained.isPresent()
                ? trained.get().models(encoders.get(spec), encoders)
                : new EntailmentChecker.Models(
                    encoders.entailment(name, "main"), CheckerSettings.PLAIN, encoders.get(spec));
    return new EntailmentChecker(
        models.apply(EncoderSpec.MINILM_EIGHT_BITS), models.apply(EncoderSpec.MULTILINGUAL_MINILM));
  }

  /**
   * Returns the checker of the grounded rewards, over models of your choice for all languages. A
   * claim passes where entailment has a probability of 0.5 or more.
   *
   * @param entailment reads each claim beside a passage
   * @param encoder helps to find that passage
   */
  public static ClaimChecker of(Entailment entailment, Encoder encoder) {
    EntailmentChecker.Models models =
        new EntailmentChecker.Models(entailment, CheckerSettings.PLAIN, encoder);
    return new EntailmentChecker(models, models);
  }
}
