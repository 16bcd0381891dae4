package org.dkpro.reward.cli.internal.batch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.dkpro.reward.statistics.internal.ScoreSheet;

/** Counts a batch's records, and averages each system's scores. */
final class BatchTotals {
  /** More names than this are labels of single summaries, and no systems. */
  private static final int MOST_SYSTEMS = 50;

  private final List<String> scoreNames;
  private final Map<String, Map<String, DoubleSummaryStatistics>> systems = new LinkedHashMap<>();
  private final Map<String, DoubleSummaryStatistics> pooled = new HashMap<>();
  private long records;
  private long failed;

  BatchTotals(List<String> scoreNames) {
    this.scoreNames = scoreNames;
  }

  /** Adds the lines of one record. */
  void add(List<? extends JsonNode> lines) {
    records++;
    for (JsonNode line : lines) {
      if (line.has("error")) {
        failed++;
        continue;
      }
      add(line, pooled);
      if (systems.size() <= MOST_SYSTEMS) {
        add(line, systems.computeIfAbsent(line.path("system").asText(), system -> new HashMap<>()));
      }
    }
  }

  private void add(JsonNode line, Map<String, DoubleSummaryStatistics> scores) {
    for (String name : scoreNames) {
      line.findValues(name)
          .forEach(
              score ->
                  scores
                      .computeIfAbsent(name, unused -> new DoubleSummaryStatistics())
                      .accept(score.asDouble()));
    }
  }

  long records() {
    return records;
  }

  long failed() {
    return failed;
  }

  List<String> lines() {
    String counts = String.format(Locale.ROOT, "%,d records, %,d failed", records, failed);
    if (systems.size() < 2 || systems.size() > MOST_SYSTEMS) {
      return List.of(counts + means(pooled));
    }
    List<String> lines = new ArrayList<>(List.of(counts));
    systems.forEach(
        (system, scores) ->
            lines.add(
                String.format(
                        Locale.ROOT,
                        "%s: %,d scored",
                        system,
                        requireNonNull(scores.get(ScoreSheet.REWARD)).getCount())
                    + means(scores)));
    return lines;
  }

  private String means(Map<String, DoubleSummaryStatistics> scores) {
    StringJoiner means = new StringJoiner(", ", "; mean ", "").setEmptyValue("");
    for (String name : scoreNames) {
      DoubleSummaryStatistics score = scores.get(name);
      if (score != null) {
        means.add(String.format(Locale.ROOT, "%s %.4f", name, score.getAverage()));
      }
    }
    return means.toString();
  }
}
