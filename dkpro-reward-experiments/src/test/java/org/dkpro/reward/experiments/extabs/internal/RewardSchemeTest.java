package org.dkpro.reward.experiments.extabs.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.Test;

class RewardSchemeTest {
  private static final List<String> REFERENCE = List.of("a b c d", "e f g h i j");

  @Test
  void eachReferenceSentenceTakesTheUnusedSourceOfHighestRecall() {
    List<Label> labels = Label.align(List.of("d c b a", "a x b x c e f g h", "e j"), REFERENCE);
    assertThat(labels).map(Label::item).containsExactly(1, 2);
    assertThat(labels).map(Label::recall).containsExactly(0.75, 2 / 6.0);
  }

  @Test
  void rougeRewardsEachStepAgainstItsOwnReferenceSentence() {
    RewardScheme scheme = new RewardScheme.Overlap(REFERENCE);
    assertThat(scheme.step(List.of(), "a c x y", List.of("a c x y"))).isEqualTo(0.5);
    assertThat(scheme.step(List.of("z"), "a c x y", List.of("z", "a c x y"))).isZero();
    assertThat(scheme.step(List.of("z"), "e j", List.of("z", "e j"))).isCloseTo(0.5, within(1e-9));
    assertThat(scheme.step(List.of("y", "z"), "e j", List.of("y", "z", "e j"))).isZero();
    assertThat(scheme.value(List.of("j i h", "b a"))).isCloseTo(2 / 3.0, within(1e-9));
  }

  @Test
  void aLearnedRewardPaysForWhatASentenceAdds() {
    Judge squaredSentences =
        Judge.of(SegmentedText.of("x"), summary -> Judgement.of(summary.size() * summary.size()));
    RewardScheme scheme = new RewardScheme.Learned(squaredSentences, REFERENCE);
    assertThat(scheme.step(List.of("x", "y"), "z", List.of("x", "y", "z"))).isEqualTo(5);
    assertThat(scheme.mostWords()).isEqualTo(12);
  }

  @Test
  void anEpisodeIsSetAgainstTheOthersOfItsArticleAlone() {
    List<double[]> returns =
        List.of(new double[] {9}, new double[] {9}, new double[] {5, 4, 3}, new double[] {2, 1});
    assertThat(ActorCritic.lessSiblings(returns, 2, 2)).containsExactly(3, 3, 2);
    assertThat(ActorCritic.lessSiblings(returns, 2, 1)).containsExactly(5, 4, 3);
  }

  @Test
  void returnsAreDiscounted() {
    assertThat(ActorCritic.returns(new double[] {1, 2, 4}, 0.5)).containsExactly(3, 4, 4);
  }
}
