package org.dkpro.reward.rl.uima;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.dkpro.reward.rl.uima.SummaryAnnotator.PARAM_METHOD;
import static org.dkpro.reward.rl.uima.SummaryAnnotator.PARAM_RATIO;
import static org.dkpro.reward.rl.uima.SummaryAnnotator.PARAM_SECTION_TYPE;
import static org.dkpro.reward.rl.uima.SummaryAnnotator.PARAM_SEED;
import static org.dkpro.reward.rl.uima.SummaryAnnotator.PARAM_SENTENCES;
import static org.dkpro.reward.rl.uima.SummaryAnnotator.PARAM_SYSTEM;
import static org.dkpro.reward.rl.uima.SummaryAnnotator.PARAM_WORDS;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.Draft;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Method;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.type.Query;
import org.dkpro.reward.type.RewardScore;
import org.dkpro.reward.type.SourceDocument;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.type.SummarySentence;
import org.dkpro.reward.uima.ResultWriter;
import org.dkpro.reward.uima.RewardAnnotator;
import org.dkpro.reward.uima.Summaries;
import org.dkpro.reward.uima.SummaryWriter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryAnnotatorTest {
  private static final String FERRY = "The ferry 🌊 to Lunde will stop running in May.";
  private static final String OWNER = "Its owner lost 40,000 pounds last year.";
  private static final String SCHOOL = "The island school has won a national prize.";
  private static final String TEXT =
      FERRY + " " + OWNER + "\n\n" + SCHOOL + " Pupils built a weather station from scrap.";

  private JCas cas;

  @BeforeEach
  void createDocument() throws Exception {
    cas = JCasFactory.createText(TEXT, "en");
    DocumentMetaData.create(cas).setDocumentId("news");
  }

  @Test
  void needsNoParametersAndEqualsThePlainApi() throws Exception {
    run();

    try (DkproReward plain = DkproReward.open()) {
      assertThat(texts()).containsExactly(plain.summarize(TEXT).summary().text());
    }
  }

  @Test
  void passesOnItsSeedAndLength() throws Exception {
    for (int seed = 0; seed < 4; seed++) {
      run(PARAM_METHOD, "random", PARAM_SEED, seed, PARAM_RATIO, 0.6);

      var builder = DkproReward.builder().method(Method.RANDOM).length(new Length.Ratio(0.6));
      try (DkproReward plain = builder.seed(seed).build()) {
        assertThat(texts()).containsExactly(plain.summarize(TEXT).summary().text());
      }
    }
  }

  @Test
  void aSecondRunReplacesItsOwnSummaryAndItsScores() throws Exception {
    Summaries.addCandidate(cas, "lead", "Given by someone else.");
    run(PARAM_METHOD, "lead", PARAM_SENTENCES, 1);
    run(PARAM_METHOD, "lead", PARAM_SENTENCES, 1);
    assertThat(cas.getViewIterator()).toIterable().hasSize(3);
    score();

    run(PARAM_METHOD, "lead", PARAM_SENTENCES, 2);

    assertThat(texts()).containsExactly("Given by someone else.", FERRY + "\n" + OWNER);
    assertThat(cas.select(SummarySentence.class).count()).isEqualTo(2);
    assertThat(cas.select(RewardScore.class).count()).isEqualTo(1);

    run(PARAM_METHOD, "lead", PARAM_SENTENCES, 1, PARAM_SYSTEM, "short");
    assertThat(texts()).hasSize(3).endsWith(FERRY);
  }

  @Test
  void takesTheSentencesOfAnotherSegmenter() throws Exception {
    new Sentence(cas, 4, 18).addToIndexes();

    run(PARAM_METHOD, "lead");

    assertThat(texts()).containsExactly("ferry 🌊 to Lu");
  }

  @Test
  void summarisesEachSection() throws Exception {
    int second = TEXT.indexOf(SCHOOL);
    new Paragraph(cas, 0, second - 2).addToIndexes();
    new Paragraph(cas, second - 2, second).addToIndexes();
    new Paragraph(cas, second, TEXT.length()).addToIndexes();

    run(PARAM_METHOD, "lead", PARAM_SENTENCES, 1, PARAM_SECTION_TYPE, Paragraph.class.getName());

    assertThat(texts()).containsExactly(FERRY, SCHOOL);
    assertThat(Summaries.candidates(cas)).extracting(Summary::getBegin).containsExactly(0, second);
    assertThat(cas.select(SummarySentence.class).asList())
        .extracting(SummarySentence::getCoveredText, SummarySentence::getRank)
        .containsExactly(tuple(FERRY, 1), tuple(SCHOOL, 1));
  }

  @Test
  void namesTheSourceOfEachSentenceOfManyDocuments() throws Exception {
    int second = TEXT.indexOf(SCHOOL);
    source("ferry", 0, second - 2);
    source("school", second, TEXT.length());

    run(PARAM_METHOD, "lead", PARAM_SENTENCES, 4);

    assertThat(cas.select(SummarySentence.class).asList())
        .extracting(SummarySentence::getDocumentId)
        .containsExactly("ferry", "ferry", "school", "school");
  }

  /** Rewrites the second sentence. */
  public static class Rewriter extends SummaryAnnotator {
    @Override
    protected void configure(DkproReward.Builder builder) {
      var text = SegmentedText.ofSentences(List.of("The owner lost money.", FERRY));
      builder.summarizer((judge, length, seed) -> new Draft(text, List.of(1, 0)));
    }
  }

  @Test
  void linksRewrittenSentencesToTheirSourcesAndWritesThem(@TempDir Path folder) throws Exception {
    Path json = folder.resolve("out.jsonl");

    createEngine(Rewriter.class).process(cas);
    score();
    var writer =
        createEngine(ResultWriter.class, ResultWriter.PARAM_TARGET_LOCATION, json.toFile());
    writer.process(cas);
    writer.destroy();
    createEngine(SummaryWriter.class, SummaryWriter.PARAM_TARGET_LOCATION, folder.toString())
        .process(cas);

    assertThat(cas.select(SummarySentence.class).asList())
        .extracting(
            SummarySentence::getCoveredText,
            SummarySentence::getRank,
            SummarySentence::getText,
            SummarySentence::getRewritten)
        .containsExactly(
            tuple(FERRY, 2, FERRY, false), tuple(OWNER, 1, "The owner lost money.", true));
    assertThat(Json.parse(Files.readString(json)).at("/sentences/0/begin").asInt())
        .isEqualTo(TEXT.indexOf(OWNER));
    assertThat(Files.readString(folder.resolve("news.summary.txt")))
        .isEqualTo("The owner lost money.\n" + FERRY + "\n");
  }

  @Test
  void passesOverAnEmptyDocument() throws Exception {
    for (JCas empty : List.of(JCasFactory.createJCas(), JCasFactory.createText(" \n"))) {
      cas = empty;
      run();
      assertThat(texts()).isEmpty();
    }
  }

  @Test
  void saysWhatIsWrong() {
    assertThatThrownBy(() -> run(PARAM_WORDS, 9, PARAM_SENTENCES, 1))
        .hasStackTraceContaining("only one of");
    assertThatThrownBy(() -> run(PARAM_METHOD, "leed")).hasStackTraceContaining("neural-td");
    assertThatThrownBy(() -> run(PARAM_SECTION_TYPE, "Paragraph"))
        .hasStackTraceContaining("'Paragraph' is not the full name");
    assertThatThrownBy(() -> run(SummaryAnnotator.PARAM_EXT_ABS_MODEL, "absent.zip"))
        .hasStackTraceContaining("absent.zip");
    assertThatThrownBy(() -> run(PARAM_WORDS, 2)).hasStackTraceContaining("news: ");
  }

  private void run(Object... parameters) throws Exception {
    createEngine(SummaryAnnotator.class, parameters).process(cas);
  }

  private void score() throws Exception {
    createEngine(RewardAnnotator.class, RewardAnnotator.PARAM_REWARD, "simred").process(cas);
  }

  private void source(String id, int begin, int end) {
    SourceDocument source = new SourceDocument(cas, begin, end);
    source.setDocumentId(id);
    source.addToIndexes();
  }

  private List<String> texts() {
    return Summaries.candidates(cas).stream()
        .map(summary -> Summaries.view(summary).getDocumentText())
        .toList();
  }

  @Test
  void aSectionThatFitsNoSentenceCostsTheOthersNothing() throws Exception {
    int second = TEXT.indexOf(SCHOOL);
    new Paragraph(cas, 0, FERRY.length()).addToIndexes();
    new Paragraph(cas, second, TEXT.length()).addToIndexes();
    run(PARAM_METHOD, "lead", PARAM_WORDS, 8, PARAM_SECTION_TYPE, Paragraph.class.getName());
    assertThat(texts()).containsExactly(SCHOOL);

    run(PARAM_METHOD, "lead", PARAM_RATIO, 0.1, PARAM_SECTION_TYPE, Paragraph.class.getName());
    assertThat(texts()).containsExactly(FERRY, SCHOOL);
  }

  @Test
  void followsTheQueryOfTheParameterOrElseOfTheCas() throws Exception {
    run(PARAM_SENTENCES, 1, SummaryAnnotator.PARAM_QUERY, "What did the pupils build?");
    assertThat(texts()).containsExactly("Pupils built a weather station from scrap.");

    createDocument();
    Query query = new Query(cas);
    query.setText("How much money was lost?");
    query.addToIndexes();
    run(PARAM_SENTENCES, 1);
    assertThat(texts()).containsExactly(OWNER);
  }

  @Test
  void aHeadingAnnotationIsNoSummary() throws Exception {
    new Heading(cas, 0, FERRY.length()).addToIndexes();
    run(PARAM_METHOD, "lead", PARAM_SENTENCES, 1);
    assertThat(texts()).containsExactly(OWNER);
  }

  @Test
  void splitsByTheLanguageOfTheCas() throws Exception {
    cas = JCasFactory.createText("Am 1. Mai kamen ca. 300 Gäste. Es regnete.", "de");
    run(PARAM_METHOD, "lead", PARAM_SENTENCES, 1, SummaryAnnotator.PARAM_REWARD, "grounded-fast");
    assertThat(texts()).containsExactly("Am 1. Mai kamen ca. 300 Gäste.");
  }
}
