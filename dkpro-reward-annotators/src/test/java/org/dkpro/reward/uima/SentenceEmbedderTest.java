package org.dkpro.reward.uima;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.ExternalResourceFactory.createResourceDescription;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.dkpro.reward.uima.Pipelines.ARTICLE;
import static org.dkpro.reward.uima.Pipelines.covered;
import static org.dkpro.reward.uima.Pipelines.document;
import static org.dkpro.reward.uima.Pipelines.run;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.dkpro.reward.encoder.Device;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.type.SentenceEmbedding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SentenceEmbedderTest {
  @Test
  void embedsEachSentenceOfEachViewOnce() throws Exception {
    JCas cas = document(ARTICLE);
    JCas summary = Summaries.view(Summaries.addReference(cas, "A vote is due on Friday."));

    run(cas, SentenceEmbedder.class);
    run(cas, SentenceEmbedder.class);

    assertThat(covered(cas, SentenceEmbedding.class)).isEqualTo(covered(cas, Sentence.class));
    try (Encoders encoders = Encoders.open()) {
      float[] expected =
          encoders.get(EncoderSpec.MINILM_EIGHT_BITS)
              .encode(List.of("A vote is due on Friday."))[0];
      assertThat(cas.select(SentenceEmbedding.class).get(3).getVector().toArray())
          .isEqualTo(expected);
      assertThat(summary.select(SentenceEmbedding.class).single().getVector().toArray())
          .isEqualTo(expected);
    }
  }

  @Test
  void keepsTheVectorsOfAnotherEncoder() throws Exception {
    JCas cas = document("A vote is due on Friday.");

    run(cas, SentenceEmbedder.class);
    run(cas, SentenceEmbedder.class, SentenceEmbedder.PARAM_POOLING, "CLS");

    List<SentenceEmbedding> both = cas.select(SentenceEmbedding.class).asList();
    assertThat(both).extracting(SentenceEmbedding::getEncoder).hasSize(2).doesNotHaveDuplicates();
    assertThat(both.get(0).getVector().toArray()).isNotEqualTo(both.get(1).getVector().toArray());
  }

  @Test
  void asksForTheDeviceThatIsNamed() throws Exception {
    JCas cas = document(ARTICLE);
    assertThatThrownBy(() -> run(cas, SentenceEmbedder.class, SentenceEmbedder.PARAM_DEVICE, "tpu"))
        .hasStackTraceContaining("no device 'tpu'");

    Throwable noCuda = catchThrowable(() -> Encoders.builder().device(Device.CUDA).build().close());
    assumeTrue(noCuda != null, "this machine has CUDA");
    assertThatThrownBy(
            () -> run(cas, SentenceEmbedder.class, SentenceEmbedder.PARAM_DEVICE, "cuda"))
        .hasStackTraceContaining(noCuda.getMessage());
  }

  /** Notes the models that it was given. */
  public static class Probe extends EncodingAnnotatorBase {
    static final List<Encoders> SEEN = new ArrayList<>();

    @Override
    public void process(JCas cas) {
      SEEN.add(encoders());
    }
  }

  @Test
  void enginesShareTheirResourceUntilItIsDestroyed(@TempDir Path cache) throws Exception {
    var resource =
        createResourceDescription(
            EncoderResource.class,
            EncoderResource.PARAM_NUM_THREADS,
            "1",
            EncoderResource.PARAM_CACHE_LOCATION,
            cache.toString());
    var pipeline =
        createEngine(
            createEngineDescription(
                createEngineDescription(Probe.class, Probe.RES_ENCODERS, resource),
                createEngineDescription(SentenceEmbedder.class, Probe.RES_ENCODERS, resource),
                createEngineDescription(Probe.class, Probe.RES_ENCODERS, resource),
                createEngineDescription(Probe.class),
                createEngineDescription(Probe.class)));

    pipeline.process(document(ARTICLE));
    pipeline.getResourceManager().destroy();

    assertThat(Probe.SEEN.get(0)).isSameAs(Probe.SEEN.get(1)).isNotSameAs(Probe.SEEN.get(2));
    assertThat(Probe.SEEN.get(2)).isSameAs(Probe.SEEN.get(3));
    assertThat(cache).isNotEmptyDirectory();
    assertThatThrownBy(() -> Probe.SEEN.get(0).get(EncoderSpec.MINILM))
        .hasMessageContaining("closed");
  }
}
