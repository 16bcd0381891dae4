package org.dkpro.reward.rl.batch.internal.options;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Method;
import org.dkpro.reward.rl.extabs.ExtAbsModel;
import org.dkpro.reward.rl.internal.Lengths;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that say how summaries are written. */
public final class SummaryOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      completionCandidates = MethodNames.class,
      description = "${COMPLETION-CANDIDATES} (default: neural-td).")
  private @Nullable Method method;

  @Option(
      names = "--words",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description =
          "At most N words. With no length given the reward decides, up to 100 words or, for a long document, 300.")
  private @Nullable Integer words;

  @Option(
      names = "--sentences",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "N sentences.")
  private @Nullable Integer sentences;

  @Option(
      names = "--ratio",
      paramLabel = "SHARE",
      description = "At most this share of the document's words, such as 20%% or 0.2.")
  private Length.@Nullable Ratio ratio;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same summary.")
  private @Nullable Long seed;

  @Option(
      names = "--episodes",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "How many sampled summaries the agent learns from, for each document.")
  private @Nullable Integer episodes;

  @Option(
      names = "--lead-bonus",
      paramLabel = "X",
      description = "Extra reward for the opening sentences (the paper's is 0.5).")
  private @Nullable Double leadBonus;

  @Option(
      names = "--paper-settings",
      description = "Give the agent the state and settings of Böhm et al. (2019).")
  private boolean paperSettings;

  @Option(
      names = "--ext-abs-model",
      paramLabel = "FILE",
      description = "For ext-abs and extractor: a model that train-ext-abs wrote.")
  private @Nullable Path extAbsModel;

  @Option(
      names = "--candidates",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "For llm: how many summaries to choose from (default: 4).")
  private @Nullable Integer candidates;

  /** Sets what these flags say, and returns the builder. */
  public DkproReward.Builder applyTo(DkproReward.Builder builder) {
    if (extAbsModel != null) {
      if (method != Method.EXT_ABS && method != Method.EXTRACTOR) {
        throw new ParameterException(
            command.commandLine(), "--ext-abs-model needs --method ext-abs or --method extractor");
      }
      builder.extAbsModel(ExtAbsModel.read(extAbsModel));
    }
    try {
      Lengths.of(
              words,
              sentences,
              ratio == null ? null : ratio.share(),
              "--words, --sentences and --ratio")
          .ifPresent(builder::length);
      Optional.ofNullable(method).ifPresent(builder::method);
      Optional.ofNullable(seed).ifPresent(builder::seed);
      Optional.ofNullable(candidates).ifPresent(builder::candidates);
      Optional.ofNullable(episodes).ifPresent(builder::episodes);
      Optional.ofNullable(leadBonus).ifPresent(builder::leadBonus);
      return paperSettings ? builder.paperSettings(true) : builder;
    } catch (RewardException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }

  static final class MethodNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Labels.all(Method.class).iterator();
    }
  }
}
