package org.dkpro.reward.rl.extabs.internal;

import static org.dkpro.reward.internal.Bounds.requireRange;

import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.rl.extabs.Decoding;
import org.dkpro.reward.rl.extabs.Sizes;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;

/** All that is needed to apply a trained ExtAbsRL, besides its vocabulary and weights. */
public record ExtAbsConfig(
    EncoderSpec encoder,
    int dimension,
    Sizes extractor,
    Sizes abstractor,
    int outputWords,
    Decoding decoding) {

  public ExtAbsConfig {
    requireRange("outputWords", outputWords, 0, 200_000);
  }

  public PointerShape extractorShape() {
    return new PointerShape(
        extractor.words() + 1,
        SentenceFeatures.COUNT + dimension,
        extractor.embedding(),
        extractor.hidden(),
        Selection.RELATIONS,
        Selection.STATE,
        1);
  }

  public PointerShape abstractorShape() {
    return new PointerShape(
        abstractor.words() + 1,
        Rewrite.FEATURES,
        abstractor.embedding(),
        abstractor.hidden(),
        Rewrite.RELATIONS,
        Rewrite.STATE,
        Rewrite.UNKNOWN + 1 + outputWords);
  }
}
