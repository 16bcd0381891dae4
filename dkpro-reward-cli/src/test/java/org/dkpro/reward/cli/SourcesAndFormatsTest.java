package org.dkpro.reward.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesAndFormatsTest {
  private static final String JSONL = "--format=jsonl";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void scoresLineAlignedFiles() throws IOException {
    Path source = file("test.source", "Rain fell.\r\nSnow fell.\r\nHail fell.\r\n\r\n");
    Path summaries = file("test.hypo", "Rain fell.\n\nIce fell.");
    Path references = file("test.target", "Rain came.\nSnow.\nIce fell.\n");
    Run run =
        Run.of(
            "score",
            source,
            summaries,
            "--reference",
            references,
            "--metrics=rouge1",
            CopyReward.FLAG,
            JSONL);
    assertThat(run.field("id")).containsExactly("1", "2", "3");
    assertThat(run.field("reward")).containsExactly("1.0", "-1.0", "-1.0");
    assertThat(run.json())
        .map(line -> line.at("/metrics/rouge1").asDouble())
        .containsExactly(0.5, 0.0, 1.0);

    Run uneven =
        Run.of("score", "--lines", references, file("short.txt", "One.\n"), CopyReward.FLAG);
    assertThat(uneven.status()).isEqualTo(1);
    assertThat(uneven.out()).isEmpty();
    assertThat(uneven.err()).contains("test.target has 3 lines", "short.txt has 1");
  }

  @Test
  void pairsFoldersByFileName() throws IOException {
    file("news/a.html", "<p>Rain fell.");
    file("news/b.txt", "Snow fell.");
    file("mine/a.md", "**Rain fell.**");
    Path last = file("mine/b.txt", "Rain fell.");
    Object[] call = {
      "score", folder.resolve("news"), folder.resolve("mine"), CopyReward.FLAG, JSONL
    };
    Run run = Run.of(call);
    assertThat(run.field("id")).containsExactly("a.html", "b.txt");
    assertThat(run.field("system")).containsOnly("mine");
    assertThat(run.field("reward")).containsExactly("1.0", "-1.0");
    Files.delete(last);
    assertThat(Run.of(call).err()).contains("b.txt has no file of its name in");
  }

  @Test
  void aSummaryOfSeveralDocumentsPointsIntoEach() throws IOException {
    file("news/a.txt", "Rain fell on the hills all night.");
    file("news/b.txt", "\n\n😀 The council will meet on Friday.");
    Run run =
        Run.of(
            "summarize",
            folder.resolve("news"),
            "--together",
            "--method=lead",
            "--sentences=2",
            CopyReward.FLAG,
            JSONL);
    assertThat(run.json()).hasSize(1);
    JsonNode sentences = run.json().get(0).get("sentences");
    assertThat(sentences.findValuesAsText("source")).containsExactly("a.txt", "b.txt");
    for (JsonNode sentence : sentences) {
      String source = Files.readString(folder.resolve("news/" + sentence.get("source").asText()));
      assertThat(source.substring(sentence.get("begin").asInt(), sentence.get("end").asInt()))
          .isEqualTo(sentence.get("text").asText());
    }
  }

  @Test
  void theGateFailsOnlyBelowItsFloor() throws IOException {
    Path document = file("a.txt", "Rain fell.");
    Path half = file("half.txt", "Rain fell. Snow fell.");
    assertThat(
            Run.of(
                    "score",
                    document,
                    half,
                    CopyReward.FLAG,
                    "--fail-below=Faithfulness=0,5,overall=-1")
                .status())
        .isZero();
    Run run =
        Run.of(
            "score",
            document,
            document,
            half,
            CopyReward.FLAG,
            JSONL,
            "--fail-below=faithfulness=0.8");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json()).hasSize(2);
    assertThat(run.err().lines())
        .containsExactly("failed: a.txt, half.txt: faithfulness 0.5000 is below 0.8");
  }

  @Test
  void xmiTakesAnyCharactersAndAnyIdsAndCanBeScoredAgain() throws IOException {
    String record =
        "{\"id\": \"../a\", \"text\": \"A\\u0000\\ud800 😀 bell. Rain fell.\", \"summary\": \"Rain fell.\"}\n";
    Path records = file("in.jsonl", record + record);
    Path xmi = folder.resolve("xmi");
    assertThat(Run.of("score", records, CopyReward.FLAG, "--format=xmi", "-o", xmi).status())
        .isZero();
    assertThat(xmi.toFile().list())
        .containsExactlyInAnyOrder("_._a.xmi", "_._a~2.xmi", "TypeSystem.xml");
    assertThat(Run.withoutFingerprints(Run.of("score", xmi, CopyReward.FLAG, JSONL).out()))
        .isEqualTo(Run.withoutFingerprints(Run.of("score", records, CopyReward.FLAG, JSONL).out()))
        .contains("\"begin\":13,\"end\":23");
    assertThat(Run.of("score", xmi, CopyReward.FLAG, "--format=xmi", "-o", xmi).err())
        .contains("will not overwrite an input");
    assertThat(Run.of("score", records, CopyReward.FLAG, "--format=xmi"))
        .extracting(Run::status, Run::out)
        .containsExactly(2, "");
  }

  @Test
  void aPageHoldsResultsAndErrorsAsText() throws IOException {
    Path records =
        file(
            "in.jsonl",
            "{\"text\": \"<b id=x>Rain</b> fell.\", \"summary\": \"Rain.\"}\n{\"id\": \"lost\"}");
    Path report = folder.resolve("report.html");
    assertThat(Run.of("score", records, CopyReward.FLAG, "-o", report).status()).isEqualTo(1);
    Document page = Jsoup.parse(report);
    assertThat(page.text()).contains("<b id=x>Rain</b> fell.", "lost", "no field is named");
    assertThat(page.getElementById("x")).isNull();
  }
}
