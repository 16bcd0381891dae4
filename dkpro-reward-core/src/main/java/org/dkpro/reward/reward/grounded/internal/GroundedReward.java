package org.dkpro.reward.reward.grounded.internal;

import org.apache.commons.codec.digest.DigestUtils;
import org.dkpro.reward.claim.ClaimChecker;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.dkpro.reward.text.SegmentedText;
import org.jspecify.annotations.Nullable;

/**
 * A reward that reads the document. It predicts what a person's summary would hold ({@link
 * SalienceModel}), measures the summary's {@link Signal}s, and weighs them in monotone {@link
 * ScoringNetworks}. A {@link ClaimChecker} then decides how much of that score is left.
 *
 * @param model the signature of the trained parts and their encoders
 * @param checker null where claims are checked by their words alone
 */
public record GroundedReward(
    String name,
    String model,
    FeatureExtractor extractor,
    Scoring scoring,
    @Nullable ClaimChecker checker)
    implements Reward {
  /** Returns the reward that a model file holds. */
  public static GroundedReward of(ModelFile file, Encoders encoders) {
    GroundedModel model = GroundedModel.read(file);
    return new GroundedReward(
        file.name(),
        file.signature() + encoders.signature(),
        model.extractor(encoders),
        model.scoring(),
        model.settings().open(encoders));
  }

  public GroundedReward withChecker(ClaimChecker other) {
    return new GroundedReward(name, model, extractor, scoring, other);
  }

  @Override
  public String signature() {
    return model
        + "+"
        + (checker == null ? "words" : DigestUtils.sha256Hex(checker.signature()).substring(0, 12));
  }

  @Override
  public Judge prepare(SegmentedText document) {
    boolean needsWords = checker == null || scoring.summaries().weighWordChecks();
    PreparedDocument prepared =
        (needsWords ? extractor : extractor.withoutWordChecker()).prepare(document);
    return new GroundedJudge(
        prepared,
        scoring,
        new DocumentChecker(prepared, checker),
        new CitationChecker(document, checker));
  }
}
