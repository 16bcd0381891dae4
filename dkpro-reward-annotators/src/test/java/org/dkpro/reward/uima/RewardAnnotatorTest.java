package org.dkpro.reward.uima;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.dkpro.reward.uima.Pipelines.ARTICLE;
import static org.dkpro.reward.uima.Pipelines.covered;
import static org.dkpro.reward.uima.Pipelines.document;
import static org.dkpro.reward.uima.Pipelines.run;

import java.util.List;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.type.AspectScore;
import org.dkpro.reward.type.Claim;
import org.dkpro.reward.type.RewardScore;
import org.dkpro.reward.type.SentenceEmbedding;
import org.dkpro.reward.type.SimRedMatrices;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.type.SupportingSentence;
import org.dkpro.reward.type.UnsupportedMention;
import org.junit.jupiter.api.Test;

class RewardAnnotatorTest {
  private static final String SUMMARY = "Islanders plan to buy the boat themselves. It may stop.";

  @Test
  void scoresCandidatesAsTheRewardDoesAndReplacesItsScores() throws Exception {
    JCas cas = document(ARTICLE);
    Summaries.addReference(cas, "The ferry will stop.");
    Summary summary = Summaries.addCandidate(cas, "mine", SUMMARY);

    simred(cas);
    simred(cas);

    RewardScore score = cas.select(RewardScore.class).single();
    assertThat(score.getViewName()).isEqualTo(summary.getViewName());
    assertThat(score.getSystem()).isEqualTo("mine");
    assertThat(score.getReward()).isEqualTo("simred");
    assertThat(score.getValue()).isEqualTo(expected(ARTICLE, SUMMARY));
    SimRedMatrices matrices = cas.select(SimRedMatrices.class).single();
    assertThat(matrices.getSummarySentences()).isEqualTo(2);
    assertThat(matrices.getDocumentSentences()).isEqualTo(4);
    float[] similarity = matrices.getSimilarity().toArray();
    assertThat(similarity).hasSize(8);
    assertThat(similarity[2]).isCloseTo(1, within(1e-5f));
    assertThat(similarity[4 + 2]).isLessThan(0.9f);
    assertThat(matrices.getRedundancy().size()).isEqualTo(4);
  }

  @Test
  void needsNoParametersAndLinksItsEvidenceIntoASection() throws Exception {
    JCas cas = document("Other news comes first.\n\n" + ARTICLE);
    String lost = "Its owner lost 40,000 pounds last year.";
    String wrong = "Islanders 🌊 plan to buy 75 boats from Henrik Dahl.";
    Summary summary = Summaries.addCandidate(cas, "mine", lost + " " + wrong + " " + lost);
    summary.setBegin(cas.getDocumentText().indexOf(ARTICLE));

    run(cas, RewardAnnotator.class);
    run(
        cas,
        RewardAnnotator.class,
        RewardAnnotator.PARAM_REWARD,
        new String[] {"grounded", "simred"});

    assertThat(cas.select(RewardScore.class).map(RewardScore::getReward))
        .containsExactly("grounded", "simred");
    assertThat(cas.select(AspectScore.class).map(AspectScore::getAspect))
        .containsExactly("faithfulness", "relevance", "concision", "fluency", "coherence");
    JCas view = Summaries.view(summary);
    List<Claim> claims = view.select(Claim.class).asList();
    assertThat(claims).extracting(Claim::getSupported).containsExactly(true, false, true);
    assertThat(claims.get(0).getSources(0).getCoveredText()).isEqualTo(lost);
    assertThat(claims.get(2).getRepeats(0)).isSameAs(claims.get(0));
    assertThat(covered(view, UnsupportedMention.class)).anyMatch(words -> words.contains("75"));
    assertThat(cas.select(SupportingSentence.class).count())
        .isEqualTo(claims.stream().mapToInt(claim -> claim.getSources().size()).sum());
  }

  @Test
  void judgesTheSummaryOfASectionAgainstThatSection() throws Exception {
    JCas cas = document(ARTICLE);
    int begin = ARTICLE.indexOf("Islanders");
    Summaries.addCandidate(cas, "mine", SUMMARY).setBegin(begin);

    simred(cas);

    RewardScore score = cas.select(RewardScore.class).single();
    assertThat(score.getBegin()).isEqualTo(begin);
    assertThat(score.getValue()).isEqualTo(expected(ARTICLE.substring(begin), SUMMARY));
  }

  @Test
  void theDefaultRewardTakesTheDefaultEmbeddersVectors() throws Exception {
    JCas cas = document(ARTICLE);
    Summaries.addCandidate(cas, "mine", SUMMARY);
    run(cas, SentenceEmbedder.class);
    var embeddings = cas.select(SentenceEmbedding.class).asList();
    embeddings.get(0).setVector(embeddings.get(2).getVector());

    run(cas, RewardAnnotator.class);

    assertThat(firstSimilarity(cas)).isCloseTo(1, within(1e-5f));
  }

  @Test
  void takesVectorsFromTheCasOnlyIfTheirEncoderMatches() throws Exception {
    JCas cas = document(ARTICLE);
    Summaries.addCandidate(cas, "mine", SUMMARY);
    run(
        cas,
        SentenceEmbedder.class,
        SentenceEmbedder.PARAM_MODEL_LOCATION,
        EncoderSpec.MINILM.model());
    var embeddings = cas.select(SentenceEmbedding.class).asList();
    embeddings.get(0).setVector(embeddings.get(2).getVector());

    simred(cas);
    assertThat(firstSimilarity(cas)).isCloseTo(1, within(1e-5f));

    embeddings.forEach(embedding -> embedding.setEncoder("another"));
    simred(cas);
    assertThat(firstSimilarity(cas)).isLessThan(0.9f);
  }

  @Test
  void scoresAnEmptySummaryAndPassesOverAnEmptyDocument() throws Exception {
    JCas full = document(ARTICLE);
    Summaries.addCandidate(full, "silent", "");
    simred(full);
    assertThat(full.select(RewardScore.class).single().getValue()).isFinite();

    for (JCas empty : new JCas[] {JCasFactory.createJCas(), document(""), document(" \n")}) {
      Summaries.addCandidate(empty, "mine", SUMMARY);
      run(empty, Segmenter.class);
      run(empty, SentenceEmbedder.class);
      run(empty, SummaryEvaluator.class);
      simred(empty);
      assertThat(empty.select(RewardScore.class).asList()).isEmpty();
    }
  }

  @Test
  void namesAnUnknownRewardAndAMissingView() throws Exception {
    JCas cas = document(ARTICLE);
    assertThatThrownBy(() -> run(cas, RewardAnnotator.class, RewardAnnotator.PARAM_REWARD, "simrd"))
        .hasStackTraceContaining("simrd")
        .hasStackTraceContaining("simred");

    Summaries.addCandidate(cas, "mine", SUMMARY).setViewName("gone");
    assertThatThrownBy(() -> simred(cas)).hasStackTraceContaining("names the view 'gone'");
  }

  @Test
  void givesTheRougeRewardTheReferencesInTheCas() throws Exception {
    JCas cas = document(ARTICLE);
    Summaries.addReference(cas, "The ferry will stop.");
    Summaries.addCandidate(cas, "mine", "The ferry sails.");

    run(cas, RewardAnnotator.class, RewardAnnotator.PARAM_REWARD, "rouge-recall");

    assertThat(cas.select(RewardScore.class).single().getValue())
        .isCloseTo(2 / 4f + 1 / 3f, within(1e-6f));
  }

  private static void simred(JCas cas) throws Exception {
    run(cas, RewardAnnotator.class, RewardAnnotator.PARAM_REWARD, "simred");
  }

  private static float firstSimilarity(JCas cas) {
    return cas.select(SimRedMatrices.class).single().getSimilarity().get(0);
  }

  private static float expected(String document, String summary) {
    try (Encoders encoders = Encoders.open()) {
      var judge = Rewards.load("simred", encoders).prepare(SegmentedText.of(document));
      return (float) judge.judge(SegmentedText.of(summary)).value();
    }
  }

  @Test
  void scoresViewsOfTheUsersOwnAndLeavesTheirAnnotations() throws Exception {
    JCas cas = document(ARTICLE);
    cas.createView("good").setDocumentText(SUMMARY);
    JCas poor = cas.createView("poor");
    poor.setDocumentText("Bananas are yellow.");
    new Annotation(poor, 0, 7).addToIndexes();

    for (int i = 0; i < 2; i++) {
      run(
          cas,
          RewardAnnotator.class,
          RewardAnnotator.PARAM_REWARD,
          "classpath:/org/dkpro/reward/models/simred.zip",
          RewardAnnotator.PARAM_SUMMARY_VIEW,
          new String[] {"poor", "good"},
          RewardAnnotator.PARAM_BEST,
          true);
    }

    RewardScore score = cas.select(RewardScore.class).single();
    assertThat(score.getViewName()).isEqualTo("good");
    assertThat(score.getValue()).isEqualTo(expected(ARTICLE, SUMMARY));
    assertThat(Pipelines.covered(poor, Annotation.class)).contains("Bananas");
  }

  @Test
  void noAnnotationLiesOutsideTheSentences() throws Exception {
    JCas cas = document("\n" + ARTICLE + "\u00a0\r\n");
    Summaries.addReference(cas, "The ferry will stop.");
    Summaries.addCandidate(cas, "mine", SUMMARY + "\n");
    run(
        cas,
        RewardAnnotator.class,
        RewardAnnotator.PARAM_REWARD,
        new String[] {"grounded-fast", "simred"});
    run(cas, SummaryEvaluator.class);

    assertThat(cas.select(RewardScore.class).map(Annotation::getCoveredText))
        .containsExactly(ARTICLE, ARTICLE);
    assertThat(
            cas.select(Annotation.class)
                .filter(found -> !found.equals(cas.getDocumentAnnotationFs())))
        .allMatch(found -> found.getBegin() >= 1 && found.getEnd() <= 1 + ARTICLE.length());
  }
}
