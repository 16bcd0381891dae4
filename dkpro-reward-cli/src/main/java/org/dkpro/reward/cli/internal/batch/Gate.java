package org.dkpro.reward.cli.internal.batch;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.dkpro.reward.rl.batch.internal.options.FlagValues;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.ParameterException;

/** Fails a batch in which a summary scores below what the user asks for. */
final class Gate {
  private final CommandLine command;
  private final List<Floor> floors = new ArrayList<>();
  private boolean failed;

  /** The lowest value that a score may have. */
  record Floor(String score, double least) {}

  static final class FloorConverter implements ITypeConverter<Floor> {
    @Override
    public Floor convert(String value) {
      List<String> parts = List.of(value.split("=", -1));
      if (parts.size() != 2) {
        throw FlagValues.expected("a score and its lowest value, such as faithfulness=0.8", value);
      }
      String name = parts.get(0).strip();
      return new Floor(
          name.equalsIgnoreCase("overall") ? "reward" : name, FlagValues.decimal(parts.get(1)));
    }
  }

  Gate(CommandLine command, List<Floor> asked, List<String> scoreNames) {
    this.command = command;
    for (Floor floor : asked) {
      String name =
          scoreNames.stream()
              .filter(floor.score()::equalsIgnoreCase)
              .findFirst()
              .orElseThrow(
                  () ->
                      wrongCall(
                          "there is no score '%s': choose from %s, or a metric in --metrics"
                              .formatted(floor.score(), String.join(", ", scoreNames))));
      if (!name.equals("reward") && floor.least() > 1) {
        throw wrongCall(name + " is at most 1, so " + floor.least() + " is no threshold");
      }
      floors.add(new Floor(name, floor.least()));
    }
  }

  /** Reports the line's scores that are too low. */
  void check(JsonNode line) {
    for (Floor floor : line.has("error") ? List.<Floor>of() : floors) {
      JsonNode score = line.findValue(floor.score());
      if (score == null) {
        throw wrongCall("this reward does not score " + floor.score());
      }
      if (score.asDouble() < floor.least()) {
        failed = true;
        String report =
            String.format(
                Locale.ROOT,
                "failed: %s, %s: %s %.4f is below %s",
                line.path("id").asText(),
                line.path("system").asText(),
                floor.score(),
                score.asDouble(),
                floor.least());
        command.getErr().println(TextWriter.printable(report));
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
