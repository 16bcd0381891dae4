package org.dkpro.reward.rl.extabs;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.claim.ClaimChecker;
import org.dkpro.reward.claim.ClaimCheckers;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.rl.Summarizer;
import org.dkpro.reward.rl.extabs.internal.Abstractor;
import org.dkpro.reward.rl.extabs.internal.Abstractor.Wording;
import org.dkpro.reward.rl.extabs.internal.CheckedRewriter;
import org.dkpro.reward.rl.extabs.internal.ExtAbsConfig;
import org.dkpro.reward.rl.extabs.internal.ExtAbsWriter;
import org.dkpro.reward.rl.extabs.internal.ExtractorInput;
import org.dkpro.reward.rl.extabs.internal.Networks;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.dkpro.reward.text.language.Language;

/**
 * A trained ExtAbsRL (Chen and Bansal 2018): a pointer network extracts sentences, and a copying
 * network rewrites each. One agent serves all documents. It met its reward in training, so its
 * summaries depend on neither the judge's reward nor the seed. Immutable.
 */
public final class ExtAbsModel {
  private final ModelFile file;
  private final Networks networks;

  private ExtAbsModel(ModelFile file) {
    this.file = file;
    networks = Networks.of(file);
  }

  /** Returns the model that comes with the library, trained on English news. */
  public static ExtAbsModel shipped() {
    return of(ModelFile.shipped(Networks.KIND));
  }

  /** Reads a model that {@code train-ext-abs} wrote. */
  public static ExtAbsModel read(Path file) {
    return of(ModelFile.read(file));
  }

  /** Takes a model that is already in memory. */
  public static ExtAbsModel of(ModelFile file) {
    return new ExtAbsModel(file);
  }

  /** Names the sizes and weights: two models of one signature write the same summaries. */
  public String signature() {
    return file.signature();
  }

  /**
   * Returns the summariser that extracts sentences and rewrites them, with the lighter claim
   * checker.
   */
  public Summarizer summarizer(Encoders encoders) {
    return summarizer(encoders, ClaimCheckers.load(ClaimCheckers.BASE, null, encoders));
  }

  /** As {@link #summarizer(Encoders)}. A sentence stays as it is unless it supports its rewrite. */
  public Summarizer summarizer(Encoders encoders, ClaimChecker checker) {
    Abstractor abstractor =
        new Abstractor(networks.architecture(), networks.vocabulary(), networks.abstractor());
    return summarizer(
        encoders, networks.rewriting(), new CheckedRewriter(abstractor::rewrite, checker));
  }

  private Summarizer summarizer(
      Encoders encoders, float[] weights, Function<String, List<Wording>> rewriter) {
    ExtAbsConfig architecture = networks.architecture();
    PointerShape shape = architecture.extractorShape();
    PointerNetwork extractor = new PointerNetwork(shape, weights);
    Encoder encoder = encoders.get(architecture.encoder());
    return (judge, length, seed) -> {
      ExtractorInput article =
          ExtractorInput.of(
              judge.document(), Integer.MAX_VALUE, encoder, networks.vocabulary(), shape);
      int dimension = article.sentences().get(0).vector().length;
      if (dimension != architecture.dimension()) {
        throw new RewardException(
            file
                + " reads vectors of "
                + architecture.dimension()
                + " numbers, but "
                + architecture.encoder().model()
                + " now gives "
                + dimension);
      }
      return new ExtAbsWriter(
              article,
              judge.document().language() == Language.ENGLISH ? rewriter : Wording::verbatim)
          .write(extractor, length);
    };
  }

  /** Returns the summariser that extracts sentences and keeps them as they are. */
  public Summarizer extractor(Encoders encoders) {
    return summarizer(encoders, networks.alone(), Wording::verbatim);
  }
}
