package org.dkpro.reward.uima;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.scoring.internal.Scorer;
import org.dkpro.reward.type.AspectScore;
import org.dkpro.reward.type.Claim;
import org.dkpro.reward.type.OmittedSentence;
import org.dkpro.reward.type.RewardScore;
import org.dkpro.reward.type.ScoreContribution;
import org.dkpro.reward.type.SimRedMatrices;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.type.SupportingSentence;
import org.dkpro.reward.type.UnsupportedMention;
import org.dkpro.reward.uima.internal.Passage;
import org.dkpro.reward.uima.internal.ScoreWriter;
import org.dkpro.reward.uima.internal.SummaryViews;
import org.dkpro.reward.uima.internal.SummaryViews.Role;
import org.jspecify.annotations.Nullable;

/**
 * Judges each candidate summary against the text that it covers, with no reference. It adds the
 * score, and whatever aspects, evidence and SimRed matrices the reward gives. The summary of a text
 * with no sentence gets a warning in the log and no score.
 */
@ResourceMetaData(name = "DKPro Reward Annotator")
@TypeCapability(
    inputs = Summary._TypeName,
    outputs = {
      RewardScore._TypeName,
      AspectScore._TypeName,
      ScoreContribution._TypeName,
      SimRedMatrices._TypeName,
      Claim._TypeName,
      SupportingSentence._TypeName,
      UnsupportedMention._TypeName,
      OmittedSentence._TypeName,
      Sentence._TypeName
    })
public class RewardAnnotator extends JudgingAnnotatorBase {
  /**
   * One reward or several, each a shipped reward's name, a model file, a classpath: location or a
   * class name.
   */
  public static final String PARAM_REWARD = "reward";

  @ConfigurationParameter(name = PARAM_REWARD, defaultValue = Rewards.DEFAULT)
  private String[] rewardNames;

  /**
   * A claim checker in place of the grounded rewards' own: an entailment model's hub name or
   * folder, llm, or a class name.
   */
  public static final String PARAM_CHECKER = "checker";

  @ConfigurationParameter(name = PARAM_CHECKER, mandatory = false)
  private @Nullable String checker;

  /** A question or topic that summaries are to focus on, for each CAS that has no Query. */
  public static final String PARAM_QUERY = "query";

  @ConfigurationParameter(name = PARAM_QUERY, mandatory = false)
  private @Nullable String query;

  /** Views of your own that each hold a summary of the document. Each is scored under its name. */
  public static final String PARAM_SUMMARY_VIEW = "summaryView";

  @ConfigurationParameter(name = PARAM_SUMMARY_VIEW, mandatory = false)
  private @Nullable List<String> summaryViews;

  /** Whether to add SimRed's two matrices, where the reward gives them. */
  public static final String PARAM_WRITE_MATRICES = "writeMatrices";

  @ConfigurationParameter(name = PARAM_WRITE_MATRICES, defaultValue = "true")
  private boolean writeMatrices;

  /**
   * Whether to keep only the best candidate of each text, by the first reward, and remove the
   * others.
   */
  public static final String PARAM_BEST = "best";

  @ConfigurationParameter(name = PARAM_BEST, defaultValue = "false")
  private boolean best;

  private List<Scorer> scorers;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    scorers =
        Arrays.stream(rewardNames)
            .map(
                name ->
                    new Scorer(
                        Rewards.load(name, checker, languageModel(), encoders()),
                        Metrics.of(List.of())))
            .toList();
  }

  @Override
  public void process(JCas document) {
    Passage whole = Passage.of(document).withDefaultQuery(query);
    List<String> views = new ArrayList<>();
    document.getCas().getViewIterator().forEachRemaining(view -> views.add(view.getViewName()));
    for (String name : Objects.requireNonNullElse(summaryViews, List.<String>of())) {
      if (views.contains(name)) {
        SummaryViews.adopt(document, name);
      } else {
        getLogger()
            .warn(
                "Document '{}' has no view '{}' to score. Its views are {}",
                whole.id(),
                name,
                views);
      }
    }
    if (summaryViews == null && SummaryViews.select(document, Role.CANDIDATE).isEmpty()) {
      getLogger()
          .warn(
              "Document '{}' has no summary to score: add one with Summaries.addCandidate, or name its view in the parameter summaryView. Its views are {}",
              whole.id(),
              views);
    }
    SummaryViews.segment(whole);
    scorers.forEach(scorer -> ScoreWriter.remove(document, scorer.reward().name()));
    SummaryViews.byScope(document, Role.CANDIDATE)
        .forEach((scope, summaries) -> judge(whole.section(scope), summaries));
  }

  private void judge(Passage passage, List<Summary> summaries) {
    if (passage.text().size() == 0) {
      getLogger()
          .warn("Document '{}' has no sentence, so its summaries are not scored", passage.id());
      return;
    }
    List<Scorer.Entry> given =
        summaries.stream()
            .map(
                each ->
                    new Scorer.Entry(each.getViewName(), Passage.of(Summaries.view(each)).text()))
            .toList();
    List<String> references = SummaryViews.texts(SummaryViews.select(passage, Role.REFERENCE));
    List<DocumentResult> results = new ArrayList<>();
    for (Scorer scorer : scorers) {
      Judge judge = scorer.prepare(passage.text().withReferences(references));
      results.add(scorer.score(passage.id(), judge, given, references));
    }
    results.forEach(result -> write(passage, summaries, result));
    if (best) {
      String kept = results.get(0).best().system();
      SummaryViews.remove(
          passage.view(),
          summaries.stream().filter(each -> !each.getViewName().equals(kept)).toList());
    }
  }

  private void write(Passage passage, List<Summary> summaries, DocumentResult result) {
    for (int i = 0; i < summaries.size(); i++) {
      SummaryResult judged = result.summaries().get(i);
      ScoreWriter scores = new ScoreWriter(passage, summaries.get(i), result.reward());
      scores.judgement(judged, result.signature());
      if (writeMatrices) {
        judged.judgement().similarities().ifPresent(scores::matrices);
      }
    }
  }
}
