package org.dkpro.reward.reward.grounded.internal;

import java.util.EnumMap;
import java.util.Map;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.StemStatistics;
import org.dkpro.reward.analysis.internal.WordOrderModel;
import org.dkpro.reward.claim.internal.Grounding;
import org.dkpro.reward.claim.internal.SupportEstimator;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.encoder.Entailment;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.jspecify.annotations.Nullable;

/** All the trained parts of a grounded reward, and their layout in a model file. */
public record GroundedModel(
    Settings settings,
    StemStatistics vocabulary,
    WordOrderModel order,
    SalienceModel salience,
    SoftsignNetwork support,
    Heads heads) {

  /** The kind of its model files. */
  public static final String KIND = "grounded";

  /** The pretrained models that a grounded reward reads with, if any. */
  public record Settings(@Nullable EncoderSpec encoder, @Nullable Checkpoint entailment) {
    public @Nullable Encoder encoder(Encoders encoders) {
      return encoder == null ? null : encoders.get(encoder);
    }

    public @Nullable Entailment entailment(Encoders encoders) {
      return entailment == null ? null : encoders.entailment(entailment.model, entailment.revision);
    }
  }

  /** An entailment model on the hub. */
  public record Checkpoint(String model, String revision) {}

  public static GroundedModel read(ModelFile file) {
    if (!file.kind().equals(KIND)) {
      throw new RewardException(
          file + " is of kind \"" + file.kind() + "\", not a grounded reward");
    }
    Settings settings = file.settings(Settings.class);

    Map<Aspect, SoftsignNetwork> aspects = new EnumMap<>(Aspect.class);
    for (Aspect aspect : Aspect.values()) {
      aspects.put(aspect, SoftsignNetwork.read(file, aspect.label(), Signal.COUNT));
    }
    return new GroundedModel(
        settings,
        StemStatistics.read(file),
        WordOrderModel.read(file),
        SalienceModel.read(file),
        SoftsignNetwork.read(file, "support", Grounding.Input.values().length),
        new Heads(SoftsignNetwork.read(file, "overall", Signal.COUNT), aspects));
  }

  /** Returns the reward that a model file holds. */
  public static Reward reward(ModelFile file, Encoders encoders) {
    GroundedModel model = read(file);
    return new GroundedReward(
        file.name(), file.signature(), model.extractor(encoders), model.heads());
  }

  /** Returns the part of the reward that measures signals. */
  public FeatureExtractor extractor(Encoders encoders) {
    return new FeatureExtractor(
        new SentenceAnalyzer(vocabulary, order, settings.encoder(encoders)),
        salience,
        new SupportEstimator(support, settings.entailment(encoders)));
  }

  public ModelFile.Builder toFile() {
    ModelFile.Builder file = ModelFile.builder(KIND, settings);
    vocabulary.write(file);
    order.write(file);
    salience.write(file);
    support.write(file, "support");

    heads.overall().write(file, "overall");
    heads.aspects().forEach((aspect, net) -> net.write(file, aspect.label()));
    return file;
  }
}
