package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.ParameterException;

/** Fails a batch in which a summary scores below what the user asks for. */
final class ThresholdCheck {
  private static final Set<String> REST_ON_VERDICTS = Set.of("reward", Aspect.FAITHFULNESS.label());

  private final CommandLine command;
  private final List<Threshold> thresholds = new ArrayList<>();
  private final Set<String> warned = new HashSet<>();
  private boolean failed;

  /** The lowest value that a score may have. */
  record Threshold(String score, double least) {}

  static final class ThresholdConverter implements ITypeConverter<Threshold> {
    @Override
    public Threshold convert(String value) {
      List<String> parts = List.of(value.split("=", -1));
      if (parts.size() != 2) {
        throw FlagParser.expected("a score and its lowest value, such as faithfulness=0.8", value);
      }
      String name = parts.get(0).strip();
      return new Threshold(
          name.equalsIgnoreCase("overall") ? "reward" : name, FlagParser.decimal(parts.get(1)));
    }
  }

  ThresholdCheck(CommandLine command, List<Threshold> asked, List<String> scoreNames) {
    this.command = command;
    for (Threshold threshold : asked) {
      String name =
          scoreNames.stream().filter(threshold.score()::equalsIgnoreCase).findFirst().orElse(null);
      if (name == null) {
        throw wrongCall(
            "there is no score '%s': choose from %s, or a metric in --metrics"
                .formatted(threshold.score(), String.join(", ", scoreNames)));
      }
      if (!name.equals("reward") && threshold.least() > 1) {
        throw wrongCall(name + " is at most 1, so " + threshold.least() + " is no threshold");
      }
      thresholds.add(new Threshold(name, threshold.least()));
    }
  }

  /**
   * Reports the line's scores that are too low, and once each thing that the gate cannot vouch for.
   */
  void check(JsonNode line) {
    for (Threshold threshold : line.has("error") ? List.<Threshold>of() : thresholds) {
      JsonNode score = line.findValue(threshold.score());
      if (score == null) {
        throw wrongCall("this reward does not score " + threshold.score());
      }
      if (REST_ON_VERDICTS.contains(threshold.score())) {
        for (JsonNode warning : line.path("warnings")) {
          if (warned.add(warning.asText())) {
            command.getErr().println(TextOutcomeWriter.printable("warning: " + warning.asText()));
          }
        }
      }
      if (score.asDouble() < threshold.least()) {
        failed = true;
        String report =
            String.format(
                Locale.ROOT,
                "failed: %s, %s: %s %.4f is below %s",
                line.path("id").asText(),
                line.path("system").asText(),
                threshold.score(),
                score.asDouble(),
                threshold.least());
        command.getErr().println(TextOutcomeWriter.printable(report));
      }
    }
  }

  boolean failed() {
    return failed;
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(command, "--fail-below: " + message);
  }
}
