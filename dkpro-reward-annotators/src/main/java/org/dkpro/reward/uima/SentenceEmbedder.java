package org.dkpro.reward.uima;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.Set;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FloatArray;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Pooling;
import org.dkpro.reward.type.SentenceEmbedding;
import org.dkpro.reward.uima.internal.Annotations;
import org.dkpro.reward.uima.internal.Passage;
import org.dkpro.reward.uima.internal.SummaryViews;
import org.jspecify.annotations.Nullable;

/**
 * Adds a vector for each sentence of a document and of its summaries. Later engines that need the
 * same encoder's vectors take them from the CAS. Those of other encoders are left in place.
 */
@ResourceMetaData(name = "DKPro Reward Sentence Embedder")
@TypeCapability(outputs = {SentenceEmbedding._TypeName, Sentence._TypeName})
public class SentenceEmbedder extends EncodingAnnotatorBase {
  /**
   * The hub name or folder of a BERT or RoBERTa checkpoint. The default is the default reward's:
   * MiniLM-L6 in eight bits.
   */
  public static final String PARAM_MODEL_LOCATION = ComponentParameters.PARAM_MODEL_LOCATION;

  @ConfigurationParameter(name = PARAM_MODEL_LOCATION, mandatory = false)
  private @Nullable String modelLocation;

  /**
   * How the states of a sentence's tokens become one vector: MEAN, CLS, or AUTO for the
   * checkpoint's own way.
   */
  public static final String PARAM_POOLING = "pooling";

  @ConfigurationParameter(name = PARAM_POOLING, defaultValue = "AUTO")
  private Pooling pooling;

  private Encoder encoder;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    EncoderSpec usual = EncoderSpec.MINILM_EIGHT_BITS;
    encoder =
        encoders()
            .get(
                modelLocation == null
                    ? EncoderSpec.of(usual.model(), pooling).withPrecision(usual.precision())
                    : EncoderSpec.of(modelLocation, pooling));
  }

  @Override
  public void process(JCas document) {
    embed(document);
    SummaryViews.segment(Passage.of(document));
    SummaryViews.views(document).forEach(this::embed);
  }

  private void embed(JCas view) {
    Passage passage = Passage.of(view);
    float[][] vectors = encoder.encodeSentences(passage.text());
    Annotations.remove(view, SentenceEmbedding._FeatName_encoder, Set.of(encoder.signature()));
    for (int i = 0; i < vectors.length; i++) {
      var embedding = passage.annotate(new SentenceEmbedding(view), passage.text().spans().get(i));
      embedding.setEncoder(encoder.signature());
      embedding.setVector(FloatArray.create(view, vectors[i]));
    }
  }
}
