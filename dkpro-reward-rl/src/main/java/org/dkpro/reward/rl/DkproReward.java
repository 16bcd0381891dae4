package org.dkpro.reward.rl;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.claim.ClaimChecker;
import org.dkpro.reward.claim.ClaimCheckers;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.internal.Bounds;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.llm.LanguageModel;
import org.dkpro.reward.llm.internal.ChatClient;
import org.dkpro.reward.llm.internal.NoLanguageModelException;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.reward.grounded.internal.GroundedReward;
import org.dkpro.reward.rl.baseline.internal.Greedy;
import org.dkpro.reward.rl.baseline.internal.Lead;
import org.dkpro.reward.rl.baseline.internal.RandomExtract;
import org.dkpro.reward.rl.extabs.ExtAbsModel;
import org.dkpro.reward.rl.llm.internal.LlmSummarizer;
import org.dkpro.reward.rl.td.internal.TdSettings;
import org.dkpro.reward.rl.td.internal.TdSummarizer;
import org.dkpro.reward.scoring.internal.Scorer;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.language.Language;
import org.jspecify.annotations.Nullable;

/**
 * Scores and writes summaries, with no CAS. Safe for use by several threads: a result depends on
 * the text and the settings alone.
 *
 * <pre>{@code
 * try (DkproReward dkpro = DkproReward.open()) {
 *   String summary = dkpro.summarize(article).summary().text();
 *   double score = dkpro.score(article, "My own summary.").judgement().value();
 * }
 * }</pre>
 *
 * <p>Bad input and missing models end in a {@link RewardException}.
 */
public final class DkproReward implements AutoCloseable {
  private final Builder settings;
  private final Encoders encoders;
  private final Reward reward;
  private final Summarizer summarizer;
  private final Scorer scorer;

  private DkproReward(Builder settings, Encoders encoders) {
    this.settings = settings;
    this.encoders = encoders;
    Reward chosen =
        settings.reward != null ? settings.reward : Rewards.load(settings.rewardName, encoders);
    reward =
        settings.checker == null
            ? chosen
            : Rewards.withChecker(chosen, settings.checker.apply(settings.llm, encoders));
    scorer = new Scorer(reward, settings.metrics.withEncoders(encoders));
    summarizer =
        settings.summarizer != null
            ? settings.summarizer
            : settings.summarizerOfMethod(encoders, reward);
  }

  /** Opens the default reward and summariser. Models are loaded when they are first needed. */
  public static DkproReward open() {
    return builder().build();
  }

  /** Returns a builder that holds the defaults. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns a builder that holds these settings. What it builds shares the reward and the encoders
   * that are loaded here, so it is cheap, and works until this instance is closed.
   */
  public Builder toBuilder() {
    Builder builder = settings.copy().reward(reward).encoders(encoders);
    if (settings.checker != null && reward instanceof GroundedReward grounded) {
      builder.checker(Objects.requireNonNull(grounded.checker()));
    }
    return builder;
  }

  /** Returns the reward that scores summaries. */
  public Reward reward() {
    return reward;
  }

  /**
   * Names all that a summary depends on: two instances of one signature write the same summaries. A
   * summariser of your own is unknown, so with one no two signatures are the same.
   */
  public String signature() {
    String method =
        settings.summarizer != null
            ? UUID.randomUUID().toString()
            : settings.method.label() + ' ' + settings.td;
    String model =
        settings.method == Method.LLM && settings.llm != null
            ? " " + settings.candidates + " of " + settings.llm.signature()
            : settings.extAbsModel != null ? ' ' + settings.extAbsModel.signature() : "";
    return method
        + model
        + ' '
        + Objects.requireNonNullElse(settings.length, Length.DEFAULT + " or more")
        + " seed "
        + settings.seed
        + ' '
        + scoreSignature();
  }

  /** Names all that the scores of a given summary depend on. */
  public String scoreSignature() {
    return reward.signature()
        + (settings.language.isEmpty() && settings.query.isEmpty()
            ? ""
            : " " + List.of(settings.language, settings.query))
        + (settings.metrics.names().isEmpty() ? "" : " " + settings.metrics);
  }

  /** Writes a summary of a document, and judges it. */
  public SummaryResult summarize(String document) {
    return summarize(DocumentRecord.of("", document, List.of(), List.of())).summaries().get(0);
  }

  /** Writes one summary of a record's documents, and sets it against the record's references. */
  public DocumentResult summarize(DocumentRecord record) {
    return summarize(record.id(), segment(record), record.references());
  }

  /** Writes one summary of a text whose sentences are known, and sets it against the references. */
  public DocumentResult summarize(String id, SegmentedText document, List<String> references) {
    Judge judge =
        scorer.prepare(
            document
                .withQuery(document.query().isEmpty() ? settings.query : document.query())
                .withReferences(references));
    Summarizer writer = settings.searches() ? new Sections(summarizer, reward) : summarizer;
    Draft draft =
        writer.summarize(
            judge,
            Objects.requireNonNullElseGet(settings.length, () -> Length.suiting(document)),
            settings.seed);
    String system = settings.summarizer != null ? "custom" : settings.method.label();
    List<String> warnings = new ArrayList<>(draft.warnings());
    if (settings.summarizer == null) {
      warnings.addAll(settings.method.limitations(judge.document()));
    }
    Scorer.Entry written = new Scorer.Entry(system, draft.text(), draft.origins(), warnings);
    return scorer.score(id, judge, List.of(written), references);
  }

  /** Judges a summary of a document. */
  public SummaryResult score(String document, String summary) {
    SummaryRecord given = new SummaryRecord("", summary, Map.of());
    return score(DocumentRecord.of("", document, List.of(), List.of(given))).summaries().get(0);
  }

  /** Judges each of a record's summaries, and sets it against the record's references. */
  public DocumentResult score(DocumentRecord record) {
    return score(record, prepare(record));
  }

  /** Does the work that all summaries of a record's text share. The judge is for one thread. */
  public Judge prepare(DocumentRecord record) {
    return scorer.prepare(segment(record));
  }

  /** As {@link #score(DocumentRecord)}, with the judge that was {@linkplain #prepare prepared}. */
  public DocumentResult score(DocumentRecord record, Judge judge) {
    List<Scorer.Entry> given =
        record.summaries().stream()
            .map(
                summary ->
                    new Scorer.Entry(summary.system(), judge.document().summary(summary.text())))
            .toList();
    return scorer.score(record.id(), judge, given, record.references());
  }

  /** Frees the encoders, unless they were given to the builder. */
  @Override
  public void close() {
    if (settings.encoders == null) {
      encoders.close();
    }
  }

  private SegmentedText segment(DocumentRecord record) {
    return record.withDefaults(settings.language, settings.query).segment();
  }

  private interface CheckerSource {
    ClaimChecker apply(@Nullable LanguageModel llm, Encoders encoders);
  }

  /** The settings of a {@link DkproReward}. Each has a default. */
  public static final class Builder {
    private String rewardName = Rewards.DEFAULT;
    private @Nullable Reward reward;
    private @Nullable CheckerSource checker;
    private @Nullable LanguageModel llm;
    private int candidates = LlmSummarizer.CANDIDATES;
    private Method method = Method.NEURAL_TD;
    private @Nullable Summarizer summarizer;
    private @Nullable Length length;
    private String language = "";
    private String query = "";
    private long seed;
    private TdSettings td = TdSettings.DEFAULT;

    private @Nullable ExtAbsModel extAbsModel;
    private Metrics metrics = Metrics.of(List.of());
    private @Nullable Encoders encoders;

    private Builder() {}

    /** Chooses the reward by anything that {@link Rewards#load} takes. */
    public Builder reward(String nameOrFile) {
      rewardName = nameOrFile;
      reward = null;
      return this;
    }

    /** Uses a reward that is already loaded, or one of your own. */
    public Builder reward(Reward loaded) {
      reward = loaded;
      return this;
    }

    /**
     * Replaces a grounded reward's claim checker by anything that {@link ClaimCheckers#load} takes.
     */
    public Builder checker(String name) {
      checker = (model, used) -> ClaimCheckers.load(name, model, used);
      return this;
    }

    /** Replaces a grounded reward's claim checker by one of your own. */
    public Builder checker(ClaimChecker own) {
      checker = (model, used) -> own;
      return this;
    }

    /**
     * Names the model that {@link Method#LLM} and the checker {@code llm} ask. There is no default.
     */
    public Builder languageModel(LanguageModel model) {
      llm = model;
      return this;
    }

    /** Sets how many summaries {@link Method#LLM} asks for, from 1 to 100. The default is 4. */
    public Builder candidates(int count) {
      Bounds.requireRange("the number of candidates", count, 1, LlmSummarizer.MOST_CANDIDATES);
      candidates = count;
      return this;
    }

    /** Chooses how summaries are written. The default is {@link Method#NEURAL_TD}. */
    public Builder method(Method chosen) {
      method = chosen;
      summarizer = null;
      return this;
    }

    /** Uses a summariser of your own in place of a method. Its system name is {@code custom}. */
    public Builder summarizer(Summarizer own) {
      summarizer = own;
      return this;
    }

    /**
     * Sets the language of documents that name none, by anything that {@link Language#of} takes. By
     * default it is detected.
     */
    public Builder language(String name) {
      language = Language.named(name).map(Language::tag).orElse("");
      return this;
    }

    /**
     * Sets a question or topic that summaries and their relevance focus on, for documents that have
     * none.
     */
    public Builder query(String focus) {
      query = focus.strip();
      return this;
    }

    /** Sets how long a summary may be. The default is {@link Length#suiting} each document. */
    public Builder length(Length allowed) {
      length = allowed;
      return this;
    }

    /** Sets the seed of every random choice. The default is 0. */
    public Builder seed(long value) {
      seed = value;
      return this;
    }

    /**
     * Has a TD agent add this to the reward for each of a document's first three sentences that it
     * takes. It sees rewards on a scale of 0 to 10, and the paper adds 0.5. The bonus is no part of
     * the reported score. The default is 0.
     */
    public Builder leadBonus(double bonus) {
      td = new TdSettings(td.paper(), td.episodes(), bonus);

      return this;
    }

    /**
     * Sets how many summaries a TD agent tries for each document. NeuralTD tries 120, or 500 if the
     * reward has no {@linkplain Judge#signals signals}; LinearTD tries 5,000.
     */
    public Builder episodes(int count) {
      td = new TdSettings(td.paper(), count, td.leadBonus());
      return this;
    }

    /** Runs NeuralTD as its authors did: a state of bigrams, and 5,000 replayed random samples. */
    public Builder paperSettings(boolean on) {
      td = new TdSettings(on, td.episodes(), td.leadBonus());
      return this;
    }

    /** Gives {@link Method#EXT_ABS} and {@link Method#EXTRACTOR} a model other than the shipped. */
    public Builder extAbsModel(ExtAbsModel model) {
      extAbsModel = model;
      return this;
    }

    /** Also sets each summary against its record's references, which it must then have. */
    public Builder metrics(Metrics wanted) {
      metrics = wanted;
      return this;
    }

    /** Shares encoders that you have opened, and will close. */
    public Builder encoders(Encoders shared) {
      encoders = shared;
      return this;
    }

    /** Loads the reward. */
    public DkproReward build() {
      Encoders used = encoders != null ? encoders : Encoders.open();
      try {
        return new DkproReward(copy(), used);
      } catch (RuntimeException e) {
        if (encoders == null) {
          used.close();
        }
        throw e;
      }
    }

    private boolean searches() {
      return summarizer == null && method.searches();
    }

    private Summarizer summarizerOfMethod(Encoders used, Reward judging) {

      return switch (method) {
        case NEURAL_TD -> TdSummarizer.neural(td);
        case LINEAR_TD -> TdSummarizer.linear(td);
        case GREEDY -> new Greedy();
        case LEAD -> new Lead();
        case RANDOM -> new RandomExtract();
        case EXT_ABS ->
            judging instanceof GroundedReward grounded && grounded.checker() != null
                ? loadExtAbs().summarizer(used, grounded.checker())
                : loadExtAbs().summarizer(used);
        case EXTRACTOR -> loadExtAbs().extractor(used);
        case LLM -> {
          if (llm == null) {
            throw new NoLanguageModelException();
          }
          yield new LlmSummarizer(
              new ChatClient(llm),
              candidates,
              new Sections(new Greedy(), judging),
              () -> Rewards.load(Rewards.DEFAULT, used));
        }
      };
    }

    private ExtAbsModel loadExtAbs() {
      if (extAbsModel == null) {
        extAbsModel = ExtAbsModel.shipped();
      }
      return extAbsModel;
    }

    private Builder copy() {
      Builder copy = new Builder();
      copy.rewardName = rewardName;
      copy.reward = reward;
      copy.checker = checker;
      copy.llm = llm;
      copy.candidates = candidates;
      copy.method = method;
      copy.summarizer = summarizer;
      copy.length = length;
      copy.language = language;
      copy.query = query;
      copy.seed = seed;
      copy.td = td;
      copy.extAbsModel = extAbsModel;

      copy.metrics = metrics;
      copy.encoders = encoders;
      return copy;
    }
  }
}
