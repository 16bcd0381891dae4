package org.dkpro.reward.rl.extabs.internal;

import org.dkpro.reward.RewardException;
import org.dkpro.reward.model.ModelFile;

/**
 * A trained ExtAbsRL, as it is stored.
 *
 * @param alone the weights of the extractor whose sentences are kept as they are
 * @param rewriting the weights of the extractor whose sentences go to the abstractor
 */
public record Networks(
    ExtAbsConfig architecture,
    Vocabulary vocabulary,
    float[] abstractor,
    float[] alone,
    float[] rewriting) {
  public static final String KIND = "ext-abs";

  private static final String VOCABULARY = "vocabulary";
  private static final String ABSTRACTOR = "abstractor";
  private static final String ALONE = "extractor-alone";
  private static final String REWRITING = "extractor-rewriting";

  public static Networks of(ModelFile file) {
    if (!file.kind().equals(KIND)) {
      throw new RewardException(
          file
              + " holds a model of the kind "
              + file.kind()
              + ", not "
              + KIND
              + ": train-ext-abs makes those");
    }
    ExtAbsConfig architecture = file.settings(ExtAbsConfig.class);
    int extractorSize = architecture.extractorShape().size();
    return new Networks(
        architecture,
        new Vocabulary(file.strings(VOCABULARY)),
        file.floats(ABSTRACTOR, architecture.abstractorShape().size()),
        file.floats(ALONE, extractorSize),
        file.floats(REWRITING, extractorSize));
  }

  public ModelFile.Builder toFile() {
    return ModelFile.builder(KIND, architecture)
        .strings(VOCABULARY, vocabulary.words())
        .floats(ABSTRACTOR, abstractor)
        .floats(ALONE, alone)
        .floats(REWRITING, rewriting);
  }
}
