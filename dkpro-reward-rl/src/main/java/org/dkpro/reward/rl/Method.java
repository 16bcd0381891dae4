package org.dkpro.reward.rl;

import java.util.ArrayList;
import java.util.List;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.language.Language;

/** A way to write a summary. */
public enum Method {
  /** A small network learns, for each document anew, which drafts lead to a high reward. */
  NEURAL_TD,
  /** As {@link #NEURAL_TD}, with a linear value function. */
  LINEAR_TD,
  /** Adds the sentence that gives the highest reward, until none raises it. */
  GREEDY,
  /** Takes the opening sentences. */
  LEAD,
  /** Takes sentences at random, as a floor for experiments. */
  RANDOM,
  /** One trained agent extracts sentences and rewrites them. It asks no reward as it writes. */
  EXT_ABS,
  /** As {@link #EXT_ABS}, but keeps the sentences as they are. */
  EXTRACTOR,
  /**
   * A language model writes candidates, the reward picks one, and its unsupported sentences are
   * mended or dropped.
   */
  LLM;

  /** Returns the name used in flags, parameters and output, such as {@code neural-td}. */
  public String label() {
    return Labels.of(this);
  }

  /**
   * Returns the method of this {@linkplain #label label} or constant's name, in any letter case.
   *
   * @throws RewardException if there is none
   */
  public static Method of(String label) {
    return Labels.find(Method.class, label)
        .orElseThrow(
            () ->
                new RewardException(
                    "there is no method '"
                        + label
                        + "': choose from "
                        + String.join(", ", Labels.all(Method.class))));
  }

  /** Whether it asks the reward as it writes. */
  boolean searches() {
    return this == NEURAL_TD || this == LINEAR_TD || this == GREEDY;
  }

  /** Says what it cannot do for a document. */
  List<String> limitations(SegmentedText document) {
    List<String> warnings = new ArrayList<>();
    if (!searches() && this != LLM && !document.query().isEmpty()) {
      warnings.add(
          "The method %s reads no query, so the summary is of the whole document."
              .formatted(label()));
    }
    if ((this == EXT_ABS || this == EXTRACTOR) && document.language() != Language.ENGLISH) {
      warnings.add(
          "The method %s learned from English alone. It rewrites nothing in %s, and may choose poorly."
              .formatted(label(), document.language().name()));
    }
    return warnings;
  }
}
