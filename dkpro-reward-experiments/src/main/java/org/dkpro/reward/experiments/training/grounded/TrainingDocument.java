package org.dkpro.reward.experiments.training.grounded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/**
 * A document to learn from.
 *
 * @param references the summaries that people wrote of it, if any
 * @param written those of them that are no extracts
 * @param extracts the sentences of each of the others
 * @param useless true summaries that any reference should beat
 */
record TrainingDocument(
    SegmentedText document,
    List<SegmentedText> references,
    List<SegmentedText> written,
    List<int[]> extracts,
    List<SegmentedText> useless) {
  /** The rating that is 0 for a useless summary. */
  private static final String USEFUL = "useful";

  static TrainingDocument of(SegmentedText document, List<SegmentedText> references) {
    return new TrainingDocument(document, references, references, List.of(), List.of());
  }

  /** A reference is an extract if each of its lines is a sentence of the document. */
  static TrainingDocument of(DocumentRecord record) {
    SegmentedText document = record.segment();
    List<SegmentedText> references = new ArrayList<>();
    List<SegmentedText> written = new ArrayList<>();
    List<int[]> extracts = new ArrayList<>();
    for (String text : record.references().stream().filter(each -> !each.isBlank()).toList()) {
      SegmentedText reference = SegmentedText.of(text, document.language());
      references.add(reference);
      int[] copied =
          text.lines()
              .filter(line -> !line.isBlank())
              .map(Words::oneLine)
              .mapToInt(
                  line ->
                      Math.max(document.sentences().indexOf(line), document.quotes().indexOf(line)))
              .sorted()
              .toArray();
      if (copied[0] >= 0) {
        extracts.add(copied);
      } else {
        written.add(reference);
      }
    }
    return new TrainingDocument(
        document,
        references,
        written,
        extracts,
        record.summaries().stream()
            .filter(summary -> summary.ratings().getOrDefault(USEFUL, 1.0) == 0)
            .map(summary -> document.summary(summary.text()))
            .toList());
  }

  /** Returns the share of the extracts that hold a sentence. */
  double keyShare(int sentence) {
    return (double)
            extracts.stream().filter(each -> Arrays.binarySearch(each, sentence) >= 0).count()
        / Math.max(1, extracts.size());
  }

  /** Returns this with one more reference, which is the extract of these sentences in order. */
  TrainingDocument withKeySentences(int[] sentences) {
    return new TrainingDocument(
        document,
        Stream.concat(references.stream(), Stream.of(document.extract(sentences))).toList(),
        written,
        Stream.concat(extracts.stream(), Stream.<int[]>of(sentences)).toList(),
        useless);
  }

  /** Returns this with the sentences from {@code first} on moved to the front. */
  TrainingDocument rotated(int first) {
    int size = document.size();
    return of(
        document.extract(IntStream.range(0, size).map(i -> (first + i) % size).toArray()),
        references);
  }
}
