package org.dkpro.reward.uima.internal;

import static java.util.stream.Collectors.toSet;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Source;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.type.DocumentFlag;
import org.dkpro.reward.type.HumanRating;
import org.dkpro.reward.type.Query;
import org.dkpro.reward.type.ReadingWarning;
import org.dkpro.reward.type.SourceDocument;
import org.dkpro.reward.type.Summary;
import org.dkpro.reward.uima.Summaries;
import org.dkpro.reward.uima.internal.SummaryViews.Role;

/** Maps records and results to a CAS, and a CAS to records. */
public final class RecordCas {
  private RecordCas() {}

  /** Fills an empty CAS with a record. Metadata that the CAS has is kept, but for the id. */
  public static void write(DocumentRecord record, JCas cas) {
    writeDocument(record, cas);
    Sentences.add(cas, record.sentences());
    for (SummaryRecord summary : record.summaries()) {
      rate(Summaries.addCandidate(cas, summary.system(), summary.text()), summary);
    }
  }

  /** Fills an empty CAS as the engines would have, had they made this result of this record. */
  static void write(DocumentRecord record, DocumentResult result, JCas cas) {
    writeDocument(
        record
            .withLanguage(result.document().language().tag())
            .withQuery(result.document().query()),
        cas);
    Sentences.add(cas, result.document().spans());
    Passage passage = new Passage(cas, 0, result.document());
    for (int i = 0; i < result.summaries().size(); i++) {
      SummaryResult judged = result.summaries().get(i);
      Summary summary =
          SummaryViews.add(passage, judged.system(), judged.summary(), judged.origins());
      ScoreWriter scores = new ScoreWriter(passage, summary, result.reward());
      scores.judgement(judged, result.signature());
      judged.judgement().similarities().ifPresent(scores::matrices);
      ScoreWriter.metrics(summary, judged.metrics());
      if (!summary.getGenerated() && i < record.summaries().size()) {
        rate(summary, record.summaries().get(i));
      }
    }
  }

  /** Returns a passage as a record, with the summaries that cover just that passage. */
  public static DocumentRecord read(Passage passage) {
    JCas cas = passage.view();
    SegmentedText text = passage.text();
    return new DocumentRecord(
        passage.id(),
        text.text(),
        cas.select(SourceDocument.class).isEmpty() ? List.of() : text.sources(),
        SummaryViews.texts(SummaryViews.select(passage, Role.REFERENCE)),
        SummaryViews.select(passage, Role.CANDIDATE).stream().map(RecordCas::rated).toList(),
        cas.select(DocumentFlag.class).map(DocumentFlag::getName).collect(toSet()),
        text.spans(),
        text.markedBlocks(),
        Sentences.declaredLanguage(cas).map(Language::tag).orElse(""),
        text.query(),
        text.warnings());
  }

  /** Returns the metadata of a CAS, and first adds it if there is none. */
  static DocumentMetaData metadata(JCas cas) {
    return cas.select(DocumentMetaData.class)
        .findFirst()
        .orElseGet(() -> DocumentMetaData.create(cas));
  }

  private static void writeDocument(DocumentRecord record, JCas cas) {
    DocumentMetaData metadata = metadata(cas);
    metadata.setDocumentId(XmlText.legal(record.id()));
    if (!record.language().isEmpty()) {
      cas.setDocumentLanguage(record.language());
    } else if (Language.named(metadata.getLanguage()).isEmpty()) {
      cas.setDocumentLanguage(Language.detect(record.text(), Language.ENGLISH).tag());
    }
    cas.setDocumentText(XmlText.legal(record.text()));
    for (Source source : record.sources()) {
      Span span = Sentences.trimmed(record.text(), source.span());
      var document = new SourceDocument(cas, span.begin(), span.end());
      document.setDocumentId(XmlText.legal(source.id()));
      document.setTitle(source.title().isEmpty() ? null : XmlText.legal(source.title()));
      document.addToIndexes();
    }
    for (String name : record.flags().stream().sorted().toList()) {
      Sentences.overAll(new DocumentFlag(cas)).setName(XmlText.legal(name));
    }
    LayoutBlocks.write(record.blocks(), cas);
    record
        .warnings()
        .forEach(
            warning -> Sentences.overAll(new ReadingWarning(cas)).setText(XmlText.legal(warning)));
    if (!record.query().isEmpty()) {
      Sentences.overAll(new Query(cas)).setText(XmlText.legal(record.query()));
    }
    record.references().forEach(reference -> Summaries.addReference(cas, reference));
  }

  private static void rate(Summary summary, SummaryRecord rated) {
    for (var entry : rated.ratings().entrySet()) {
      var rating =
          Annotations.of(
              summary, new HumanRating(summary.getJCas(), summary.getBegin(), summary.getEnd()));
      rating.setName(XmlText.legal(entry.getKey()));
      rating.setValue(entry.getValue().floatValue());
      rating.addToIndexes();
    }
  }

  private static SummaryRecord rated(Summary summary) {
    Map<String, Double> ratings = new LinkedHashMap<>();
    for (HumanRating rating : Annotations.about(summary, HumanRating.class)) {
      ratings.put(rating.getName(), Annotations.widen(rating.getValue()));
    }
    String system = Objects.requireNonNullElse(summary.getSystem(), summary.getViewName());
    return new SummaryRecord(system, SummaryViews.text(summary), ratings);
  }
}
