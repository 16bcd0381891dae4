package org.dkpro.reward.reward.grounded.internal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.StemStatistics;
import org.dkpro.reward.analysis.internal.WordOrderModel;
import org.dkpro.reward.claim.internal.entailment.EntailmentChecker;
import org.dkpro.reward.claim.internal.entailment.Gate;
import org.dkpro.reward.claim.internal.entailment.TrainedChecker;
import org.dkpro.reward.claim.internal.lexical.Grounding;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.jspecify.annotations.Nullable;

/** All the trained parts of a grounded reward, and their layout in a model file. */
public record GroundedModel(
    Settings settings,
    StemStatistics vocabulary,
    WordOrderModel order,
    SalienceModel salience,
    SoftsignNetwork support,
    Scoring scoring) {

  /** The kind of its model files. */
  public static final String KIND = "grounded";

  /** The entry that names the inputs of the heads, in order. */
  static final String SIGNALS = "signals";

  private static final String RANKER = "cross-encoder/ms-marco-MiniLM-L6-v2";
  private static final String RANKER_REVISION = "233902d25c440f23af6f7d6e94d2946bac0bee0a";

  /**
   * The encoder that a grounded reward reads with, if any. One that has an encoder checks claims
   * with this release's checker, which no weight depends on, whatever model its file names.
   *
   * @param checker which of the shipped checkers; null for the default
   * @param english the gate that was fitted for English, if one was
   * @param multilingual the same for all other languages
   */
  @JsonIgnoreProperties("entailment")
  public record Settings(
      @Nullable EncoderSpec encoder,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String checker,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Gate english,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Gate multilingual) {
    public Settings {
      if (checker != null
          && !List.of(TrainedChecker.LARGE, TrainedChecker.BASE).contains(checker)) {
        throw new IllegalArgumentException("a model's checker is large or base, not " + checker);
      }
    }

    public static Settings of(@Nullable EncoderSpec encoder) {
      return new Settings(encoder, null, null, null);
    }

    /** A gate for English is of one checker, and so is dropped. */
    public Settings withChecker(String name) {
      return name.equals(checkerName()) ? this : new Settings(encoder, name, null, multilingual);
    }

    public Settings withGate(boolean inEnglish, Gate gate) {
      return new Settings(
          encoder, checker, inEnglish ? gate : english, inEnglish ? multilingual : gate);
    }

    private String checkerName() {
      return Objects.requireNonNullElse(checker, TrainedChecker.LARGE);
    }

    public SentenceAnalyzer analyzer(
        StemStatistics vocabulary, WordOrderModel order, Encoders encoders) {
      return encoder == null
          ? new SentenceAnalyzer(vocabulary, order, null, null, null)
          : new SentenceAnalyzer(
              vocabulary,
              order,
              encoders.get(encoder),
              encoders.get(EncoderSpec.MULTILINGUAL_MINILM),
              encoders.ranker(RANKER, RANKER_REVISION));
    }

    public @Nullable EntailmentChecker open(Encoders encoders) {
      if (encoder == null) {
        return null;
      }
      EntailmentChecker own =
          TrainedChecker.shipped(checkerName()).checker(encoders.get(encoder), encoders);
      own = english == null ? own : own.withGate(true, english);
      return multilingual == null ? own : own.withGate(false, multilingual);
    }
  }

  /** Returns a shipped reward's file. {@code grounded-nli} is another name of {@code grounded}. */
  public static ModelFile shipped(String name) {
    return name.equals("grounded-nli")
        ? ModelFile.shipped("grounded").toBuilder().name(name).build()
        : ModelFile.shipped(name);
  }

  /** Returns the file of a shipped reward, or else reads one. */
  public static ModelFile load(String nameOrFile) {
    return List.of("grounded", "grounded-nli", "grounded-fast").contains(nameOrFile)
        ? shipped(nameOrFile)
        : ModelFile.read(Path.of(nameOrFile));
  }

  public static GroundedModel read(ModelFile stored) {
    ModelFile file = current(stored);
    return new GroundedModel(
        file.settings(Settings.class),
        StemStatistics.read(file),
        WordOrderModel.read(file),
        SalienceModel.read(file),
        SoftsignNetwork.read(file, "support", Grounding.Input.values().length),
        Scoring.read(file, signals(file)));
  }

  /** Returns the signals that a file names, in its order. Migration may add others. */
  public static List<Signal> signals(ModelFile stored) {
    return GroundedMigration.signalNames(stored).stream()
        .map(
            name ->
                Labels.find(Signal.class, name)
                    .orElseThrow(
                        () ->
                            new RewardException(
                                "%s weighs the signal \"%s\", which this version lacks: update DKPro Reward"
                                    .formatted(stored, name))))
        .toList();
  }

  /** Returns a grounded model in the current format. */
  public static ModelFile current(ModelFile file) {
    if (!file.kind().equals(KIND)) {
      throw new RewardException(
          file + " is of kind \"" + file.kind() + "\", not a grounded reward");
    }
    return GroundedMigration.migrated(file);
  }

  /** Returns the part of the reward that measures signals. */
  public FeatureExtractor extractor(Encoders encoders) {
    return new FeatureExtractor(settings.analyzer(vocabulary, order, encoders), salience, support);
  }

  public ModelFile.Builder toFile() {
    ModelFile.Builder file = ModelFile.builder(KIND, settings);
    vocabulary.write(file);
    order.write(file);
    salience.write(file);
    support.write(file, "support");
    file.strings(SIGNALS, Arrays.stream(Signal.values()).map(Signal::label).toList());
    scoring.write(file);
    return file;
  }
}
