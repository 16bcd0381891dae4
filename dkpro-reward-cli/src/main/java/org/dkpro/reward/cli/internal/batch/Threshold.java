package org.dkpro.reward.cli.internal.batch;

import java.util.List;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import org.dkpro.reward.statistics.internal.ScoreSheet;
import picocli.CommandLine.ITypeConverter;

/** The lowest value that a score may have. */
public record Threshold(String score, double least) {
  public static final class Converter implements ITypeConverter<Threshold> {
    @Override
    public Threshold convert(String value) {
      List<String> parts = List.of(value.split("=", -1));
      if (parts.size() != 2) {
        throw FlagParser.expected("a score and its lowest value, such as faithfulness=0.8", value);
      }
      return new Threshold(parts.get(0).strip(), FlagParser.decimal(parts.get(1)));
    }
  }

  /**
   * Returns this threshold with its score spelt as one of these is.
   *
   * @throws RewardException if it is none of them, or can never be met
   */
  public Threshold among(List<String> scores) {
    String name = find(score, scores);
    if (!name.equals(ScoreSheet.REWARD) && least > 1) {
      throw new RewardException(name + " is at most 1, so " + least + " is no threshold");
    }
    return new Threshold(name, least);
  }

  /** Returns the score that a user means by a name. */
  public static String find(String name, List<String> scores) {
    String meant = name.equalsIgnoreCase("overall") ? ScoreSheet.REWARD : name.strip();
    return scores.stream()
        .filter(meant::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new RewardException(
                    "there is no score '%s': choose from %s, or a metric in --metrics"
                        .formatted(name, String.join(", ", scores))));
  }
}
