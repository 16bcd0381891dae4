package org.dkpro.reward.uima;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.apache.uima.fit.pipeline.SimplePipeline.iteratePipeline;
import static org.apache.uima.fit.pipeline.SimplePipeline.runPipeline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.collection.CollectionReaderDescription;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.io.xmi.XmiWriter;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.internal.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadersAndWritersTest {
  private static final String RECORDS =
      """
      {"id": "../a", "text": "The 🌊 ferry stops. A vote is due.", "references": ["A vote."], \
      "language": "en", "query": "When?", "mismatched": true, "summaries": [{"system": "z", "text": "A vote is due.", \
      "ratings": {"overall": 0.1, "grammar": -1}}, {"system": "b", "text": ""}]}
      {"id": "many", "language": "en", "documents": ["The boat is late.", "Buses run."]}
      """;

  @TempDir Path folder;
  private Path input;
  private Path output;

  @BeforeEach
  void writeInput() throws Exception {
    input = Files.writeString(folder.resolve("in.jsonl"), RECORDS);
    output = folder.resolve("out/result.jsonl");
  }

  @Test
  void recordsComeOutAsTheyWentIn() throws Exception {
    Path zipped = folder.resolve("out.jsonl.gz");

    runPipeline(reader(input), writer(RecordWriter.class, zipped));

    assertThat(Records.read(zipped)).hasSize(2).isEqualTo(Records.read(input));
  }

  @Test
  void readsAFolderOrAPatternInOrderOfName() throws Exception {
    Files.writeString(folder.resolve("a.txt"), "First file.");
    Files.writeString(folder.resolve("z é.txt"), "Last file.");

    assertThat(texts(folder)).hasSize(4).startsWith("First file.").endsWith("Last file.");
    assertThat(texts(folder + "/*.txt")).containsExactly("First file.", "Last file.");
  }

  @Test
  void dkproWritesAFileForEachRecordWhateverItsIdAndCharacters() throws Exception {
    Files.writeString(input, RECORDS.replace("ferry", "\\u0000\\ud800"));
    Files.writeString(folder.resolve("a.txt"), "Page\fbreak.");
    Path xmi = folder.resolve("xmi");

    runPipeline(
        reader(folder),
        createEngineDescription(XmiWriter.class, XmiWriter.PARAM_TARGET_LOCATION, xmi.toString()));

    assertThat(xmi.toFile().list())
        .containsExactlyInAnyOrder(
            "TypeSystem.xml", "a.txt.xmi", "in.jsonl#1.xmi", "in.jsonl#2.xmi");
  }

  @Test
  void writesALineForEachJudgedSummary() throws Exception {
    runPipeline(
        reader(input),
        createEngineDescription(RewardAnnotator.class, RewardAnnotator.PARAM_REWARD, "simred"),
        createEngineDescription(SummaryEvaluator.class),
        writer(ResultWriter.class, output));

    List<JsonNode> lines = Files.readAllLines(output).stream().map(Json::parse).toList();
    assertThat(lines).extracting(line -> line.get("system").asText()).containsExactly("z", "b");
    assertThat(lines.get(0).get("id").asText()).isEqualTo("../a");
    assertThat(lines.get(0).get("reward").asDouble())
        .isNotEqualTo(lines.get(1).get("reward").asDouble());
    assertThat(lines.get(0).at("/metrics/rouge2").asDouble()).isEqualTo(0.5);
  }

  @Test
  void saysWhatIsWrong() throws Exception {
    assertThatThrownBy(() -> runPipeline(reader(input), writer(ResultWriter.class, output)))
        .hasStackTraceContaining("run RewardAnnotator first");

    assertThatThrownBy(() -> runPipeline(reader(input), writer(RecordWriter.class, input)))
        .hasStackTraceContaining("PARAM_OVERWRITE");
    assertThat(Files.readString(input)).isEqualTo(RECORDS);

    Files.writeString(input, RECORDS + "{broken\n");
    assertThatThrownBy(() -> texts(input))
        .hasMessageContaining("in.jsonl")
        .hasMessageContaining("3");
  }

  private static List<String> texts(Object source) throws Exception {
    List<String> texts = new ArrayList<>();
    for (JCas cas : iteratePipeline(reader(source))) {
      texts.add(cas.getDocumentText());
    }
    return texts;
  }

  private static CollectionReaderDescription reader(Object source) throws Exception {
    return createReaderDescription(
        DocumentReader.class, DocumentReader.PARAM_SOURCE_LOCATION, source.toString());
  }

  private static AnalysisEngineDescription writer(
      Class<? extends JsonLinesWriterBase> type, Path target) throws Exception {
    return createEngineDescription(type, RecordWriter.PARAM_TARGET_LOCATION, target.toString());
  }
}
