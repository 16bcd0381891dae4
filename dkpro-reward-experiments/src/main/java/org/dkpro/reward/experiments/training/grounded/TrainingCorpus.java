package org.dkpro.reward.experiments.training.grounded;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.statistics.internal.Sampling;

/**
 * Documents of one kind, with their references.
 *
 * @param entries those that networks learn from
 * @param counted those that words are counted on. They are others where there are enough, so that
 *     the networks meet honest statistics.
 * @param questions those with a query, which their references answer
 */
record TrainingCorpus(
    List<TrainingDocument> entries,
    List<DocumentRecord> counted,
    List<TrainingDocument> questions) {
  private static final int MOST_ENTRIES = 2000;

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
                .sorted(
                    Comparator.comparingLong(
                        records ->
                            -records.stream().filter(record -> record.query().isEmpty()).count()))
                .toList());
    List<DocumentRecord> first = new ArrayList<>(unrated);
    first.addAll(all.isEmpty() ? List.of() : all.remove(0));
    all.add(0, first);
    return all.stream()
        .map(records -> of(records, seed))
        .filter(corpus -> !corpus.entries.isEmpty() || !corpus.questions.isEmpty())
        .toList();
  }

  /** Returns its share of the loss, which lets a small corpus count beside a large one. */
  double weight() {
    return Math.sqrt(entries.size());
  }

  /**
   * Returns the entries whose key sentences are marked. A chance copy in another corpus is no mark.
   */
  List<TrainingDocument> marked() {
    List<TrainingDocument> marked =
        entries.stream().filter(entry -> !entry.extracts().isEmpty()).toList();
    return 2 * marked.size() > entries.size() ? marked : List.of();
  }

  private static List<DocumentRecord> tuningRows(Path file) {
    List<DocumentRecord> records = Records.read(file);
    List<DocumentRecord> flagged =
        records.stream().filter(record -> record.flags().contains(TUNE)).toList();
    return flagged.isEmpty() ? records : flagged;
  }

  /** An answer to a query is no summary of the whole document. */
  private static TrainingCorpus of(List<DocumentRecord> records, long seed) {
    List<DocumentRecord> all =
        Sampling.shuffled(records, seed).stream()
            .map(TrainingCorpus::withSummariesAsReferences)
            .filter(
                record ->
                    hasWords(record.text())
                        && record.references().stream().anyMatch(TrainingCorpus::hasWords))
            .toList();
    List<DocumentRecord> usable = all.stream().filter(record -> record.query().isEmpty()).toList();
    boolean split = usable.size() >= FEWEST_TO_SPLIT;
    int entries = split ? Math.min(MOST_ENTRIES, usable.size() * 2 / 3) : usable.size();
    return new TrainingCorpus(
        usable.stream().limit(entries).map(TrainingDocument::of).toList(),
        usable.subList(split ? entries : 0, usable.size()),
        all.stream()
            .filter(record -> !record.query().isEmpty())
            .limit(MOST_ENTRIES)
            .map(TrainingDocument::of)
            .toList());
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
