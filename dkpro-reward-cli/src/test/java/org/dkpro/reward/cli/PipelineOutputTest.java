package org.dkpro.reward.cli;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.apache.uima.fit.pipeline.SimplePipeline.runPipeline;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.dkpro.reward.uima.DocumentReader;
import org.dkpro.reward.uima.ResultWriter;
import org.dkpro.reward.uima.RewardAnnotator;
import org.dkpro.reward.uima.SummaryEvaluator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A UIMA pipeline and the command line give the same lines for the same records. */
class PipelineOutputTest {
  private static final String RECORDS =
      """
      {"id": "ferry", "text": "The 🌊 ferry to Lunde stops in May. Its owner lost 40,000 pounds. \
      Islanders plan to buy the boat.", "references": ["The ferry stops."], "summaries": [\
      {"system": "z", "text": "The ferry stops in May. The ferry stops in May."}, \
      {"system": "b", "text": "Its owner Ann Berg lost 90 pounds."}]}
      {"id": "school", "documents": ["The school won a prize.", "Pupils built a mast."], \
      "references": ["A school won."], "summaries": [{"system": "z", "text": "Pupils won a prize."}]}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"simred", "grounded"})
  void writesTheFieldsOfTheCommandLine(String reward) throws Exception {
    Path input = Files.writeString(folder.resolve("in.jsonl"), RECORDS);
    Path output = folder.resolve("out.jsonl");

    runPipeline(
        createReaderDescription(
            DocumentReader.class, DocumentReader.PARAM_SOURCE_LOCATION, input.toString()),
        createEngineDescription(RewardAnnotator.class, RewardAnnotator.PARAM_REWARD, reward),
        createEngineDescription(
            SummaryEvaluator.class, SummaryEvaluator.PARAM_METRICS, new String[] {"rouge2"}),
        createEngineDescription(
            ResultWriter.class, ResultWriter.PARAM_TARGET_LOCATION, output.toString()));
    Run run = Run.of("score", input, "--reward", reward, "--metrics=rouge2", "--format=jsonl");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(inSinglePrecision(Files.readString(output)))
        .hasLineCount(3)
        .isEqualTo(inSinglePrecision(Run.withoutFingerprints(run.out())));
  }

  /** The CAS holds scores as floats, and the command line writes doubles. */
  private static String inSinglePrecision(String json) {
    return Pattern.compile("(?<=\":)-?\\d+\\.\\d+(E-?\\d+)?")
        .matcher(json)
        .replaceAll(score -> Float.toString((float) Double.parseDouble(score.group())));
  }
}
