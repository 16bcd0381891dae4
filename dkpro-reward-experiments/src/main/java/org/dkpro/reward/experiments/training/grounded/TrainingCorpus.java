package org.dkpro.reward.experiments.training.grounded;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.SummaryRecord;

/**
 * Documents of one kind, with their references.
 *
 * @param lessons those that networks learn from
 * @param counted those that words are counted on. They are others where there are enough, so that
 *     the networks meet honest statistics.
 */
record TrainingCorpus(List<TrainingDocument> lessons, List<DocumentRecord> counted) {
  private static final int MOST_LESSONS = 2000;

  /** A corpus of fewer documents is not split. */
  private static final int FEWEST_TO_SPLIT = 1000;

  /** Where any record of a file has this flag, the others are kept for reporting. */
  private static final String TUNE = "tune";

  /**
   * Returns a corpus for each file, the largest first. That one has the unrated training records
   * too.
   */
  static List<TrainingCorpus> read(List<Path> files, List<DocumentRecord> unrated, long seed) {
    List<List<DocumentRecord>> all =
        new ArrayList<>(
            files.stream()
                .map(TrainingCorpus::tuningRows)
                .sorted(Comparator.comparingInt(records -> -records.size()))
                .toList());
    List<DocumentRecord> first = new ArrayList<>(unrated);
    first.addAll(all.isEmpty() ? List.of() : all.remove(0));
    all.add(0, first);
    return all.stream()
        .map(records -> of(records, seed))
        .filter(corpus -> !corpus.lessons.isEmpty())
        .toList();
  }

  /** Returns its share of the loss, which lets a small corpus count beside a large one. */
  double weight() {
    return Math.sqrt(lessons.size());
  }

  private static List<DocumentRecord> tuningRows(Path file) {
    List<DocumentRecord> records = Records.read(file);
    List<DocumentRecord> flagged =
        records.stream().filter(record -> record.flags().contains(TUNE)).toList();
    return flagged.isEmpty() ? records : flagged;
  }

  /** An answer to a query is no summary of the whole document. */
  private static TrainingCorpus of(List<DocumentRecord> records, long seed) {
    List<DocumentRecord> shuffled = new ArrayList<>(records);
    Collections.shuffle(shuffled, new Random(seed));
    List<DocumentRecord> usable =
        shuffled.stream()
            .map(TrainingCorpus::withSummariesAsReferences)
            .filter(
                record ->
                    record.query().isEmpty()
                        && hasWords(record.text())
                        && record.references().stream().anyMatch(TrainingCorpus::hasWords))
            .toList();
    boolean split = usable.size() >= FEWEST_TO_SPLIT;
    int lessons = split ? Math.min(MOST_LESSONS, usable.size() * 2 / 3) : usable.size();
    return new TrainingCorpus(
        usable.stream().limit(lessons).map(TrainingDocument::of).toList(),
        usable.subList(split ? lessons : 0, usable.size()));
  }

  /** In a file of document and summary pairs, a summary with no rating is one to imitate. */
  private static DocumentRecord withSummariesAsReferences(DocumentRecord record) {
    return record.references().isEmpty()
        ? record.withSummaries(
            record.summaries().stream().map(SummaryRecord::text).toList(), List.of())
        : record;
  }

  static boolean hasWords(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }
}
