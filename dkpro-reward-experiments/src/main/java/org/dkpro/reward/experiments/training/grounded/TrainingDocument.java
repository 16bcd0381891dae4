package org.dkpro.reward.experiments.training.grounded;

import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.text.SegmentedText;

/**
 * A document to learn from.
 *
 * @param references the summaries that people wrote of it, if any
 */
record TrainingDocument(SegmentedText document, List<SegmentedText> references) {
  static TrainingDocument of(DocumentRecord record) {
    SegmentedText document = record.segment();
    return new TrainingDocument(
        document,
        record.references().stream()
            .map(text -> SegmentedText.of(text, document.language()))
            .filter(text -> text.size() > 0)
            .toList());
  }

  /** Returns this with the sentences from {@code first} on moved to the front. */
  TrainingDocument rotated(int first) {
    int size = document.size();
    return new TrainingDocument(
        document.extract(IntStream.range(0, size).map(i -> (first + i) % size).toArray()),
        references);
  }
}
