package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** Counts a batch's records, and averages its scores. */
final class BatchTotals {
  private final Map<String, DoubleSummaryStatistics> scores = new LinkedHashMap<>();
  private long records;
  private long failed;

  BatchTotals(List<String> scoreNames) {
    scoreNames.forEach(name -> scores.put(name, new DoubleSummaryStatistics()));
  }

  /** Adds the lines of one record. */
  void add(List<? extends JsonNode> lines) {
    records++;
    for (JsonNode line : lines) {
      failed += line.has("error") ? 1 : 0;
      scores.forEach(
          (name, sum) -> line.findValues(name).forEach(score -> sum.accept(score.asDouble())));
    }
  }

  long records() {
    return records;
  }

  long failed() {
    return failed;
  }

  @Override
  public String toString() {
    StringJoiner means = new StringJoiner(", ", "; mean ", "").setEmptyValue("");
    scores.forEach(
        (name, score) -> {
          if (score.getCount() > 0) {
            means.add(String.format(Locale.ROOT, "%s %.4f", name, score.getAverage()));
          }
        });
    return String.format(Locale.ROOT, "%,d records, %,d failed", records, failed) + means;
  }
}
