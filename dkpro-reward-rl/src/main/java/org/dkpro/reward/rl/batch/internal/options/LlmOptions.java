package org.dkpro.reward.rl.batch.internal.options;

import java.util.Optional;
import org.dkpro.reward.llm.LanguageModel;
import org.dkpro.reward.llm.internal.LlmSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that name a language model. */
public final class LlmOptions {
  @Option(
      names = "--llm-url",
      paramLabel = "URL",
      description =
          "For --method llm and --checker llm: an OpenAI-compatible server, such as http://localhost:11434/v1. Any key is read from "
              + LanguageModel.KEY_VARIABLE
              + ".")
  private @Nullable String url;

  @Option(
      names = "--llm-model",
      paramLabel = "NAME",
      description = "The model's name on that server.")
  private @Nullable String model;

  @Option(
      names = "--llm-timeout",
      paramLabel = "SECONDS",
      converter = FlagParser.Positive.class,
      description = "How long one answer may take (default: 120).")
  private @Nullable Integer timeout;

  @Option(
      names = "--llm-context",
      paramLabel = "WORDS",
      converter = FlagParser.Positive.class,
      description = "The most words of a document that the model reads at once (default: 2000).")
  private @Nullable Integer context;

  public Optional<LanguageModel> model() {
    return Optional.ofNullable(LlmSettings.of(url, model, timeout, context));
  }
}
