package org.dkpro.reward.io.internal.result;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.reward.Contribution;
import org.dkpro.reward.reward.Evidence;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Source;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;

/**
 * Makes the fields of JSON output, for the command line, the server and Spark alike. Offsets count
 * UTF-16 units. Where there are several documents, a sentence names its own as its {@code source},
 * and its offsets count in that document.
 */
public final class ResultJson {
  public static final String PASSES = "passes";

  private ResultJson() {}

  /** Returns the line for a document that was summarised. */
  public static ObjectNode summarized(DocumentResult result) {
    SummaryResult summary = result.summaries().get(0);
    ObjectNode json = Json.MAPPER.createObjectNode().put("id", result.id());
    json.put("summary", summary.summary().text());
    ArrayNode sentences = json.putArray("sentences");
    for (int i = 0; i < summary.origins().size(); i++) {
      origins(
          sentences.addObject(),
          summary.summary().sentence(i),
          summary.origins().get(i),
          result.document());
    }
    return withScores(json, result.document(), summary);
  }

  /** Returns a line for each summary that was scored. */
  public static List<ObjectNode> scored(DocumentResult result) {
    return result.summaries().stream()
        .map(
            summary ->
                withScores(
                    Json.MAPPER
                        .createObjectNode()
                        .put("id", result.id())
                        .put("system", summary.system())
                        .put("rank", summary.rank()),
                    result.document(),
                    summary))
        .toList();
  }

  /** Returns the line for a record that failed. */
  public static ObjectNode error(String id, String message) {
    return Json.MAPPER.createObjectNode().put("id", id).put("error", message);
  }

  /** A sentence stands at its first origin, if it has one. With several, all are its sources. */
  private static void origins(
      ObjectNode json, String written, List<Integer> origins, SegmentedText document) {
    if (!origins.isEmpty()) {
      inDocument(json, document, document.spans().get(origins.get(0)));
    }
    if (origins.isEmpty() || !written.equals(document.sentence(origins.get(0)))) {
      json.put("rewritten", written);
    }
    if (origins.size() > 1) {
      ArrayNode sources = json.putArray("sources");
      origins.forEach(
          origin -> inDocument(sources.addObject(), document, document.spans().get(origin)));
    }
  }

  private static ObjectNode withScores(
      ObjectNode json, SegmentedText document, SummaryResult summary) {
    Judgement judgement = summary.judgement();
    json.put("language", document.language().tag());
    if (!document.query().isEmpty()) {
      json.put("query", document.query());
    }
    json.put("words", Words.count(summary.summary().text()));
    json.put("reward", judgement.value());
    judgement.passes().ifPresent(passes -> json.put(PASSES, passes));
    if (!judgement.aspects().isEmpty()) {
      ObjectNode aspects = json.putObject("aspects");
      judgement.aspects().forEach((aspect, score) -> aspects.put(aspect.label(), score));
    }
    if (!judgement.warnings().isEmpty()) {
      judgement.warnings().forEach(json.putArray("warnings")::add);
    }
    if (!summary.metrics().isEmpty()) {
      summary.metrics().forEach(json.putObject("metrics")::put);
    }
    judgement
        .evidence()
        .ifPresent(
            found ->
                evidence(json.putObject("evidence"), document, summary.summary().text(), found));
    judgement
        .explanation()
        .ifPresent(
            found -> {
              ArrayNode parts = json.putArray("explanation");
              contributions(parts, "reward", found.overall());
              found.aspects().forEach((aspect, own) -> contributions(parts, aspect.label(), own));
            });
    return json;
  }

  private static void contributions(ArrayNode json, String score, List<Contribution> parts) {
    parts.forEach(
        part ->
            json.addObject()
                .put("score", score)
                .put("signal", part.signal())
                .put("effect", part.effect()));
  }

  private static void evidence(
      ObjectNode json, SegmentedText document, String summary, Evidence evidence) {
    ArrayNode sentences = json.putArray("sentences");
    for (Evidence.Claim claim : evidence.claims()) {
      ObjectNode sentence = span(sentences.addObject(), summary, claim.span(), 0);
      sentence.put("verdict", claim.verdict().label());
      sentence.put("supported", claim.supported()).put("support", claim.support());
      ArrayNode sources = sentence.putArray("sources");
      claim.sources().forEach(source -> inDocument(sources.addObject(), document, source));
      ArrayNode unsupported = sentence.putArray("unsupported");
      for (Mention mention : claim.unsupported()) {
        span(unsupported.addObject(), summary, mention.span(), 0)
            .put("kind", Labels.of(mention.kind()));
      }
      ArrayNode repeats = sentence.putArray("repeats");
      claim.repeats().forEach(earlier -> span(repeats.addObject(), summary, earlier, 0));
    }
    ArrayNode omitted = json.putArray("omitted");
    evidence.omitted().forEach(salient -> inDocument(omitted.addObject(), document, salient));
  }

  private static ObjectNode inDocument(ObjectNode json, SegmentedText document, Span span) {
    Source source = document.sources().get(0);
    for (Source later : document.sources()) {
      source = later.span().begin() <= span.begin() ? later : source;
    }
    span(json, document.text(), span, source.span().begin());
    return source.id().isEmpty() ? json : json.put("source", source.id());
  }

  private static ObjectNode span(ObjectNode json, String text, Span span, int zero) {
    return json.put("text", span.of(text))
        .put("begin", span.begin() - zero)
        .put("end", span.end() - zero);
  }
}
