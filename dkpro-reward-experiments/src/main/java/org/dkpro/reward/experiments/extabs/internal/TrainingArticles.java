package org.dkpro.reward.experiments.extabs.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.statistics.internal.Sampling;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/**
 * Articles, each of which is taught by its first reference.
 *
 * @param role says which articles they are, in messages
 */
record TrainingArticles(String role, List<DocumentRecord> records) {
  TrainingArticles {
    if (records.isEmpty()) {
      throw new RewardException("there are no " + role + " articles");
    }
    for (DocumentRecord record : records) {
      if (record.references().isEmpty() || !Words.anyIn(record.references().get(0))) {
        throw new RewardException(
            "the " + role + " record " + record.id() + " has no reference summary to learn from");
      }
      if (!Words.anyIn(record.text())) {
        throw new RewardException("the " + role + " record " + record.id() + " has no text");
      }
    }
  }

  TrainingArticles shuffled(long seed) {
    return new TrainingArticles(role, Sampling.shuffled(records, seed));
  }

  TrainingArticles first(int count) {
    return new TrainingArticles(role, records.subList(0, Math.min(count, records.size())));
  }

  /** Changes when a text, a reference or their order does. */
  long fingerprint() {
    long hash = 0;
    for (DocumentRecord record : records) {
      hash = 1_000_003 * hash + List.of(record.text(), record.references().get(0)).hashCode();
    }
    return hash;
  }

  <T> List<T> map(String doing, Progress progress, Function<DocumentRecord, T> function) {
    List<T> results = new ArrayList<>();
    for (DocumentRecord record : records) {
      results.add(function.apply(record));
      progress.update(doing + " " + role + " articles", results.size(), records.size());
    }
    return results;
  }

  /** Returns the sentences of a record's reference. The end of a line ends one. */
  static List<String> reference(DocumentRecord record) {
    return record
        .references()
        .get(0)
        .lines()
        .flatMap(line -> SegmentedText.of(line).sentences().stream())
        .toList();
  }

  static List<Label> labels(DocumentRecord record) {
    SegmentedText document = record.segment();
    return Label.align(
        Arrays.stream(document.prose()).mapToObj(document::sentence).toList(), reference(record));
  }
}
