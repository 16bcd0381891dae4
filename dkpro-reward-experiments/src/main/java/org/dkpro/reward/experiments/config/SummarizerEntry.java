package org.dkpro.reward.experiments.config;

import static java.util.Objects.requireNonNullElse;
import static org.dkpro.reward.experiments.config.Settings.ifGiven;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.nio.file.Path;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.ExperimentBuilder;
import org.dkpro.reward.experiments.config.internal.ChosenBy;
import org.dkpro.reward.experiments.config.internal.NameOrPath;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings;
import org.dkpro.reward.llm.LanguageModel;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.Method;
import org.dkpro.reward.rl.extabs.ExtAbsModel;
import org.dkpro.reward.rl.internal.Lengths;
import org.jspecify.annotations.Nullable;

/** One entry of {@code summarizers}, after its lists have been expanded. */
sealed interface SummarizerEntry {
  ExperimentBuilder addTo(ExperimentBuilder experiment, String label);

  @ChosenBy(key = "given")
  record Given(
      @JsonPropertyDescription(SystemEntry.NAME) @Nullable String name,
      @JsonPropertyDescription("A system whose summaries the records hold.") String given,
      @JsonPropertyDescription(
              "The reward that scores them: a shipped one, a model file or a class.")
          @Nullable NameOrPath reward,
      @JsonPropertyDescription(SystemEntry.CHECKER) @Nullable NameOrPath checker,
      @JsonUnwrapped LlmKeys llm)
      implements SummarizerEntry {
    @Override
    public ExperimentBuilder addTo(ExperimentBuilder experiment, String label) {
      LanguageModel model = llm.model();
      return experiment.given(
          label,
          given,
          builder -> {
            ifGiven(reward, named -> builder.reward(named.orFile()));
            ifGiven(checker, named -> builder.checker(named.orFolder()));
            ifGiven(model, builder::languageModel);
            return builder;
          });
    }
  }

  @ChosenBy(key = "method")
  record Summarizing(
      @JsonPropertyDescription(SystemEntry.NAME) @Nullable String name,
      @JsonPropertyDescription("How summaries are written.") Method method,
      @JsonPropertyDescription(
              "The reward that is sought: a shipped one, rouge, rouge-recall, a model file or a class.")
          @Nullable NameOrPath reward,
      @JsonPropertyDescription(SystemEntry.CHECKER) @Nullable NameOrPath checker,
      @JsonUnwrapped LlmKeys llm,
      @JsonPropertyDescription("For llm: how many summaries to choose from. Default: 4.")
          @Nullable Integer candidates,
      @JsonPropertyDescription("At most this many words.") @Nullable Integer words,
      @JsonPropertyDescription("This many sentences.") @Nullable Integer sentences,
      @JsonPropertyDescription("At most this share of the document's words, such as 0.2.")
          @Nullable Double ratio,
      @JsonPropertyDescription("What a TD agent gains for each of the first three sentences.")
          @Nullable Double leadBonus,
      @JsonPropertyDescription("How many summaries a TD agent tries for each document.")
          @Nullable Integer episodes,
      @JsonPropertyDescription("Runs NeuralTD as its authors did.") @Nullable Boolean paperSettings,
      @JsonPropertyDescription(
              "For ext-abs and extractor: a model file in place of the shipped one.")
          @Nullable Path model,
      @JsonPropertyDescription("For ext-abs and extractor: trains a model first.")
          @Nullable ModelTraining training)
      implements SummarizerEntry {
    record ModelTraining(
        @JsonPropertyDescription("Documents with references, to learn from.") Path data,
        @JsonPropertyDescription("Others, which choose the checkpoint. Default: some of the first.")
            @Nullable Path validation,
        @JsonPropertyDescription("The sizes and schedules that differ from the shipped model's.")
            @Nullable ExtAbsSettings settings) {}

    public Summarizing {
      if (model != null && training != null) {
        throw new RewardException("give only one of model and training");
      }
      if ((model != null || training != null)
          && method != Method.EXT_ABS
          && method != Method.EXTRACTOR) {
        throw new RewardException(
            method.label() + " takes no model: that is for ext-abs and extractor");
      }
    }

    @Override
    public ExperimentBuilder addTo(ExperimentBuilder experiment, String label) {
      // A value that is refused must be so now, while its line is known.
      configure(DkproReward.builder());
      return training == null
          ? experiment.summarizer(label, this::configure)
          : experiment.summarizer(
              label,
              this::configure,
              requireNonNullElse(training.settings(), ExtAbsSettings.DEFAULT),
              training.data(),
              training.validation());
    }

    private DkproReward.Builder configure(DkproReward.Builder builder) {
      ifGiven(reward, named -> builder.reward(named.orFile()));
      ifGiven(checker, named -> builder.checker(named.orFolder()));
      ifGiven(llm.model(), builder::languageModel);
      ifGiven(candidates, builder::candidates);
      Lengths.of(words, sentences, ratio, "words, sentences and ratio").ifPresent(builder::length);
      ifGiven(leadBonus, builder::leadBonus);
      ifGiven(episodes, builder::episodes);
      ifGiven(paperSettings, builder::paperSettings);
      ifGiven(model, file -> builder.extAbsModel(ExtAbsModel.read(file)));
      return builder.method(method);
    }
  }
}
