package org.dkpro.reward.cli.internal.serve;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import org.dkpro.reward.rl.batch.internal.options.FocusOptions;
import org.dkpro.reward.rl.batch.internal.options.SummaryOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** A request's parameters, read by the parser of the flags that have the same names. */
final class QueryParameters {
  private static final List<String> OF_SCORE =
      List.of("best", "query", "language", "metrics", "format");
  private static final List<String> OF_SUMMARIZE =
      List.of(
          "method",
          "words",
          "sentences",
          "ratio",
          "seed",
          "query",
          "language",
          "metrics",
          "format");

  /** These may also stand in a record. */
  private static final List<String> OF_RECORD = List.of("query", "language");

  enum ResponseFormat {
    JSON,
    HTML
  }

  @Mixin private SummaryOptions summary = new SummaryOptions();

  @Mixin private FocusOptions focus = new FocusOptions();

  @Option(names = "--metrics", split = ",")
  private @Nullable List<String> metrics;

  @Option(names = "--format")
  private ResponseFormat format = ResponseFormat.JSON;

  @Option(names = "--best", arity = "0..1")
  private boolean best;

  static QueryParameters parse(BatchJob job, Map<String, String> parameters) {
    List<String> flags = new ArrayList<>();
    parameters.forEach(
        (name, value) -> {
          if (!names(job).contains(name)) {
            throw new RewardException(
                "there is no parameter '%s' here: use %s"
                    .formatted(name, String.join(", ", names(job))));
          }
          flags.add("--" + name + (name.equals("best") && value.isEmpty() ? "" : "=" + value));
        });
    QueryParameters query = new QueryParameters();
    if (!flags.isEmpty()) {
      try {
        FlagParser.of(query).parseArgs(flags.toArray(String[]::new));
      } catch (ParameterException e) {
        throw inOwnWords(e);
      }
    }
    return query;
  }

  /** Readers pass over unknown fields, so a parameter put in the body would be ignored unseen. */
  static void refuseInBody(BatchJob job, JsonNode record) {
    for (String name : names(job)) {
      JsonNode value = record.path(name);
      boolean metrics = name.equals("metrics") && value.path(0).isTextual();
      boolean misplaced =
          name.equals("best")
              ? value.isBoolean()
              : value.isNumber() || value.isTextual() || metrics;
      if (!OF_RECORD.contains(name) && misplaced) {
        throw new RewardException(
            "\"%s\" goes in the query, as ?%s=..., not in the record".formatted(name, name));
      }
    }
  }

  boolean best() {
    return best;
  }

  ResponseFormat format() {
    return format;
  }

  /** Returns the server's settings with these on top. It shares the server's models. */
  DkproReward applyTo(DkproReward server, Function<List<String>, Metrics> metricsNamed) {
    try {
      DkproReward.Builder builder = summary.applyTo(server.toBuilder());
      return (metrics == null ? builder : builder.metrics(metricsNamed.apply(metrics))).build();
    } catch (ParameterException e) {
      throw inOwnWords(e);
    }
  }

  DocumentRecord applyTo(DocumentRecord record) {
    return focus.applyTo(record);
  }

  private static List<String> names(BatchJob job) {
    return job == BatchJob.SCORE ? OF_SCORE : OF_SUMMARIZE;
  }

  private static RewardException inOwnWords(ParameterException e) {
    return new RewardException(String.valueOf(e.getMessage()).replace("--", ""), e);
  }
}
