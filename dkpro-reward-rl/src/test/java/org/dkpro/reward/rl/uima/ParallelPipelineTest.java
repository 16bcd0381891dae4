package org.dkpro.reward.rl.uima;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.collection.CollectionReaderDescription;
import org.apache.uima.fit.cpe.CpePipeline;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.dkpro.reward.uima.DocumentReader;
import org.dkpro.reward.uima.ResultWriter;
import org.dkpro.reward.uima.RewardAnnotator;
import org.dkpro.reward.uima.Segmenter;
import org.dkpro.reward.uima.SentenceEmbedder;
import org.dkpro.reward.uima.SummaryEvaluator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class ParallelPipelineTest {
  @TempDir Path folder;

  @Test
  void aMultiThreadedCpeWritesWhatOneThreadDoes() throws Exception {
    Path input =
        Files.write(
            folder.resolve("in.jsonl"),
            IntStream.range(0, 12)
                .mapToObj(
                    i ->
                        "{\"text\": \"Ferry %d stops in May. Its owner lost money. Islanders plan to buy it.\\n\", \"reference\": \"The ferry stops.\", \"summary\": \"Ferry 3 will stop.\"}"
                            .formatted(i))
                .toList());
    CollectionReaderDescription reader =
        createReaderDescription(
            DocumentReader.class, DocumentReader.PARAM_SOURCE_LOCATION, input.toString());

    SimplePipeline.runPipeline(reader, engines("one.jsonl"));
    CpePipeline.runPipeline(4, reader, engines("four.jsonl"));

    assertThat(Files.readAllLines(folder.resolve("four.jsonl")))
        .hasSize(24)
        .containsExactlyInAnyOrderElementsOf(Files.readAllLines(folder.resolve("one.jsonl")));
  }

  private AnalysisEngineDescription[] engines(String output) throws Exception {
    return new AnalysisEngineDescription[] {
      createEngineDescription(Segmenter.class),
      createEngineDescription(SentenceEmbedder.class),
      createEngineDescription(SummaryAnnotator.class, SummaryAnnotator.PARAM_SENTENCES, 1),
      createEngineDescription(RewardAnnotator.class),
      createEngineDescription(SummaryEvaluator.class),
      createEngineDescription(
          ResultWriter.class, ResultWriter.PARAM_TARGET_LOCATION, folder.resolve(output).toString())
    };
  }
}
