package org.dkpro.reward.experiments.task.internal;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.task.internal.lab.Step;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.statistics.internal.Sampling;
import org.jspecify.annotations.Nullable;

/** The records of one data file that an experiment uses. Steps depend on their content alone. */
final class Corpus {
  private final String name;
  private final String description;
  private final List<DocumentRecord> chosen;
  private final SegmentStep segmenting;
  private @Nullable List<DocumentRecord> segmented;

  /** Reads the file at once, so that bad data is refused before any work. */
  Corpus(Path file, String name, Design design, Path tasks) {
    this.name = name;
    List<DocumentRecord> all = Records.read(file);
    Design.Selection selection = design.selection();
    List<DocumentRecord> kept =
        all.stream()
            .limit(selection.last())
            .skip(selection.first() - 1L)
            .filter(record -> Collections.disjoint(record.flags(), selection.skip()))
            .toList();
    if (kept.isEmpty()) {
      throw new RewardException(
          file + " holds no record" + (all.isEmpty() ? "" : " that is not skipped"));
    }
    List<Integer> places = IntStream.range(0, kept.size()).boxed().toList();
    chosen =
        Sampling.of(places, selection.sample(), design.firstSeed()).stream()
            .sorted()
            .map(kept::get)
            .toList();
    String checksum =
        SettingsDescriber.hash(
            chosen.stream().map(record -> Records.toJson(record) + record.sentences()));
    segmenting = new SegmentStep(tasks, name, checksum, chosen);
    description =
        String.format(
            Locale.ROOT,
            "%s: %d of %d records, after %d were skipped; SHA-256 of those used %s",
            file.getFileName(),
            chosen.size(),
            all.size(),
            all.size() - kept.size(),
            checksum);
  }

  String name() {
    return name;
  }

  String description() {
    return description;
  }

  /** The step that every other one depends on. */
  Step step() {
    return segmenting;
  }

  /** Returns the records as they were read, for planning. */
  List<DocumentRecord> records() {
    return chosen;
  }

  /** Returns the records with their sentences, once {@link #step()} is finished. */
  List<DocumentRecord> segmented() {
    if (segmented == null) {
      segmented = segmenting.segmented();
    }
    return segmented;
  }

  List<DocumentRecord> segmented(List<Integer> places) {
    return places.stream().map(segmented()::get).toList();
  }

  /** Refuses a corpus in which one of the records that a metric must score has no reference. */
  void requireReferences(String metric, Predicate<DocumentRecord> scored) {
    for (DocumentRecord record : chosen) {
      if (scored.test(record) && record.references().isEmpty()) {
        throw new RewardException(
            name + ": record " + record.id() + " has no reference, which " + metric + " needs");
      }
    }
  }
}
