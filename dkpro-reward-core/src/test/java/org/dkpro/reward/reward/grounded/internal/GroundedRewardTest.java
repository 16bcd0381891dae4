package org.dkpro.reward.reward.grounded.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Evidence.Claim;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroundedRewardTest {
  private static final Encoders ENCODERS = Encoders.open();
  private static final SegmentedText ARTICLE = example("article.txt");
  private static final GroundedModel FAST = GroundedModel.read(ModelFile.shipped("grounded-fast"));

  static SegmentedText example(String name) {
    try {
      return SegmentedText.of(Files.readString(Path.of("../examples", name)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Judge judge(String reward) {
    return GroundedReward.of(ModelFile.shipped(reward), ENCODERS).prepare(ARTICLE);
  }

  private static List<Claim> claims(Judgement judgement) {
    return judgement.evidence().orElseThrow().claims();
  }

  private static List<String> flagged(String summary) {
    return claims(judge("grounded-fast").judge(SegmentedText.of(summary))).stream()
        .flatMap(claim -> claim.unsupported().stream())
        .map(mention -> mention.span().of(summary))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"grounded", "grounded-fast"})
  void explainsWhatIsWrongWithAFlawedSummary(String reward) {
    SegmentedText summary = example("flawed-summary.txt");
    Judgement flawed = judge(reward).judge(summary);
    Judgement good = judge(reward).judge(example("good-summary.txt"));

    assertThat(good.value()).isGreaterThan(flawed.value() + 0.3);
    assertThat(good.aspects().get(Aspect.FAITHFULNESS)).isGreaterThanOrEqualTo(0.8);
    assertThat(flawed.aspects().get(Aspect.FAITHFULNESS)).isLessThan(0.8);
    assertThat(flawed.aspects().get(Aspect.CONCISION))
        .isLessThan(good.aspects().get(Aspect.CONCISION));
    List<Claim> claims = claims(flawed);
    assertThat(claims).extracting(Claim::supported).containsExactly(true, false, true, true);
    assertThat(claims.get(0).sources().get(0)).isEqualTo(ARTICLE.spans().get(1));
    // The article has no mayor either, so the two marks may be one.
    assertThat(
            claims.get(1).unsupported().stream()
                .map(mention -> mention.span().of(summary.text()))
                .collect(Collectors.joining(", ")))
        .matches("£26 million, (said mayor )?Daniel Prentice");
    assertThat(claims.get(2).repeats()).containsExactly(claims.get(0).span());
    assertThat(flawed.evidence().orElseThrow().omitted())
        .isNotEmpty()
        .doesNotContain(ARTICLE.spans().get(0), ARTICLE.spans().get(1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "The plan will cost £62m.|",
        "The plan will cost about £60 million.|",
        "The plan will cost £60 million.|£60 million",
        "The plan will cost £62 billion.|£62 billion",
        "11 farming families will lose land.|",
        "Twelve farming families will lose land.|Twelve",
        "The government will pay 75% of the bill.|",
        "The old wall was built in about 1935.|1935",
        "Last January a storm flooded 400 homes.|400",
        "Councillors backed the scheme by 9 votes to 14 after a meeting.|9",
        "The council is led by Ms Okafor.|",
        "The AET expects the marsh to draw curlews.|",
        "The RSPB expects the marsh to draw curlews.|RSPB",
        "Miriam Okafor, whose family has grazed sheep behind the wall, objected.|Miriam Okafor",
        "😀  The council   of Port Averil voted on Friday.|Friday",
        "the council is led by daniel smith.|daniel smith"
      })
  void flagsJustTheNumbersAndNamesThatAreWrong(String summary, String wrong) {
    assertThat(flagged(summary).stream().findFirst().orElse(null)).isEqualTo(wrong);
  }

  @Test
  void wordsAloneSayThatTheyCannotCheckAParaphrase() {
    Judge judge = judge("grounded-fast");
    assertThat(judge.judge(SegmentedText.of("The town is giving up its old wall.")).warnings())
        .anyMatch(warning -> warning.contains("words alone"));
    assertThat(judge.judge(ARTICLE.extract(1, 2)).warnings()).isEmpty();
  }

  @Test
  void anExplanationNamesWhatAFalseClaimCosts() {
    Judgement flawed = judge("grounded").judge(example("flawed-summary.txt"));
    assertThat(flawed.explanation().orElseThrow().overall())
        .anySatisfy(
            part -> {
              assertThat(part.signal()).isEqualTo("unsupported-claims");
              // As a share of how far the score would otherwise be above -1.
              assertThat(-part.effect() / (flawed.value() - part.effect() + 1)).isGreaterThan(0.35);
            });
  }

  @Test
  void aNegationIsUnsupported() {
    Judgement judgement =
        judge("grounded-fast")
            .judge(
                SegmentedText.of(
                    "The coastal footpath will not stay open. The coastal footpath will stay open."));
    assertThat(claims(judgement)).extracting(Claim::supported).containsExactly(false, true);
  }

  @Test
  void aPreambleClaimsNothingAndHidesNothing() {
    Judge judge = judge("grounded-fast");
    List<Claim> claims =
        claims(
            judge.judge(
                SegmentedText.of(
                    "Sure! Here's a summary of the article:\n- **Cost:** The plan will cost £62 million.\n"
                        + "In summary: penguins have invaded the library.")));
    assertThat(claims).extracting(Claim::supported).containsExactly(true, true, true, false);
    assertThat(claims.get(1).sources()).isEmpty();
    assertThat(judge.judge(SegmentedText.of("Here is a summary:")).value()).isEqualTo(-1);
  }

  @Test
  void letterCaseHardlyMovesTheScore() {
    Judge judge = judge("grounded");
    String summary = example("good-summary.txt").text();
    double value = judge.judge(SegmentedText.of(summary)).value();
    for (String other :
        List.of(summary.toLowerCase(Locale.ROOT), summary.toUpperCase(Locale.ROOT))) {
      assertThat(judge.judge(SegmentedText.of(other)).value()).isCloseTo(value, within(0.01));
    }
  }

  @Property(seed = "3", tries = 300)
  void noFaultRaisesAnyScore(
      @ForAll Signal signal, @ForAll @IntRange(min = 1, max = 15) int last, @ForAll Aspect aspect) {
    float[] signals = FAST.extractor(ENCODERS).prepare(ARTICLE).signals(new int[] {1, last});
    float[] worse = signals.clone();
    worse[signal.ordinal()] -= signal.sign() * 0.5f;
    assertThat(FAST.scoring().summaries().overall().apply(worse))
        .isLessThanOrEqualTo(FAST.scoring().summaries().overall().apply(signals));
    SoftsignNetwork head = FAST.scoring().summaries().aspects().get(aspect);
    assertThat(head.apply(worse)).isLessThanOrEqualTo(head.apply(signals));
  }
}
