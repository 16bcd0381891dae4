package org.dkpro.reward.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.rl.DkproReward;
import org.junit.jupiter.api.Test;

class ReadmeTest {
  private static final Path ROOT = Path.of("..");

  private static List<String> matches(Path file, String regex) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(file))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  @Test
  void itsCommandsRun() throws IOException {
    List<String> calls = matches(ROOT.resolve("README.md"), "(?m)^\\./dkpro-reward (.*)");
    assertThat(calls).isNotEmpty();
    for (String call : calls) {
      Run run = Run.of((Object[]) call.replace("examples/", "../examples/").split(" ", -1));
      assertThat(run.status()).as(run.err()).isZero();
      assertThat(run.out()).isNotBlank();
    }
  }

  @Test
  void itsPlainJavaRuns() throws IOException {
    String document = Files.readString(ROOT.resolve("examples/article.txt"));
    double faithfulness;
    try (DkproReward reward = DkproReward.open()) {
      String summary = reward.summarize(document).summary().text();
      Judgement judgement = reward.score(document, summary).judgement();
      faithfulness = judgement.aspects().get(Aspect.FAITHFULNESS);
    }
    assertThat(faithfulness).isGreaterThan(0.9);
  }

  @Test
  void itsJavaIsCodeThatTestsRun() throws IOException {
    String tested =
        Files.readString(ROOT.resolve("examples/Pipeline.java"))
            + Files.readString(Path.of("src/test/java/org/dkpro/reward/cli/ReadmeTest.java"));
    assertThat(matches(ROOT.resolve("README.md"), "(?s)```java\n(.*?)```"))
        .isNotEmpty()
        .allSatisfy(snippet -> assertThat(tested).containsIgnoringWhitespaces(snippet));
  }

  @Test
  void theManualsOwnRewardScoresADocumentAsCoveringItself() throws IOException {
    Path article = ROOT.resolve("examples/article.txt");
    Path summary = ROOT.resolve("examples/good-summary.txt");

    Run run =
        Run.of("score", article, article, summary, "--reward=CoverageReward", "--format=jsonl");

    List<Double> rewards = run.field("reward").stream().map(Double::valueOf).toList();
    assertThat(rewards.get(0)).isCloseTo(1, within(1e-5));
    assertThat(rewards.get(1)).isBetween(0.2, 0.8);
    assertThat(matches(ROOT.resolve("docs/rewards.md"), "(?s)```java\n(.*?)```"))
        .singleElement()
        .satisfies(
            snippet ->
                assertThat(Files.readString(ROOT.resolve("examples/CoverageReward.java")))
                    .containsIgnoringWhitespaces(snippet));
  }

  @Test
  void everyLinkToAFileLeadsToOne() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      for (Path page : Stream.concat(docs, Stream.of(ROOT.resolve("README.md"))).toList()) {
        if (page.toString().endsWith(".md")) {
          assertThat(matches(page, "]\\((?!https?:)([^)#]+)"))
              .as(page.toString())
              .allMatch(link -> Files.exists(page.resolveSibling(link)));
        }
      }
    }
  }
}
