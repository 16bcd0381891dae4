package org.dkpro.reward.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dkpro.reward.encoder.Entailment.Odds;
import org.dkpro.reward.encoder.Entailment.Pair;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Accents, emoji, control characters, no text and text past the model's limit. */
class PyTorchAgreementTest {
  private static final float TOLERANCE = 1e-4f;

  private Encoders encoders;

  @BeforeEach
  void open(@TempDir Path cache) {
    encoders = Encoders.builder().cacheFolder(cache).build();
  }

  @AfterEach
  void close() {
    encoders.close();
  }

  @Test
  void miniLm() throws IOException {
    assertVectors(EncoderSpec.MINILM.model(), "minilm");
  }

  @Test
  @Tag("extended")
  void bertBase() throws IOException {
    assertVectors(EncoderSpec.BERT_BASE.model(), "bert-base");
  }

  @Test
  @Tag("extended")
  void entailment() throws IOException {
    assertOdds(
        encoders.entailment(
            "cross-encoder/nli-MiniLM2-L6-H768", "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d"),
        "nli");
  }

  @Test
  void ranker() {
    assertThat(
            encoders
                .ranker(
                    "cross-encoder/ms-marco-MiniLM-L6-v2",
                    "233902d25c440f23af6f7d6e94d2946bac0bee0a")
                .rank(
                    "Who mends the roof?",
                    List.of(
                        "The landlord repairs the heating and the roof.",
                        "Café tables cost €40 each.")))
        .containsExactly(new double[] {-4.287997, -11.411242}, within(1e-3));
  }

  @Test
  void deberta() throws IOException {
    assertOdds(
        encoders.entailment(
            "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
            "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"),
        "deberta");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tiny-bert", "tiny-roberta", "tiny-deberta"})
  void halfPrecisionCheckpointsWithOnlyAVocabulary(String name) throws IOException {
    String folder = Fixtures.path(name).toString();
    assertVectors(folder, name);
    assertOdds(encoders.entailment(folder, "main"), name);
  }

  private void assertVectors(String model, String oracle) throws IOException {
    List<Fixtures.Pooled> expected = Fixtures.vectors(oracle);
    List<String> texts = expected.stream().map(Fixtures.Pooled::text).toList();
    Encoder encoder = encoders.get(EncoderSpec.of(model, Pooling.CLS));
    float[][] cls = encoder.encode(texts);
    float[][] mean = encoders.get(EncoderSpec.of(model, Pooling.MEAN)).encode(texts);
    assertThat(cls).hasDimensions(texts.size(), encoder.dimension());
    for (int i = 0; i < texts.size(); i++) {
      assertThat(cls[i]).containsExactly(expected.get(i).cls(), within(TOLERANCE));
      assertThat(mean[i]).containsExactly(expected.get(i).mean(), within(TOLERANCE));
    }
  }

  private static void assertOdds(Entailment entailment, String oracle) throws IOException {
    List<Fixtures.Judged> expected = Fixtures.odds(oracle);
    List<Odds> odds =
        entailment.classify(
            expected.stream().map(row -> new Pair(row.premise(), row.hypothesis())).toList());
    assertThat(odds).hasSameSizeAs(expected);
    for (int i = 0; i < odds.size(); i++) {
      assertThat(odds.get(i).entailment())
          .isCloseTo(expected.get(i).entailment(), within(TOLERANCE));
      assertThat(odds.get(i).contradiction())
          .isCloseTo(expected.get(i).contradiction(), within(TOLERANCE));
    }
  }
}
