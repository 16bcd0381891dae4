package org.dkpro.reward.experiments.training.grounded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.dkpro.reward.experiments.robustness.internal.Corruption;
import org.dkpro.reward.experiments.robustness.internal.Specimen;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.grounded.internal.PreparedDocument;
import org.dkpro.reward.reward.grounded.internal.Signal;

/** The signals of good summaries and of their corruptions. */
final class CorruptedPairs {
  private static final List<Corruption> TRAINED =
      Arrays.stream(Corruption.values())
          .filter(kind -> kind.use() == Corruption.Use.TRAINED)
          .toList();

  /** The target of a summary that a person wrote, which unlike a copy may have slips. */
  private static final double WRITTEN = 0.85;

  /** The target of a summary that is spoilt in one place, and not {@link #THROUGHOUT}. */
  private static final double IN_ONE_PLACE = 0.35;

  private static final Set<Corruption> THROUGHOUT =
      EnumSet.of(
          Corruption.WRONG_ARTICLE,
          Corruption.WHOLE_DOCUMENT,
          Corruption.SHUFFLED_WORDS,
          Corruption.KEYWORDS);

  private record Pair(Corruption kind, float[] intact, float[] spoilt) {}

  private final List<Pair> pairs = new ArrayList<>();

  /** Adds each kind of corruption that training may see of one good summary. */
  void add(PreparedDocument prepared, List<String> summary, List<String> foreign, Random random) {
    new Specimen(prepared.document(), summary, foreign)
        .compare(
            TRAINED,
            random,
            prepared::signals,
            (kind, intact, spoilt) -> pairs.add(new Pair(kind, intact, spoilt)));
  }

  /** Returns each intact summary over each of its corruptions of these kinds. */
  Examples pairs(Predicate<Corruption> kinds) {
    Examples examples = new Examples();
    pairs.stream()
        .filter(pair -> kinds.test(pair.kind))
        .forEach(pair -> examples.prefer(pair.intact, pair.spoilt, 1));
    return examples;
  }

  /**
   * Returns each corruption of these kinds over the summary that it spoilt, if a person wrote that.
   */
  Examples overWritten(Predicate<Corruption> kinds) {
    Examples examples = new Examples();
    pairs.stream()
        .filter(pair -> kinds.test(pair.kind) && Signal.REWRITING.in(pair.intact) > 0)
        .forEach(pair -> examples.prefer(pair.spoilt, pair.intact, 1));
    return examples;
  }

  /** Returns each corruption with a target of 0, and what it spoilt with 1. */
  Examples points() {
    Examples examples = new Examples();
    for (Pair pair : pairs) {
      examples.add(pair.intact, 1);
      examples.add(pair.spoilt, 0);
    }
    return examples;
  }

  /**
   * Returns the corruptions that chiefly harm an aspect with a low target, and the intact near 1.
   */
  Examples points(Aspect aspect) {
    Examples examples = new Examples();
    for (Pair pair : pairs) {
      if (pair.kind.breaks().get(0) == aspect) {
        examples.add(pair.spoilt, THROUGHOUT.contains(pair.kind) ? 0 : IN_ONE_PLACE);
        boolean copied = Signal.BIGRAMS_OUTSIDE_SOURCE.in(pair.intact) == 0;
        // People's summaries often add facts of their own, so only those that pass can be models.
        if (copied
            || aspect != Aspect.FAITHFULNESS
            || Signal.LEAST_WORD_SUPPORT.in(pair.intact) > 0.5) {
          examples.add(pair.intact, copied ? 1 : WRITTEN, 3);
        }
      }
    }
    return examples;
  }
}
