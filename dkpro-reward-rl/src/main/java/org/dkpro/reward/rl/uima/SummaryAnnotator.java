package org.dkpro.reward.rl.uima;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.uima.UimaContext;
import org.apache.uima.cas.Type;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.Method;
import org.dkpro.reward.rl.extabs.ExtAbsModel;
import org.dkpro.reward.rl.internal.Lengths;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.type.SummarySentence;
import org.dkpro.reward.uima.JudgingAnnotatorBase;
import org.dkpro.reward.uima.RewardAnnotator;
import org.dkpro.reward.uima.internal.Passage;
import org.dkpro.reward.uima.internal.Sentences;
import org.dkpro.reward.uima.internal.SummaryViews;
import org.dkpro.reward.uima.internal.SummaryViews.Role;
import org.jspecify.annotations.Nullable;

/**
 * Summarises a document, all the SourceDocuments of a CAS together, or each section. A summary
 * becomes a candidate view, ready for RewardAnnotator and SummaryEvaluator, and a SummarySentence
 * marks each sentence that it took. A text with no sentence, or a section with none that fits, gets
 * a warning in the log and no summary. What is not set has the command line's default, and gives
 * the same summary.
 */
@ResourceMetaData(name = "DKPro Reward Summary Annotator")
@TypeCapability(outputs = {Summary._TypeName, SummarySentence._TypeName, Sentence._TypeName})
public class SummaryAnnotator extends JudgingAnnotatorBase {
  /** How summaries are written, by the command line's name for it. The default is neural-td. */
  public static final String PARAM_METHOD = "method";

  @ConfigurationParameter(name = PARAM_METHOD, mandatory = false)
  private @Nullable String method;

  /** The reward that guides the method: a shipped reward's name, a model file or a class name. */
  public static final String PARAM_REWARD = RewardAnnotator.PARAM_REWARD;

  @ConfigurationParameter(name = PARAM_REWARD, mandatory = false)
  private @Nullable String reward;

  /** A claim checker in place of the reward's own, for a summariser that judges new sentences. */
  public static final String PARAM_CHECKER = RewardAnnotator.PARAM_CHECKER;

  @ConfigurationParameter(name = PARAM_CHECKER, mandatory = false)
  private @Nullable String checker;

  /** A question or topic that summaries are to focus on, for each CAS that has no Query. */
  public static final String PARAM_QUERY = RewardAnnotator.PARAM_QUERY;

  @ConfigurationParameter(name = PARAM_QUERY, mandatory = false)
  private @Nullable String query;

  /**
   * The most words in a summary. With no length set, the reward decides, up to 100 words or, for a
   * long document, 300.
   */
  public static final String PARAM_WORDS = "words";

  @ConfigurationParameter(name = PARAM_WORDS, mandatory = false)
  private @Nullable Integer words;

  /** The number of sentences in a summary. */
  public static final String PARAM_SENTENCES = "sentences";

  @ConfigurationParameter(name = PARAM_SENTENCES, mandatory = false)
  private @Nullable Integer sentences;

  /** The largest share of the text's words in a summary, above 0 and up to 1. */
  public static final String PARAM_RATIO = "ratio";

  @ConfigurationParameter(name = PARAM_RATIO, mandatory = false)
  private @Nullable Double ratio;

  /** The seed of every random choice. */
  public static final String PARAM_SEED = "seed";

  @ConfigurationParameter(name = PARAM_SEED, mandatory = false)
  private @Nullable Integer seed;

  /** What a TD agent adds to the reward for each of the first three sentences that it takes. */
  public static final String PARAM_LEAD_BONUS = "leadBonus";

  @ConfigurationParameter(name = PARAM_LEAD_BONUS, mandatory = false)
  private @Nullable Double leadBonus;

  /** How many summaries a TD agent tries for each document. */
  public static final String PARAM_EPISODES = "episodes";

  @ConfigurationParameter(name = PARAM_EPISODES, mandatory = false)
  private @Nullable Integer episodes;

  /** Whether NeuralTD runs with the state and settings of its authors. */
  public static final String PARAM_PAPER_SETTINGS = "paperSettings";

  @ConfigurationParameter(name = PARAM_PAPER_SETTINGS, defaultValue = "false")
  private boolean paperSettings;

  /** How many summaries the method llm asks for. The default is 4. */
  public static final String PARAM_CANDIDATES = "candidates";

  @ConfigurationParameter(name = PARAM_CANDIDATES, mandatory = false)
  private @Nullable Integer candidates;

  /** A model file for the methods ext-abs and extractor, in place of the shipped one. */
  public static final String PARAM_EXT_ABS_MODEL = "extAbsModel";

  @ConfigurationParameter(name = PARAM_EXT_ABS_MODEL, mandatory = false)
  private @Nullable String extAbsModel;

  /** The full name of an annotation type, to write a summary of each annotation of that type. */
  public static final String PARAM_SECTION_TYPE = "sectionType";

  @ConfigurationParameter(name = PARAM_SECTION_TYPE, mandatory = false)
  private @Nullable String sectionType;

  /**
   * The system name of the summaries, by default the method's. The engine replaces what was written
   * under this name before, so give two engines of one method different names.
   */
  public static final String PARAM_SYSTEM = "system";

  @ConfigurationParameter(name = PARAM_SYSTEM, mandatory = false)
  private @Nullable String system;

  private record Written(Passage passage, SummaryResult result) {}

  private DkproReward summarizer;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    DkproReward.Builder builder =
        DkproReward.builder().encoders(encoders()).paperSettings(paperSettings);
    Lengths.of(words, sentences, ratio, "the parameters words, sentences and ratio")
        .ifPresent(builder::length);
    Optional.ofNullable(method).map(Method::of).ifPresent(builder::method);
    Optional.ofNullable(reward).ifPresent(builder::reward);
    Optional.ofNullable(checker).ifPresent(builder::checker);
    Optional.ofNullable(seed).ifPresent(builder::seed);
    Optional.ofNullable(languageModel()).ifPresent(builder::languageModel);
    Optional.ofNullable(candidates).ifPresent(builder::candidates);
    Optional.ofNullable(leadBonus).ifPresent(builder::leadBonus);
    Optional.ofNullable(episodes).ifPresent(builder::episodes);
    Optional.ofNullable(extAbsModel)
        .map(ModelFile::load)
        .map(ExtAbsModel::of)
        .ifPresent(builder::extAbsModel);
    configure(builder);
    summarizer = builder.build();
  }

  /** Lets a subclass set what no parameter can, such as a summariser of its own. */
  protected void configure(DkproReward.Builder builder) {}

  @Override
  public void process(JCas document) {
    Passage whole = Passage.of(document).withDefaultQuery(query);
    List<Written> written = new ArrayList<>();
    for (Span scope :
        sectionType == null ? List.of(whole.scope()) : sections(document, sectionType)) {
      Passage passage = whole.section(scope);
      if (passage.text().size() == 0) {
        getLogger().warn("Document '{}' has no sentence, so it is not summarised", passage.id());
      } else if (sectionType != null
          && words != null
          && !hasSentenceWithin(words, passage.text())) {
        getLogger()
            .warn(
                "No sentence of '{}' fits in {} words, so it is not summarised",
                passage.id(),
                words);
      } else {
        written.add(summarize(passage));
      }
    }
    if (!written.isEmpty()) {
      String name = Objects.requireNonNullElse(system, written.get(0).result().system());
      SummaryViews.removeGenerated(document, name);
      for (Written one : written) {
        SummaryViews.add(one.passage(), name, one.result().summary(), one.result().origins());
        one.result()
            .judgement()
            .warnings()
            .forEach(warning -> getLogger().warn("Document '{}': {}", one.passage().id(), warning));
      }
    }
  }

  private Written summarize(Passage passage) {
    List<Summary> references = SummaryViews.select(passage, Role.REFERENCE);
    String id = passage.id();
    try {
      var result = summarizer.summarize(id, passage.text(), SummaryViews.texts(references));
      return new Written(passage, result.summaries().get(0));
    } catch (RewardException e) {
      throw id.isEmpty() ? e : new RewardException(id + ": " + e.getMessage(), e);
    }
  }

  private List<Span> sections(JCas document, String typeName) {
    Type type = document.getTypeSystem().getType(typeName);
    if (type == null
        || !document.getTypeSystem().subsumes(document.getCas().getAnnotationType(), type)) {
      throw new RewardException(
          "the section type '" + typeName + "' is not the full name of an annotation type");
    }
    List<Span> sections =
        document.<Annotation>select(type).map(Sentences::span).distinct().toList();
    if (sections.isEmpty()) {
      String id = Passage.of(document).id();
      getLogger().warn("Document '{}' has no {}, so it is not summarised", id, type.getShortName());
    }
    return sections;
  }

  private static boolean hasSentenceWithin(int words, SegmentedText text) {
    return Arrays.stream(text.prose()).anyMatch(i -> text.words(i) <= words);
  }
}
