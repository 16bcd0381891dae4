package org.dkpro.reward.uima.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.claim.Mention;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.io.internal.result.ResultJson;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.reward.Evidence;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Similarities;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Source;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.type.SimRedMatrices;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.uima.Summaries;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmiTest {
  private static final String TEXT = "The 🌊 ferry stops.\r\nIt lost £4.\n\nA vote is due.";
  private static final List<Span> SENTENCES =
      List.of(new Span(0, 19), new Span(21, 32), new Span(34, 48));
  private static final SegmentedText SUMMARY =
      SegmentedText.ofSentences(List.of("It lost £4.", "🌊 Ann lost 9."));
  private static final DocumentRecord RECORD =
      new DocumentRecord(
          "ferry",
          TEXT,
          List.of(new Source("news", new Span(0, 32)), new Source("blog", new Span(34, 48))),
          List.of("The ferry stops."),
          List.of(new SummaryRecord("given", SUMMARY.text(), Map.of("overall", -0.3))),
          Set.of("mismatched"),
          SENTENCES);
  private static final DocumentResult RESULT = result();

  private static DocumentResult result() {
    Span first = SUMMARY.spans().get(0);
    Evidence evidence =
        new Evidence(
            List.of(
                new Evidence.Claim(
                    first, Verdict.SUPPORTED, 1, List.of(SENTENCES.get(1)), List.of(), List.of()),
                new Evidence.Claim(
                    SUMMARY.spans().get(1),
                    Verdict.NOT_FOUND,
                    0.2,
                    List.of(SENTENCES.get(1), SENTENCES.get(0)),
                    List.of(
                        new Mention(Mention.Kind.NAME, new Span(15, 18)),
                        new Mention(Mention.Kind.NUMBER, new Span(24, 25))),
                    List.of(first))),
            List.of(SENTENCES.get(2), SENTENCES.get(0)));
    Judgement judgement =
        Judgement.of(-0.25)
            .withAspects(Map.of(Aspect.FAITHFULNESS, 0.6, Aspect.FLUENCY, 0.9))
            .withEvidence(evidence)
            .withSimilarities(
                new Similarities(
                    new float[][] {{0.1f, 1, 0.3f}, {0.4f, 0.5f, 0.6f}},
                    new float[][] {{1, 0.25f}, {0.25f, 1}}));
    return new DocumentResult(
        "ferry",
        RECORD.segment(),
        "sample",
        "sample-1",
        List.of(
            new SummaryResult("given", SUMMARY, List.of(), judgement, Map.of("rouge1", 0.1)),
            new SummaryResult(
                "written", SUMMARY, List.of(List.of(0, 1), List.of()), judgement, Map.of())));
  }

  @Test
  void holdsAllOfAResult() throws Exception {
    assertHoldsTheSample(write(RECORD, RESULT), List.of(List.of(0, 1), List.of()));
  }

  @Test
  void opensXmiOfTheFirstRelease() throws Exception {
    try (InputStream in = XmiTest.class.getResourceAsStream("result-0.1.xmi")) {
      assertHoldsTheSample(in.readAllBytes(), List.of(List.of(1), List.of(0)));
    }
  }

  private static void assertHoldsTheSample(byte[] xmi, List<List<Integer>> origins)
      throws Exception {
    JCas cas = JCasFactory.createJCas();
    XmiCasDeserializer.deserialize(new ByteArrayInputStream(xmi), cas.getCas());
    List<Summary> summaries = Summaries.candidates(cas);
    for (int i = 0; i < 2; i++) {
      DocumentResult back = ScoreReader.read(Passage.of(cas), summaries.get(i), null);
      assertThat(ResultJson.scored(back)).containsExactly(ResultJson.scored(RESULT).get(i));
      assertThat(back.summaries().get(0).origins()).isEqualTo(i == 0 ? List.of() : origins);
      assertThat(back.signature()).isEqualTo("sample-1");
    }
    assertThat(cas.select(SimRedMatrices.class).get(0).getSimilarity().toArray())
        .containsExactly(0.1f, 1, 0.3f, 0.4f, 0.5f, 0.6f);

    DocumentRecord record = read(xmi);
    assertThat(record)
        .usingRecursiveComparison()
        .ignoringFields("summaries")
        .isEqualTo(RECORD.withDefaults("en", ""));
    assertThat(record.summaries()).hasSize(2).startsWith(RECORD.summaries().get(0));
  }

  @Property(tries = 60, seed = "1")
  void noCharacterBreaksTheXmlOrShiftsAnOffset(@ForAll("noise") String noise) throws IOException {
    String text = "Start " + noise + " end.\n\nThe last sentence.";
    DocumentRecord record = DocumentRecord.of(noise + "id", text, List.of(noise), List.of());
    SegmentedText document = record.segment();
    var summary =
        new SummaryResult(
            noise, document.extract(0), List.of(List.of(0)), Judgement.of(0), Map.of());

    DocumentRecord back =
        read(write(record, new DocumentResult("", document, noise, noise, List.of(summary))));

    assertThat(back.text()).hasSameSizeAs(text);
    assertThat(back.sentences()).isEqualTo(document.spans());
    assertThat(back.segment().sentences()).endsWith("The last sentence.");
    assertThat(Words.count(back.text())).isEqualTo(Words.count(text));
    for (String kept : List.of("🌊", "\r\n", "\t", "\u0085", "\u2028", "]]>", "<&\"")) {
      assertThat(back.text().indexOf(kept)).isEqualTo(text.indexOf(kept));
    }
  }

  @Provide
  Arbitrary<String> noise() {
    return Arbitraries.of(
            "a",
            "🌊",
            "\r\n",
            "\t",
            "\u0085",
            "\u2028",
            "]]>",
            "<&\"",
            "\0",
            "\f",
            "\u001b",
            "\u001f",
            "\ud83c",
            "\udf0a",
            "\ufffe",
            "\uffff",
            "\udbff\udfff")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  private static final String FOREIGN =
      """
      <xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore" xmi:version="2.0"
          xmlns:seg="http:///de/tudarmstadt/ukp/dkpro/core/api/segmentation/type.ecore"
          xmlns:own="http:///com/example.ecore">
        <cas:NULL xmi:id="0"/>
        <own:Drug xmi:id="2" sofa="1" begin="0" end="7" dose="3"><codes>x</codes></own:Drug>
        <seg:Sentence xmi:id="3" sofa="1" begin="0" end="17" colour="red"/>
        <seg:Sentence xmi:id="4" sofa="1" begin="18" end="23"/>
        <cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" sofaString="Aspirin. It helps often"/>
        <cas:View sofa="1" members="2 3 4"/>
      </xmi:XMI>
      """;

  @Test
  void readsAnotherPipelinesTextAndSentences() throws IOException {
    DocumentRecord record = read(FOREIGN.getBytes(UTF_8));

    assertThat(record.id()).isEqualTo("in.xmi");
    assertThat(record.segment().sentences()).containsExactly("Aspirin. It helps", "often");
  }

  @Test
  void saysWhyAFileIsNotXmi() {
    Map.of(
            FOREIGN.substring(0, 400),
            "line 6",
            FOREIGN.replace("end=\"23\"", "end=\"99\""),
            "Sentence from 18 to 99 lies outside",
            "<!DOCTYPE x [<!ENTITY a 'b'>]>" + FOREIGN,
            "DOCTYPE",
            "<html><body>Text.</body></html>",
            "root element is <html>",
            "<XMI/>",
            "no text",
            "",
            "line 1")
        .forEach(
            (xml, cause) ->
                assertThatThrownBy(() -> read(xml.getBytes(UTF_8)))
                    .isInstanceOf(RewardException.class)
                    .hasMessageStartingWith("in.xmi")
                    .hasMessageContaining(cause));
  }

  @Test
  @Tag("extended")
  void cassisFindsTheSameTextsAndValues(@TempDir Path folder) throws Exception {
    Files.write(folder.resolve("result.xmi"), write(RECORD, RESULT));
    try (OutputStream out = Files.newOutputStream(folder.resolve("TypeSystem.xml"))) {
      Xmi.writeTypeSystem(out);
    }
    String python = System.getenv().getOrDefault("PYTHON", "python3");
    Process cassis =
        new ProcessBuilder(python, "-X", "utf8", "src/test/python/read_xmi.py", folder.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(cassis.getInputStream().readAllBytes(), UTF_8))
        .isEqualToNormalizingNewlines(
            """
            chosen 1 news The 🌊 ferry stops.
            chosen 1 news It lost £4.
            given -0.25 [0.1, 1.0, 0.3, 0.4, 0.5, 0.6]
            True It lost £4. <- ['It lost £4.']
            False 🌊 Ann lost 9. <- ['It lost £4.', 'The 🌊 ferry stops.']
            unsupported ['Ann', '9']
            """);
  }

  private static byte[] write(DocumentRecord record, DocumentResult result) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Xmi.write(record, result, out);
    return out.toByteArray();
  }

  private static DocumentRecord read(byte[] xmi) throws IOException {
    return Xmi.read(new ByteArrayInputStream(xmi), "in.xmi");
  }
}
