package org.dkpro.reward.reward.grounded.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The gate reads a sentence with what its layout adds to it. */
class ContextTest {
  private static final Encoders ENCODERS = Encoders.open();
  private static final Reward REWARD = Rewards.load(Rewards.DEFAULT, ENCODERS);

  private static final String SCAN =
      "Your scan is on Monday.\n\nBefore the scan, do not:\n- Eat solid food\n- Take your insulin\n\nDrink some water.";
  private static final String DEPOTS =
      "## Harnock\n\nThe depot has 65 staff. Its roof was destroyed by a storm.\n\n## Stannow\n\nThe depot has 47 staff. It won a safety award.";
  private static final String RECORD =
      "{\"name\": \"The Heron\", \"city\": \"Duluth\", \"attributes\": {\"OutdoorSeating\": false, \"takeout\": true}, \"stars\": 3.5}";
  private static final String CALL =
      "Priya Nair   0:00\nI will book the hall.\n\nTom Becker   0:17\nI will order the food.\n\nPriya Nair   0:30\nGood.";

  static Stream<Arguments> twins() {
    return Stream.of(
        Arguments.of(SCAN, "Do not take your insulin before the scan.", "Take your insulin"),
        Arguments.of(
            SCAN,
            "Before the scan, do not:\n- Take your insulin",
            "Before the scan, do not:\n- Drink some water."),
        Arguments.of(DEPOTS, "Stannow won a safety award.", "Harnock won a safety award."),
        Arguments.of(
            DEPOTS, "## Stannow\nThe depot has 47 staff.", "## Harnock\nThe depot has 47 staff."),
        Arguments.of(
            RECORD, "The Heron in Duluth offers takeout.", "The Heron has outdoor seating."),
        Arguments.of(CALL, "Tom Becker will order the food.", "Priya Nair will order the food."));
  }

  private static boolean passes(Judge judge, String summary) {
    return judge.judge(judge.document().summary(summary)).passes().orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("twins")
  void tellsTwinsApart(String document, String right, String wrong) {
    Judge judge = REWARD.prepare(SegmentedText.of(document));

    assertThat(List.of(passes(judge, right), passes(judge, wrong))).containsExactly(true, false);
  }

  @ParameterizedTest
  @MethodSource("twins")
  void anExtractThatIsReadAsTextNeedsNoChecker(String text) {
    SegmentedText document = SegmentedText.of(text);
    Judge judge =
        Rewards.withChecker(REWARD, unused -> (claims, language) -> List.of()).prepare(document);

    assertThat(passes(judge, document.extract(document.prose()).text())).isTrue();
  }

  @Test
  void onlyAModelThatLearnedFromTheWordCheckerRunsIt() {
    assertThat(((GroundedReward) REWARD).scoring().summaries().weighWordChecks()).isFalse();
    assertThat(
            ((GroundedReward) Rewards.load("grounded-fast", ENCODERS))
                .scoring()
                .summaries()
                .weighWordChecks())
        .isTrue();
  }
}
