package org.dkpro.reward.experiments.task.internal;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.apache.uima.fit.factory.TypeSystemDescriptionFactory.createTypeSystemDescription;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.collection.CollectionReaderDescription;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.dkpro.lab.engine.TaskContext;
import org.dkpro.lab.uima.task.UimaTask;
import org.dkpro.reward.experiments.task.internal.lab.Step;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.uima.DocumentReader;
import org.dkpro.reward.uima.Segmenter;

/** The UIMA pipeline that reads the chosen records and finds their sentences. */
final class SegmentStep extends Step implements UimaTask {
  private final List<DocumentRecord> records;

  SegmentStep(Path tasks, String name, String checksum, List<DocumentRecord> records) {
    super(tasks, Kind.SEGMENT, name, "records " + checksum, List.of());
    this.records = records;
  }

  @Override
  public CollectionReaderDescription getCollectionReaderDescription(TaskContext context)
      throws ResourceInitializationException {
    Path chosen = folder().resolve("records.jsonl");
    Records.write(chosen, records);
    return createReaderDescription(
        DocumentReader.class,
        DocumentReader.PARAM_SOURCE_LOCATION,
        chosen.toAbsolutePath().toString());
  }

  @Override
  public AnalysisEngineDescription getAnalysisEngineDescription(TaskContext context)
      throws ResourceInitializationException {
    return createEngineDescription(
        createEngineDescription(Segmenter.class, Segmenter.PARAM_WRITE_TOKEN, false),
        createEngineDescription(
            SentenceWriter.class, SentenceWriter.PARAM_TARGET_LOCATION, result().toString()));
  }

  @Override
  public TypeSystemDescription getTypeSystem() throws ResourceInitializationException {
    return createTypeSystemDescription();
  }

  /**
   * Returns the records with the sentences that were found, but for those that brought their own.
   */
  List<DocumentRecord> segmented() {
    List<List<Span>> sentences = SentenceWriter.read(result(), records.size());
    List<DocumentRecord> segmented = new ArrayList<>();
    for (DocumentRecord record : records) {
      segmented.add(
          record.sentences().isEmpty()
              ? record.withSentences(sentences.get(segmented.size()))
              : record);
    }
    return segmented;
  }
}
