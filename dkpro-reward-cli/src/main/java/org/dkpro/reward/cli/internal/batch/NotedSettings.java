package org.dkpro.reward.cli.internal.batch;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Method;
import org.dkpro.reward.rl.batch.internal.BatchJob;

/** Decides what becomes of an interrupted batch, from the settings that were noted beside it. */
final class NotedSettings {
  /** A grounded reward's signature: that of its model, then that of its claim checker. */
  private static final Pattern GROUNDED = Pattern.compile("(grounded@\\p{XDigit}+)\\+\\w+");

  /** The models that the first release shipped. Its signatures name no checker. */
  private static final Map<String, String> FIRST_RELEASE =
      Map.of(
          "grounded",
          "grounded@32384632e0a6",
          "grounded-nli",
          "grounded@fa98d38d1761",
          "grounded-fast",
          "grounded@e04c6d76f770");

  enum Resumption {
    /** What was written stays. */
    CONTINUE,
    /** The same command now scores otherwise, and one file must not mix two judges. */
    REDO,
    REFUSE
  }

  private NotedSettings() {}

  static Resumption compare(String noted, BatchOutput.BatchDescription batch) {
    if (noted.isEmpty() || noted.equals(batch.settings())) {
      return Resumption.CONTINUE;
    }
    // The first release's default length did not grow with the document.
    Matcher reward =
        GROUNDED.matcher(
            batch.settings().replace(Length.DEFAULT + " or more", Length.DEFAULT.toString()));
    return noted.equals(reward.replaceFirst("$1")) || noted.equals(reward.replaceFirst(FIRST_RELEASE.getOrDefault(batch.reward(), "$0")))
? Resumption.REDO
        : Resumption.REFUSE;
  }
}
