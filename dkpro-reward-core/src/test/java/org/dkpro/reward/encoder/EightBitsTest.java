package org.dkpro.reward.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dkpro.reward.claim.internal.entailment.TrainedChecker;
import org.dkpro.reward.encoder.Entailment.Odds;
import org.dkpro.reward.encoder.Entailment.Pair;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.reward.Rewards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EightBitsTest {
  private static final TrainedChecker.Description BASE =
      TrainedChecker.shipped(TrainedChecker.BASE).description();

  private static Encoders.Builder onCpu(int threads) {
    return Encoders.builder().cacheSize(0).device(Device.CPU).threads(threads);
  }

  @ParameterizedTest
  @ValueSource(strings = {"deberta", "tiny-deberta", "tiny-bert", "tiny-roberta"})
  void oddsAreNearPyTorchsAndTheSameToTheBitInAnyBatch(String oracle) throws IOException {
    String model = oracle.equals("deberta") ? BASE.model() : Fixtures.path(oracle).toString();
    List<Fixtures.Judged> expected = Fixtures.odds(oracle);
    List<Pair> pairs =
        expected.stream().map(row -> new Pair(row.premise(), row.hypothesis())).toList();
    try (Encoders encoders = onCpu(3).build()) {
      Entailment entailment = encoders.entailment(model, BASE.revision(), Precision.EIGHT_BITS);
      List<Odds> odds = entailment.classify(pairs);

      for (int i = 0; i < odds.size(); i++) {
        assertThat(odds.get(i).entailment()).isCloseTo(expected.get(i).entailment(), within(0.03f));
        assertThat(odds.get(i).contradiction())
            .isCloseTo(expected.get(i).contradiction(), within(0.03f));
        assertThat(entailment.classify(List.of(pairs.get(i)))).containsExactly(odds.get(i));
      }
      assertThat(entailment.signature())
          .isNotEqualTo(encoders.entailment(model, BASE.revision()).signature());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tiny-deberta", "tiny-bert"})
  void weightsFromTheCacheGiveTheSameBits(String name, @TempDir Path folder) throws IOException {
    Path cache = folder.resolve("caché 1");
    List<Pair> pairs =
        Fixtures.odds(name).stream().map(row -> new Pair(row.premise(), row.hypothesis())).toList();
    List<List<Odds>> results = new ArrayList<>();
    for (long size : new long[] {0, 1 << 24, 1 << 24}) {
      try (Encoders encoders = onCpu(1).cacheFolder(cache).cacheSize(size).build()) {
        results.add(
            encoders
                .entailment(Fixtures.path(name).toString(), "main", Precision.EIGHT_BITS)
                .classify(pairs));
      }
      Files.deleteIfExists(cache.resolve("vectors-1.sqlite"));
    }

    assertThat(cache.resolve("models-1").toFile().list()).hasSize(1);
    assertThat(results).containsOnly(results.get(0));
  }

  @Test
  void vectorsAreNearPyTorchsAndTheSameToTheBitOnAnyNumberOfThreads() throws IOException {
    List<Fixtures.Pooled> expected = Fixtures.vectors("minilm");
    List<String> texts = expected.stream().map(Fixtures.Pooled::text).toList();
    try (Encoders one = onCpu(1).build();
        Encoders four = onCpu(4).precision(Precision.EIGHT_BITS).build()) {
      float[][] vectors = one.get(EncoderSpec.MINILM_EIGHT_BITS).encode(texts);

      assertThat(four.get(EncoderSpec.MINILM).encode(texts)).isDeepEqualTo(vectors);
      for (int i = 0; i < vectors.length; i++) {
        assertThat(Vectors.cosine(vectors[i], expected.get(i).mean())).isBetween(0.995f, 0.999999f);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"grounded", "grounded-fast", "simred", "bert-mlp"})
  void aRewardsSignatureTellsItsPrecision(String reward) {
    try (Encoders usual = onCpu(1).build();
        Encoders eight = onCpu(1).precision(Precision.EIGHT_BITS).build();
        Encoders full = onCpu(1).precision(Precision.FULL).build()) {
      assertThat(Stream.of(usual, eight, full).map(each -> Rewards.load(reward, each).signature()))
          .doesNotHaveDuplicates();
    }
  }
}
