package org.dkpro.reward.uima;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.pipeline.SimplePipeline.runPipeline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.dkpro.reward.uima.Pipelines.ARTICLE;
import static org.dkpro.reward.uima.Pipelines.covered;
import static org.dkpro.reward.uima.Pipelines.document;
import static org.dkpro.reward.uima.Pipelines.run;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.type.SourceDocument;
import org.junit.jupiter.api.Test;

class SegmenterTest {
  @Test
  void segmentsTheDocumentAndItsSummariesOnce() throws Exception {
    JCas cas = document(ARTICLE);
    JCas summary = Summaries.view(Summaries.addCandidate(cas, "a", "It's 🌊 lost 3.5 tons. Oh."));

    run(cas, Segmenter.class);
    run(cas, Segmenter.class);

    assertThat(covered(cas, Sentence.class))
        .containsExactly(
            "The ferry ⛴️🌊 to Lunde will stop running in May.",
            "Its owner lost 40,000 pounds last year.",
            "Islanders plan to buy the boat themselves.",
            "A vote is due on Friday.");
    assertThat(covered(summary, Token.class))
        .containsExactly("It's", "🌊", "lost", "3.5", "tons", ".", "Oh", ".");
    assertThat(summary.getDocumentLanguage()).isEqualTo("en");
  }

  @Test
  void keepsTheSentencesOfAnotherSegmenter() throws Exception {
    JCas cas = document("One here. Two there.");
    new Sentence(cas, 0, 13).addToIndexes();

    run(cas, Segmenter.class);

    assertThat(covered(cas, Sentence.class)).containsExactly("One here. Two");
    assertThat(covered(cas, Token.class)).containsExactly("One", "here", ".", "Two");
  }

  @Test
  void endsSentencesAtHeadingsAndDocuments() throws Exception {
    JCas cas = document("Ferry news the boat is late buses run");
    new Heading(cas, 0, 10).addToIndexes();
    new SourceDocument(cas, 28, 37).addToIndexes();

    run(cas, Segmenter.class, Segmenter.PARAM_WRITE_TOKEN, false);

    assertThat(covered(cas, Sentence.class))
        .containsExactly("Ferry news", "the boat is late", "buses run");
    assertThat(covered(cas, Token.class)).isEmpty();
  }

  @Test
  void cutsASummaryAtTheTurnsOfItsDialogueAsTheApiDoes() throws Exception {
    String chat = "Ann: is the shop open\nBob: it shuts at six\nAnn: then I will run";
    String quoted = "Ann: Hello. Is the shop open Bob: it shuts at six";
    JCas cas = JCasFactory.createText(chat, "en");
    JCas view = Summaries.view(Summaries.addCandidate(cas, "s", quoted));
    runPipeline(cas, createEngineDescription(Segmenter.class));
    assertThat(view.select(Sentence.class).map(Sentence::getCoveredText))
        .hasSize(3)
        .containsExactlyElementsOf(SegmentedText.of(chat).summary(quoted).sentences());
  }
}
