package org.dkpro.reward.reward.grounded.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dkpro.reward.claim.internal.entailment.TrainedChecker;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroundedMigrationTest {
  private static final Encoders ENCODERS = Encoders.open();
  private static final SegmentedText ARTICLE = GroundedRewardTest.example("article.txt");

  private static ModelFile file(String name) throws Exception {
    return ModelFile.read(Path.of(GroundedMigrationTest.class.getResource(name).toURI()));
  }

  /** The figures are what the release that wrote each file gave. */
  @ParameterizedTest
  @CsvSource({
    "format-1.zip,0.67214,0.02574,0.51071",
    "format-1-minilm.zip,0.63143,-0.02467,0.45103",
    "format-2.zip,0.62704,-0.07129,0.46901",
    "format-3-minilm.zip,0.72081,-0.32611,0.38695"
  })
  void aStoredModelScoresExtractsAsItDid(
      String name, double sound, double repeating, double disordered) throws Exception {
    Judge judge = Rewards.of(file(name), ENCODERS).prepare(ARTICLE);
    assertThat(
            Stream.of(new int[] {1, 2}, new int[] {1, 2, 2}, new int[] {3, 1})
                .mapToDouble(extract -> judge.judge(ARTICLE.extract(extract)).value())
                .toArray())
        .containsExactly(new double[] {sound, repeating, disordered}, within(1e-4));
  }

  /** The second answer has a false claim, and stops short. */
  @ParameterizedTest
  @CsvSource({
    "format-1.zip,0.38121,0.05447",
    "format-2.zip,0.43915,0.12328",
    "format-2-minilm.zip,0.50293,-0.28571",
    "format-3-minilm.zip,0.64269,-0.09049"
  })
  void aStoredModelScoresAnswersAndFalseClaimsAsItDid(String name, double right, double wrong)
      throws Exception {
    ModelFile rewritten = GroundedModel.read(file(name)).toFile().build();
    for (ModelFile model : List.of(file(name), rewritten)) {
      Judge judge =
          Rewards.of(model, ENCODERS).prepare(ARTICLE.withQuery("What will the plan cost?"));

      assertThat(
              Stream.of(
                      "The plan will cost £62 million.",
                      "The plan will cost £26 million. The coastal footpath will stay")
                  .mapToDouble(text -> judge.judge(ARTICLE.summary(text)).value())
                  .toArray())
          .containsExactly(new double[] {right, wrong}, within(0.01));
    }
  }

  /** Only in such a document does it read the key sentences directly. */
  @Test
  void aStoredModelScoresAMeetingAsItDid() throws Exception {
    Judge judge =
        Rewards.of(file("format-3-minilm.zip"), ENCODERS)
            .prepare(GroundedRewardTest.example("meeting.txt"));

    assertThat(judge.score(new int[] {12})).isCloseTo(-0.48896, within(1e-4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1-minilm.zip", "format-2-minilm.zip", "format-3-minilm.zip"})
  void aStoredModelKeepsFullPrecisionAndTheShippedOneEightBits(String name) throws Exception {
    assertThat(Stream.of(file(name), GroundedModel.shipped("grounded")))
        .map(stored -> GroundedModel.read(stored).toFile().build())
        .map(rewritten -> GroundedModel.read(rewritten).settings().encoder())
        .containsExactly(EncoderSpec.MINILM, EncoderSpec.MINILM_EIGHT_BITS);
  }

  @Test
  void aModelOfTheFirstFormatGainsTheChecker() throws Exception {
    Judge judge =
        Rewards.of(file("format-1-minilm.zip"), ENCODERS)
            .prepare(
                SegmentedText.of(
                    "The harbour board approved the plan on Monday after a long debate."));
    assertThat(
            judge
                .judge(
                    SegmentedText.of(
                        "The harbour board rejected the plan on Monday after a long debate."))
                .aspects()
                .get(Aspect.FAITHFULNESS))
        .isLessThan(0.1);
  }

  @Test
  void aMigratedModelIsWrittenInTheCurrentFormatAndLosesNothing() throws Exception {
    ModelFile old = file("format-1.zip");
    ModelFile rewritten = GroundedModel.read(old).toFile().build();
    SegmentedText summary = GroundedRewardTest.example("flawed-summary.txt");

    assertThat(List.of(old.format(), rewritten.format())).containsExactly(1, 3);
    assertThat(Rewards.of(rewritten, ENCODERS).prepare(ARTICLE).judge(summary).value())
        .isEqualTo(Rewards.of(old, ENCODERS).prepare(ARTICLE).judge(summary).value());
  }

  /** The file was written by a release whose checker was the base model, with no adapter. */
  @Test
  void aModelThatNamesAnEarlierCheckerKeepsItsRankingAndGainsTodays() throws Exception {
    GroundedReward stored = (GroundedReward) Rewards.of(file("format-2-minilm.zip"), ENCODERS);
    Judge judge = stored.prepare(ARTICLE);

    assertThat(
            Stream.of(new int[] {1, 2}, new int[] {1, 2, 2}, new int[] {3, 1})
                .mapToDouble(judge::score)
                .toArray())
        .containsExactly(new double[] {0.69436, -0.02043, 0.59219}, within(1e-4));
    assertThat(stored.checker().signature())
        .isEqualTo(
            TrainedChecker.shipped(TrainedChecker.LARGE)
                .checker(ENCODERS.get(EncoderSpec.MINILM), ENCODERS)
                .signature());
  }
}
