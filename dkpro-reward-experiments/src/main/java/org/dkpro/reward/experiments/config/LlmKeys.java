package org.dkpro.reward.experiments.config;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import org.dkpro.reward.llm.LanguageModel;
import org.dkpro.reward.llm.internal.LlmSettings;
import org.jspecify.annotations.Nullable;

/** Which language model the method or checker {@code llm} asks. */
record LlmKeys(
    @JsonPropertyDescription(
            "For llm: an OpenAI-compatible server. Any key is read from "
                + LanguageModel.KEY_VARIABLE
                + ".")
        @Nullable String llmUrl,
    @JsonPropertyDescription("For llm: the model's name on that server.") @Nullable String llmModel,
    @JsonPropertyDescription("For llm: the seconds that one answer may take. Default: 120.")
        @Nullable Integer llmTimeout,
    @JsonPropertyDescription("For llm: the most words of a document in one request. Default: 2000.")
        @Nullable Integer llmContext) {

  @Nullable LanguageModel model() {
    return LlmSettings.of(llmUrl, llmModel, llmTimeout, llmContext);
  }
}
