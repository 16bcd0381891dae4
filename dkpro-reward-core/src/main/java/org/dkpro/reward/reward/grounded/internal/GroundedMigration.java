package org.dkpro.reward.reward.grounded.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.salience.internal.Expectations;
import org.dkpro.reward.salience.internal.SalienceInputs;

/** Rewrites a grounded model of an earlier format in the current one. No score changes. */
final class GroundedMigration {
  /** Format 1 named no signals, and had these in this order. */
  private static final String SIGNALS_OF_FORMAT_1 =
      """
      mean-word-support least-word-support doubt doubted-claims unsupported-numbers
      unsupported-names new-words bigrams-outside-source rewriting least-cosine unrelated
      splices word-recall bigram-recall word-f bigram-f word-precision density register coverage
      mean-worth least-centrality too-short repeated-words repeated-bigrams repeated-trigrams
      repeats-in-sentence repeated-openings most-overlap most-redundancy same-source too-long
      far-too-long unknown-marks fragments cut-short stutters stray-marks disorder word-salad
      bare-words run-on inversions jumps late-start introduction opens-dangling leans-on-gap
      unintroduced-names loose-quotes boilerplate""";

  // The inputs of the salience networks in formats 1 and 2, a sentence's vector aside. Later ones
  // were appended.
  private static final int[] SENTENCE_INPUTS = {22, 30};
  private static final int[] WORD_INPUTS = {20, 25};
  private static final int[] BIGRAM_INPUTS = {26, 31};

  /** Both formats left these weights of the overall score to the code. */
  private static final Map<String, Float> IMPLIED_WEIGHTS =
      Map.of(Signal.CUT_SHORT.label(), -0.25f, Signal.OFF_TOPIC.label(), -1f);

  private GroundedMigration() {}

  /** The model keeps the measures that its heads learned on, and what a false claim cost. */
  static ModelFile migrated(ModelFile file) {
    int era = file.format() - 1;
    if (era >= SENTENCE_INPUTS.length) {
      return file;
    }
    ModelFile.Builder migrated =
        file.toBuilder().migrated(file.settings(GroundedModel.Settings.class));
    if (era == 0) {
      new Expectations(file.floats("reference-length", 1)[0], 0, 0).write(migrated);
    }
    widen(
        file, "sentence-salience", SENTENCE_INPUTS[era], SalienceInputs.SENTENCE_INPUTS, migrated);
    widen(file, "word-salience", WORD_INPUTS[era], SalienceInputs.WORD_INPUTS, migrated);
    widen(file, "bigram-salience", BIGRAM_INPUTS[era], SalienceInputs.BIGRAM_INPUTS, migrated);
    addImpliedWeights(file, signalNames(file), migrated);
    return migrated.build();
  }

  static List<String> signalNames(ModelFile file) {
    return file.format() == 1
        ? List.of(SIGNALS_OF_FORMAT_1.split("\\s+"))
        : file.strings(GroundedModel.SIGNALS);
  }

  private static void addImpliedWeights(
      ModelFile file, List<String> had, ModelFile.Builder migrated) {
    List<String> signals =
        Stream.concat(had.stream(), IMPLIED_WEIGHTS.keySet().stream().sorted()).distinct().toList();
    migrated.strings(GroundedModel.SIGNALS, signals);
    int[] known = signals.stream().mapToInt(had::indexOf).toArray();
    float[] added = new float[known.length];
    IMPLIED_WEIGHTS.forEach((signal, weight) -> added[signals.indexOf(signal)] = weight);
    SoftsignNetwork.read(file, Scoring.OVERALL, had.size())
        .withInputs(known)
        .plus(added)
        .write(migrated, Scoring.OVERALL);
    for (Aspect aspect : Aspect.values()) {
      SoftsignNetwork.read(file, aspect.label(), had.size())
          .withInputs(known)
          .write(migrated, aspect.label());
    }
  }

  /** Gives a network the inputs from {@code had} to before {@code has}, with no weight. */
  private static void widen(
      ModelFile file, String name, int had, int has, ModelFile.Builder migrated) {
    SoftsignNetwork net = SoftsignNetwork.read(file, name);
    int added = has - had;
    net.withInputs(
            IntStream.range(0, Math.max(had, net.layer().inputs()) + added)
                .map(i -> i < had ? i : i < has ? -1 : i - added)
                .toArray())
        .write(migrated, name);
  }
}
