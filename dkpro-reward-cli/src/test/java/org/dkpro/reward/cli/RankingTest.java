package org.dkpro.reward.cli;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.pipeline.SimplePipeline.runPipeline;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.dkpro.reward.cli.internal.web.Client;
import org.dkpro.reward.cli.internal.web.RunningCommand;
import org.dkpro.reward.type.RewardScore;
import org.dkpro.reward.uima.RewardAnnotator;
import org.dkpro.reward.uima.Summaries;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RankingTest {
  private static final String TABLE =
      """
      id,system,text,summary
      1,a,Rain fell. Wind blew.,Snow fell.
      2,a,Sun shone. Birds sang.,Sun shone.
      1,b,Rain fell. Wind blew.,Rain fell. Snow fell.
      2,b,Sun shone. Birds sang.,Birds sang.
      1,c,Rain fell. Wind blew.,Wind blew.
      """;

  @TempDir Path folder;

  private Run score(String... flags) throws IOException {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "score", Files.writeString(folder.resolve("in.csv"), TABLE), CopyReward.FLAG),
                Stream.of(flags))
            .toArray());
  }

  @Test
  void summariesOfOneDocumentAreRankedTogetherWhereverTheirRowsStand() throws IOException {
    Run run = score("--format=jsonl");
    assertThat(run.field("system")).containsExactly("a", "a", "b", "b", "c");
    assertThat(run.field("rank")).containsExactly("3", "1", "2", "1", "1");
    assertThat(run.err())
        .contains(
            "a: 2 scored; mean reward 0.0000",
            "b: 2 scored; mean reward 0.5000",
            "c: 1 scored; mean reward 1.0000");
  }

  @Test
  void bestKeepsOneSummaryOfEachDocumentAndShowsIt() throws IOException {
    Run run = score("--best", "--format=jsonl");
    assertThat(run.field("id")).containsExactly("1", "2");
    assertThat(run.field("system")).containsExactly("c", "a");
    assertThat(run.field("summary")).containsExactly("Wind blew.", "Sun shone.");
    assertThat(score("--best").out()).contains("  > Wind blew.").doesNotContain("Snow");

    Path output =
        Files.writeString(
            folder.resolve("out.jsonl"), run.out().substring(0, run.out().length() - 9));
    score("--best", "--resume", "-o", output.toString());
    assertThat(output).hasContent(run.out());
  }

  @Test
  void filesThatNameNoSystemAreSystems() throws IOException {
    Path old =
        Files.writeString(folder.resolve("old.csv"), "text,summary\nRain fell.,Snow fell.\n");
    Path fresh =
        Files.writeString(folder.resolve("new.csv"), "text,summary\nRain fell.,Rain fell.\n");
    Run run = Run.of("score", old, fresh, CopyReward.FLAG, "--format=jsonl");
    assertThat(run.field("system")).containsExactly("old", "new");
    assertThat(run.field("rank")).containsExactly("2", "1");
  }

  @Test
  void theServerRanksABatchAndPicksItsBest() throws Exception {
    String batch =
        "[{'text': 'Rain fell.', 'summary': 'Snow fell.'}, 7, {'text': 'Rain fell.', 'summary': 'Rain fell.'}]"
            .replace('\'', '"');
    try (RunningCommand serve = new RunningCommand("serve", CopyReward.FLAG)) {
      assertThat(Client.json(serve.client().post("/v1/score", batch)).findValuesAsText("rank"))
          .containsExactly("2", "1");
      JsonNode best = Client.json(serve.client().post("/v1/score?best=true", batch));
      assertThat(best.findValuesAsText("summary")).containsExactly("Rain fell.");
      assertThat(best.findValues("error")).hasSize(1);
    }
  }

  @Test
  void theEngineRanksAndCanKeepTheBestAlone() throws Exception {
    JCas cas = JCasFactory.createText("Rain fell.", "en");
    Summaries.addCandidate(cas, "wrong", "Snow fell.");
    Summaries.addCandidate(cas, "right", "Rain fell.");
    String reward = CopyReward.class.getName();

    runPipeline(
        cas, createEngineDescription(RewardAnnotator.class, RewardAnnotator.PARAM_REWARD, reward));
    assertThat(cas.select(RewardScore.class).map(score -> score.getSystem() + score.getRank()))
        .containsExactlyInAnyOrder("wrong2", "right1");

    runPipeline(
        cas,
        createEngineDescription(
            RewardAnnotator.class,
            RewardAnnotator.PARAM_REWARD,
            reward,
            RewardAnnotator.PARAM_BEST,
            true));
    assertThat(Summaries.candidates(cas))
        .singleElement()
        .extracting(each -> each.getSystem())
        .isEqualTo("right");
    assertThat(cas.select(RewardScore.class).single().getSystem()).isEqualTo("right");
  }
}
