package org.dkpro.reward.rl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every extractive method promises. */
class MethodContractTest {
  private static final String NEWS =
      "The council closed the old bridge on Monday. Engineers had found cracks in two piers. "
          + "Repairs will take a year. A ferry will run in the meantime.";

  record Variant(Method method, boolean paper) {
    DkproReward open(Reward reward, Length length) {
      return DkproReward.builder()
          .reward(reward)
          .method(method)
          .paperSettings(paper)
          .episodes(12)
          .length(length)
          .build();
    }

    SummaryResult summarize(SegmentedText document, Length length) {
      try (DkproReward dkpro = open(Fixtures.COVERAGE, length)) {
        return dkpro.summarize("", document, List.of()).summaries().get(0);
      }
    }
  }

  static List<Variant> variants() {
    return Stream.concat(
            Stream.of(Method.NEURAL_TD, Method.LINEAR_TD, Method.GREEDY, Method.LEAD, Method.RANDOM)
                .map(method -> new Variant(method, false)),
            Stream.of(new Variant(Method.NEURAL_TD, true)))
        .toList();
  }

  @Provide
  Arbitrary<Variant> variant() {
    return Arbitraries.of(variants());
  }

  @Property(tries = 40, seed = "1")
  void copiesDistinctSentencesInOrderAndNearlyFillsTheWords(
      @ForAll("variant") Variant variant,
      @ForAll @IntRange(min = 1, max = 90) int size,
      @ForAll @IntRange(min = 24, max = 500) int words) {
    SegmentedText document = Fixtures.document(size, words);
    SummaryResult result = variant.summarize(document, new Length.Words(words));

    assertThat(Fixtures.single(result.origins())).isNotEmpty().isSorted().doesNotHaveDuplicates();
    assertThat(result.summary().sentences())
        .isEqualTo(Fixtures.single(result.origins()).stream().map(document::sentence).toList());
    int reachable = Math.min(words, Words.count(document.text()));
    assertThat(Words.count(result.summary().text())).isBetween(reachable * 3 / 4 - 24, words);
  }

  @Property(tries = 40, seed = "2")
  void givesAsManySentencesAsWereAskedFor(
      @ForAll("variant") Variant variant,
      @ForAll @IntRange(min = 1, max = 90) int size,
      @ForAll @IntRange(min = 1, max = 40) int count) {
    SummaryResult result =
        variant.summarize(Fixtures.document(size, count), new Length.Sentences(count));

    assertThat(Fixtures.single(result.origins()))
        .hasSize(Math.min(size, count))
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("variants")
  void keepsToARatio(Variant variant) {
    SegmentedText document = Fixtures.document(200, 1);
    int words = Words.count(document.text());

    assertThat(Words.count(variant.summarize(document, new Length.Ratio(0.2)).summary().text()))
        .isBetween(words * 15 / 100, words / 5);
  }

  @ParameterizedTest
  @MethodSource("variants")
  void returnsTheOnlySentence(Variant variant) {
    for (String text : List.of("Rain fell.", "Rain", "The.", "Rain 🙂")) {
      assertThat(variant.summarize(SegmentedText.of(text), Length.DEFAULT).summary().text())
          .isEqualTo(text);
    }
  }

  @ParameterizedTest
  @MethodSource("variants")
  void choosesAlikeInAnyLetterCase(Variant variant) {
    Length two = new Length.Sentences(2);
    for (String text : List.of(NEWS.toUpperCase(Locale.ROOT), NEWS.toLowerCase(Locale.ROOT))) {
      List<Integer> origins =
          Fixtures.single(variant.summarize(SegmentedText.of(text), two).origins());
      assertThat(origins).hasSize(2);
      if (variant.method() != Method.RANDOM) {
        assertThat(origins)
            .isEqualTo(Fixtures.single(variant.summarize(SegmentedText.of(NEWS), two).origins()));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("variants")
  void saysSoWhenNoSentenceFits(Variant variant) {
    assertThatThrownBy(() -> variant.summarize(SegmentedText.of(NEWS), new Length.Words(4)))
        .isInstanceOf(RewardException.class)
        .hasMessageContaining("no sentence fits in 4 words: the shortest has 5");
  }

  @ParameterizedTest
  @MethodSource("variants")
  void takesTheOneSentenceThatFits(Variant variant) {
    assertThat(variant.summarize(SegmentedText.of(NEWS), new Length.Words(5)).summary().text())
        .isEqualTo("Repairs will take a year.");
  }

  @ParameterizedTest
  @MethodSource("variants")
  void writesASummaryWhenAllRewardsAreEqual(Variant variant) {
    try (DkproReward dkpro = variant.open(Fixtures.reward(summary -> 0.5), Length.DEFAULT)) {
      assertThat(Fixtures.single(dkpro.summarize(NEWS).origins())).isNotEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("variants")
  void leavesOutAHeading(Variant variant) {
    SegmentedText document = SegmentedText.of("Bridge closes\n\n" + NEWS);

    assertThat(Fixtures.single(variant.summarize(document, new Length.Sentences(9)).origins()))
        .containsExactly(1, 2, 3, 4);
  }

  @ParameterizedTest
  @MethodSource("variants")
  void givesAFactFromTwoSourcesOnce(Variant variant) {
    DocumentRecord record =
        Fixtures.together(
            NEWS,
            "On Monday the old bridge was closed by the city council. Shops fear for their trade.");
    for (int count : new int[] {6, 30}) {
      try (DkproReward dkpro = variant.open(Fixtures.COVERAGE, new Length.Sentences(count))) {
        List<String> sentences = dkpro.summarize(record).summaries().get(0).summary().sentences();
        assertThat(sentences).hasSize(5).filteredOn(s -> s.contains("Monday")).hasSize(1);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("variants")
  void dependsOnNeitherIdNorThread(Variant variant) {
    SegmentedText document = Fixtures.document(20, 3);
    try (DkproReward dkpro = variant.open(Fixtures.COVERAGE, Length.DEFAULT)) {
      Stream<List<Integer>> results =
          IntStream.range(0, 6)
              .parallel()
              .mapToObj(id -> dkpro.summarize("id" + id, document, List.of()))
              .map(result -> Fixtures.single(result.summaries().get(0).origins()));
      assertThat(results.distinct()).hasSize(1);
    }
  }
}
