package org.dkpro.reward.rl.extabs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.rl.Draft;
import org.dkpro.reward.rl.Fixtures;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Summarizer;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtAbsModelTest {
  private static Encoders encoders;
  private static Summarizer rewriting;
  private static Summarizer alone;
  private static SegmentedText article;

  @BeforeAll
  static void load() throws IOException {
    encoders = Encoders.open();
    rewriting = ExtAbsModel.shipped().summarizer(encoders);
    alone = ExtAbsModel.shipped().extractor(encoders);
    article = SegmentedText.of(Files.readString(Path.of("../examples/article.txt")));
  }

  @AfterAll
  static void close() {
    encoders.close();
  }

  @Test
  void theExtractorCopiesProseInOrderAndStopsByItself() {
    Draft draft = write(alone, article, new Length.Open(10_000));
    assertThat(Fixtures.single(draft.origins())).hasSizeBetween(2, 6).isSorted().doesNotContain(0);
    assertThat(draft.text().sentences())
        .isEqualTo(Fixtures.single(draft.origins()).stream().map(article::sentence).toList());
  }

  @Test
  void rewrittenSentencesAreShorterAndSpelledAsTheirSources() {
    Draft draft = write(rewriting, article, new Length.Sentences(12));
    assertThat(IntStream.range(0, 12))
        .anyMatch(
            i -> draft.text().words(i) < article.words(Fixtures.single(draft.origins()).get(i)));
    for (int i = 0; i < 12; i++) {
      String sentence = draft.text().sentence(i);
      List<String> spelled = spelled(sentence);
      assertThat(sentence).matches("[\"“\\p{Lu}].*[^ ,][.\"”]");
      assertThat(spelled.subList(1, spelled.size()))
          .isSubsetOf(
              spelled(article.sentence(Fixtures.single(draft.origins()).get(i)) + " is was"));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {15, 40, 150})
  void keepsToALimitOfWordsAndUsesMostOfIt(int limit) {
    for (Summarizer summarizer : List.of(alone, rewriting)) {
      assertThat(Words.count(write(summarizer, article, new Length.Words(limit)).text().text()))
          .isBetween(limit / 2, limit);
    }
  }

  @Test
  void keepsTextThatIsAllInOneCaseSo() {
    for (String text :
        List.of(article.text().toLowerCase(Locale.ROOT), article.text().toUpperCase(Locale.ROOT))) {
      String summary =
          write(rewriting, SegmentedText.of(text), new Length.Sentences(8)).text().text();
      assertThat(summary)
          .isEqualTo(
              Character.isUpperCase(text.charAt(0))
                  ? summary.toUpperCase(Locale.ROOT)
                  : summary.toLowerCase(Locale.ROOT));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Yes", "Zoë paid €5 😀.", "東京は晴れ。"})
  void keepsADocumentOfOneShortSentence(String text) {
    assertThat(write(rewriting, SegmentedText.of(text), Length.DEFAULT).text().text())
        .isEqualTo(text);
  }

  @Test
  void saysARepeatedSentenceOnce() {
    SegmentedText repeated = SegmentedText.of("The ferry sank in the bay.\n\n".repeat(5));
    assertThat(Fixtures.single(write(rewriting, repeated, new Length.Sentences(3)).origins()))
        .hasSize(1);
  }

  @Test
  void explainsALimitThatNothingFits() {
    assertThatThrownBy(() -> write(rewriting, article, new Length.Words(2)))
        .isInstanceOf(RewardException.class)
        .hasMessageContaining("no sentence fits in 2 words");
  }

  /** A released version wrote this file. It must open for ever: never write it anew. */
  @Test
  void aModelOfTheFirstFormatWritesAsItDid() throws URISyntaxException {
    ExtAbsModel stored = ExtAbsModel.read(Path.of(getClass().getResource("ext-abs-1.zip").toURI()));
    SegmentedText text =
        SegmentedText.of(
            "The pier at Wick reopened on Friday after 9 weeks of repairs."
                + " Gwen Reid, a skipper from the town, said the wait was long."
                + " A storm had closed the pier in the spring. The sea was calm all day.");

    assertThat(Fixtures.single(write(stored.extractor(encoders), text, Length.DEFAULT).origins()))
        .containsExactly(0, 2);
    assertThat(write(stored.summarizer(encoders), text, Length.DEFAULT).text().sentences())
        .containsExactly("The pier at Wick reopened on Friday.", text.sentence(2));
  }

  @Test
  void refusesAModelOfAnotherKind() {
    assertThatThrownBy(() -> ExtAbsModel.of(ModelFile.shipped("simred")))
        .isInstanceOf(RewardException.class)
        .hasMessageContaining("not ext-abs");
  }

  private static List<String> spelled(String sentence) {
    return Words.spans(sentence).stream().map(span -> span.of(sentence)).toList();
  }

  private static Draft write(Summarizer summarizer, SegmentedText document, Length length) {
    return summarizer.summarize(Rewards.load("simred", encoders).prepare(document), length, 0);
  }
}
