package org.dkpro.reward.reward.grounded.internal;

import org.dkpro.reward.claim.internal.Grounding;
import org.dkpro.reward.claim.internal.SupportEstimator;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.dkpro.reward.text.SegmentedText;

/**
 * A reward that reads the document. It predicts what a person's summary would hold ({@link
 * SalienceModel}), sets each summary sentence against its sources ({@link Grounding}, {@link
 * SupportEstimator}), measures the summary's {@link Signal}s, and weighs them in monotone {@link
 * Heads}.
 */
record GroundedReward(String name, String signature, FeatureExtractor extractor, Heads heads)
    implements Reward {
  @Override
  public Judge prepare(SegmentedText document) {
    return heads.judge(extractor.prepare(document));
  }
}
