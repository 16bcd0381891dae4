package org.dkpro.reward.rl.extabs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.rl.extabs.Decoding;
import org.dkpro.reward.rl.extabs.Sizes;
import org.dkpro.reward.rl.extabs.internal.Abstractor.Wording;
import org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode.Move;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.dkpro.reward.rl.internal.Budget;
import org.dkpro.reward.text.internal.Words;
import org.junit.jupiter.api.Test;

class AbstractorTest {
  private static final Vocabulary WORDS = new Vocabulary(List.of("is", "the"));

  @Provide
  Arbitrary<String> sentences() {
    return Arbitraries.of(
            "Ada", "a", "the", "who", "said", "that", "was", "not", "in", "But", "mill,", ",", "(a",
            "b)", ")", "--", "\"So", "go,\"", "'", "dogs'", "U.S.", "$1.5m", "Zoë", "😀", "end.",
            "?!")
        .list()
        .ofMinSize(1)
        .ofMaxSize(14)
        .map(chunks -> String.join(" ", chunks))
        .filter(sentence -> !Words.spans(sentence).isEmpty());
  }

  @Property(tries = 200, seed = "1")
  void tokensSpellTheirSentence(@ForAll("sentences") String sentence) {
    assertThat(
            Token.split(sentence).stream()
                .map(token -> (token.spaced() ? " " : "") + token.text())
                .collect(Collectors.joining()))
        .isEqualTo(sentence);
  }

  @Property(tries = 200, seed = "1")
  void anyWeightsWriteKnownWordsAndNoMoreThanTheSource(
      @ForAll("sentences") String sentence, @ForAll long seed, @ForAll boolean guarded) {
    ExtAbsConfig architecture = architecture(guarded);
    float[] weights = architecture.abstractorShape().initialWeights(new Random(seed));
    Set<String> known = new HashSet<>(Words.folded(sentence + " is the"));

    List<Wording> wordings = new Abstractor(architecture, WORDS, weights).rewrite(sentence);

    assertThat(wordings).isNotEmpty();
    for (Wording wording : wordings) {
      assertThat(Words.folded(wording.text())).isNotEmpty().isSubsetOf(known);
      assertThat(Words.count(wording.text())).isLessThanOrEqualTo(Words.count(sentence));
    }
  }

  @Test
  void labelsCopyRunsGenerateLoneWordsAndMergeUnknownOnes() {
    PointerShape shape = architecture(true).abstractorShape();
    int copy = shape.symbols();
    Episode episode =
        Abstractor.example(
            "A cat saw the old Mill today.", "the old mill is very quiet today.", WORDS, shape);
    assertThat(episode.moves())
        .map(Move::action)
        .containsExactly(
            copy + 3,
            copy + 4,
            copy + 5,
            Rewrite.UNKNOWN + 1,
            Rewrite.UNKNOWN,
            copy + 6,
            DecoderStep.STOP);
  }

  @Test
  void rerankingAvoidsRepeatedBigramsWithinTheBudget() {
    List<List<Wording>> beams =
        List.of(
            List.of(new Wording("The mill burned.", -1)),
            List.of(
                new Wording("The mill closed.", -1),
                new Wording("It closed for good.", -3),
                new Wording("It then closed down.", -2)));
    assertThat(Reranker.choose(beams, new Budget(false, 1, 7)))
        .containsExactly("The mill burned.", "It then closed down.");
    assertThat(Reranker.choose(beams, new Budget(false, 1, 6)))
        .containsExactly("The mill burned.", "The mill closed.");
  }

  private static ExtAbsConfig architecture(boolean guarded) {
    Sizes sizes = new Sizes(2, 3, 3);
    return new ExtAbsConfig(EncoderSpec.MINILM, 2, sizes, sizes, 4, new Decoding(3, 0.5, guarded));
  }
}
