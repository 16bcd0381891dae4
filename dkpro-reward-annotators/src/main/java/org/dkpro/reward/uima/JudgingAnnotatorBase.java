package org.dkpro.reward.uima;

import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.dkpro.reward.llm.LanguageModel;
import org.dkpro.reward.llm.internal.LlmSettings;
import org.jspecify.annotations.Nullable;

/** An engine that judges claims, and so may ask a language model on an OpenAI-compatible server. */
public abstract class JudgingAnnotatorBase extends EncodingAnnotatorBase {
  /**
   * The server's address, for the checker or method llm. Its key is read from DKPRO_REWARD_LLM_KEY.
   */
  public static final String PARAM_LLM_URL = "llmUrl";

  @ConfigurationParameter(name = PARAM_LLM_URL, mandatory = false)
  private @Nullable String llmUrl;

  /** The model's name on that server. */
  public static final String PARAM_LLM_MODEL = "llmModel";

  @ConfigurationParameter(name = PARAM_LLM_MODEL, mandatory = false)
  private @Nullable String llmModel;

  /** The seconds that one answer may take. The default is 120. */
  public static final String PARAM_LLM_TIMEOUT = "llmTimeout";

  @ConfigurationParameter(name = PARAM_LLM_TIMEOUT, mandatory = false)
  private @Nullable Integer llmTimeout;

  /** The most words of a document that one request holds. The default is 2,000. */
  public static final String PARAM_LLM_CONTEXT = "llmContext";

  @ConfigurationParameter(name = PARAM_LLM_CONTEXT, mandatory = false)
  private @Nullable Integer llmContext;

  /** Returns the model that the parameters name, or null if they name none. */
  protected final @Nullable LanguageModel languageModel() {
    return LlmSettings.of(llmUrl, llmModel, llmTimeout, llmContext);
  }
}
