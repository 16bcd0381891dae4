package org.dkpro.reward.rl.extabs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists every rewriting that the guard lets through, whatever the network would prefer. */
class GuardTest {
  private static final Vocabulary WORDS = new Vocabulary(List.of("is", "not", "police"));
  private static final PointerShape SHAPE =
      new PointerShape(4, Rewrite.FEATURES, 1, 1, Rewrite.RELATIONS, Rewrite.STATE, 5);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Oslo (AP) -- Ferries stay docked. | Ferries stay docked.
          But the ferry was late. | The ferry was late.
          but the ferry was late. | the ferry was late.
          BUT THE FERRY WAS LATE. | THE FERRY WAS LATE.
          But iPhones were cheap. | iPhones were cheap.
          After the storm, the ferry was late. | The ferry was late.
          Police said that the ferry was late. | The ferry was late.
          Ada Moss, 48, sold the farm. | Ada Moss sold the farm.
          The old stone bridge (pictured) was shut. | The old stone bridge was shut.
          The U.S. firm paid $1.5m for the old mill, its owner said. | The U.S. firm paid $1.5m for the old mill.
          Ada Moss, who kept bees for twenty years, has died. | Ada Moss has died. ~ Ada Moss kept bees for twenty years.
          Ada Moss, a nurse from the old town, has won. | Ada Moss has won. ~ Ada Moss is a nurse from the old town.
          """)
  void permitsJustTheseEdits(String sentence, String edits) {
    Set<String> expected = new HashSet<>(List.of(edits.split(" ~ ", -1)));
    expected.add(sentence);
    assertThat(rewritings(sentence)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          If the river rises, the town will flood.
          The whole of the lower town will be flooded, unless the wall holds.
          Nobody said that the ferry was late.
          The ferry's captain did not drink any alcohol before the crash.
          "We can choose where the sea goes, or we can let it choose," said Ada Moss.
          Ada Moss said she was late.
          Harbour town votes to move its wall
          """)
  void leavesAloneWhatAnEditWouldBreak(String sentence) {
    assertThat(rewritings(sentence)).containsExactly(sentence);
  }

  private static Set<String> rewritings(String sentence) {
    List<Token> source = Token.split(sentence);
    Set<String> found = new HashSet<>();
    explore(new Rewrite(source, WORDS, SHAPE), new Guard(source), found);
    return found;
  }

  private static void explore(Rewrite rewrite, Guard guard, Set<String> found) {
    IntPredicate permitted = guard.after(rewrite);
    if (permitted.test(DecoderStep.STOP)) {
      found.add(Spelling.of(rewrite));
    }
    for (int action = Rewrite.UNKNOWN + 1;
        action < SHAPE.symbols() + rewrite.source().size();
        action++) {
      if (permitted.test(action)) {
        explore(rewrite.after(action), guard, found);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "This agreement is made between Acme Limited, a firm from Leeds, and Borel Limited.",
        "The deal between the owners of the old stone mill, and Borel Limited, was signed."
      })
  void keepsBothPartiesToABetween(String sentence) {
    assertThat(rewritings(sentence))
        .allMatch(each -> !each.contains("between") || each.contains("Borel"));
  }
}
