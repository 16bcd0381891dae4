import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Similarities;
import org.dkpro.reward.text.SegmentedText;

/** A reward of your own: how near each sentence of the document is to one of the summary's. */
public final class CoverageReward implements Reward {
  private final Encoder encoder;

  public CoverageReward(Encoders encoders) {
    encoder = encoders.get(EncoderSpec.MINILM);
  }

  @Override
  public String name() {
    return "coverage";
  }

  @Override
  public Judge prepare(SegmentedText document) {
    float[][] sentences = encoder.encodeSentences(document);
    return Judge.of(
        document,
        summary -> {
          Similarities cosines = Similarities.of(encoder.encodeSentences(summary), sentences);
          return Judgement.of(coverage(cosines, sentences.length)).withSimilarities(cosines);
        });
  }

  private static double coverage(Similarities cosines, int sentences) {
    double sum = 0;
    for (int sentence = 0; sentence < sentences; sentence++) {
      float nearest = 0;
      for (float[] row : cosines.similarity()) {
        nearest = Math.max(nearest, row[sentence]);
      }
      sum += nearest;
    }
    return sum / sentences;
  }
}
