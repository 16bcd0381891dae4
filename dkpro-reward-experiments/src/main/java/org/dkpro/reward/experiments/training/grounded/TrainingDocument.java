package org.dkpro.reward.experiments.training.grounded;

import java.util.List;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.text.SegmentedText;

/**
 * A document to learn from.
 *
 * @param references the summaries that people wrote of it, if any
 */
record TrainingDocument(SegmentedText document, List<SegmentedText> references) {
  static TrainingDocument of(DocumentRecord record) {
    return new TrainingDocument(
        record.segment(),
        record.references().stream()
            .map(SegmentedText::of)
            .filter(text -> text.size() > 0)
            .toList());
  }
}
