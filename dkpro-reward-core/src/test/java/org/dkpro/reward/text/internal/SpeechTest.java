package org.dkpro.reward.text.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.SentenceKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeechTest {
  private static final SegmentedText MEETING =
      SegmentedText.of(
          """
      Chair: Okay , hello everyone .
      Grad B: Uh , the the budget {disfmarker} is , um , twelve euros . It covers the case and the
      Chair: So we drop the screen ,
      Grad B: {vocalsound}
      Chair: Um , yeah .
      """);

  @Test
  void aTurnEndsASentenceThatWasBrokenOff() {
    assertThat(IntStream.range(0, MEETING.size()).mapToObj(MEETING::speaker))
        .containsExactly("Chair", "Grad B", "Grad B", "Chair", "Grad B", "Chair");
  }

  @Test
  void aQuoteKeepsItsSpeakerAndLosesItsHesitations() {
    assertThat(MEETING.extract(1, 2).sentences())
        .containsExactly(
            "Grad B: The budget is twelve euros.", "Grad B: It covers the case and the");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "So, um, checkout was down.|So, checkout was down.",
        "Uh, we, we should ship it.|We should ship it.",
        "I— I think it's late.|I think it's late.",
        "Um, if we ship it, it breaks.|If we ship it, it breaks.",
        "I told Tom, Tom said no.|I told Tom, Tom said no.",
        "It is very very late.|It is very very late.",
        "The gap is 5 mm, not 6.|The gap is 5 mm, not 6.",
        "Take him to the ER now.|Take him to the ER now."
      })
  void oneHesitantTurnAmongCleanOnesIsMendedAndKeepsItsSpan(String said, String quoted) {
    SegmentedText talk =
        SegmentedText.of(
            "Ana: The van is here.\nBen: Park it by the gate.\n".repeat(30) + "Ana: " + said);

    assertThat(talk.quote(60)).isEqualTo("Ana: " + quoted);
    assertThat(talk.spans().get(60).of(talk.text())).endsWith(said);
  }

  @Test
  void smallTalkIsNoProse() {
    assertThat(MEETING.prose()).containsExactly(1, 2, 3);
  }

  @Test
  void theLabelOfAClauseIsAHeading() {
    SegmentedText contract =
        SegmentedText.of(
            "1. Term. This Agreement runs for a year.\n2. Fees. The Client pays monthly.");
    assertThat(IntStream.range(0, 4).mapToObj(contract::kind))
        .containsExactly(
            SentenceKind.HEADING, SentenceKind.PROSE, SentenceKind.HEADING, SentenceKind.PROSE);
  }

  @Test
  void aSummaryThatQuotesTurnsOnOneLineIsCutAtThem() {
    assertThat(
            MEETING.summary("Grad B: it covers the case Chair: so we drop the screen").sentences())
        .containsExactly("Grad B: it covers the case", "Chair: so we drop the screen");
  }
}
