package org.dkpro.reward.rl;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepliesTest {
  private static final String PROPOSAL = "Ben: We could rent a second van for the winter months.";
  private static final String TALK =
      """
      Ana: The depot roof still leaks over the loading bay.
      %s
      Cy: Okay.
      Ana: %s
      Ben: The canteen reopens on Monday with a shorter menu.
      """;

  /** The reward wants the reply alone, and minds every word. */
  private static String summary(String reply, Method method, int sentences) {
    try (DkproReward dkpro =
        DkproReward.builder()
            .reward(
                Fixtures.reward(
                    each -> (each.text().contains(reply) ? 1000 : 0) - each.text().length()))
            .method(method)
            .length(new Length.Sentences(sentences))
            .build()) {
      return dkpro.summarize(TALK.formatted(PROPOSAL, reply)).summary().text();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Yes, let's do that before Friday lunchtime.|GREEDY",
        "That sounds cheaper, approved.|NEURAL_TD",
        "Fine, book it for November.|LINEAR_TD"
      })
  void aReplyBringsItsProposalOrIsNotPicked(String reply, Method method) {
    assertThat(summary(reply, method, 2)).isEqualTo(PROPOSAL + "\nAna: " + reply);
    assertThat(summary(reply, method, 1)).doesNotContain(reply);
  }

  @Test
  void aSentenceThatNamesItsSubjectStandsAlone() {
    assertThat(summary("Book that van for November.", Method.GREEDY, 1))
        .isEqualTo("Ana: Book that van for November.");
  }
}
