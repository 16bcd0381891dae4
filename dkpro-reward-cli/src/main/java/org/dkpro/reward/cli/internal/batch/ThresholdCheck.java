package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.cli.internal.output.TextOutcomeWriter;
import org.dkpro.reward.reward.Aspect;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Fails a batch in which a summary scores below what the user asks for. */
final class ThresholdCheck {
  private static final Set<String> REST_ON_VERDICTS = Set.of("reward", Aspect.FAITHFULNESS.label());

  private final CommandLine command;
  private final List<Threshold> thresholds = new ArrayList<>();
  private final Set<String> warned = new HashSet<>();
  private boolean failed;

  ThresholdCheck(CommandLine command, List<Threshold> asked, List<String> scoreNames) {
    this.command = command;
    try {
      asked.forEach(threshold -> thresholds.add(threshold.among(scoreNames)));
    } catch (RewardException e) {
      throw wrongCall(String.valueOf(e.getMessage()));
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
