package org.dkpro.reward.uima;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.io.internal.result.ResultJson;
import org.dkpro.reward.type.RewardScore;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.uima.internal.Passage;
import org.dkpro.reward.uima.internal.ScoreReader;
import org.dkpro.reward.uima.internal.SummaryViews;
import org.dkpro.reward.uima.internal.SummaryViews.Role;
import org.jspecify.annotations.Nullable;

/**
 * Writes a line of JSON for each candidate summary that RewardAnnotator has judged, with the fields
 * of the command line: those of summarize for a summary written in the pipeline, and those of score
 * for one that was given.
 */
@ResourceMetaData(name = "DKPro Reward Result Writer")
@TypeCapability(inputs = {Summary._TypeName, RewardScore._TypeName})
public class ResultWriter extends JsonLinesWriterBase {
  /** The name of the reward whose scores to write, where summaries have those of several. */
  public static final String PARAM_REWARD = RewardAnnotator.PARAM_REWARD;

  @ConfigurationParameter(name = PARAM_REWARD, mandatory = false)
  private @Nullable String reward;

  @Override
  List<String> lines(JCas document) {
    Passage whole = Passage.of(document);
    if (whole.text().size() == 0) {
      return List.of(Json.line(noSentence(whole)));
    }
    List<String> lines = new ArrayList<>();
    for (var scope : SummaryViews.byScope(document, Role.CANDIDATE).entrySet()) {
      Passage passage = whole.section(scope.getKey());
      scope.getValue().forEach(summary -> lines.add(Json.line(json(passage, summary))));
    }
    return lines;
  }

  private ObjectNode json(Passage passage, Summary summary) {
    if (passage.text().size() == 0) {
      return noSentence(passage);
    }
    DocumentResult result = ScoreReader.read(passage, summary, reward);
    return summary.getGenerated()
        ? ResultJson.summarized(result).put("system", summary.getSystem())
        : ResultJson.scored(result).get(0);
  }

  private static ObjectNode noSentence(Passage passage) {
    return ResultJson.error(passage.id(), "the document has no sentence");
  }
}
