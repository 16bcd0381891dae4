package org.dkpro.reward.experiments.robustness.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.statistics.internal.Estimate;
import org.dkpro.reward.text.SegmentedText;
import org.jspecify.annotations.Nullable;

/** Measures how often a reward prefers a good summary to the same summary spoilt. */
public final class Robustness {
  private static final int LEAD = 3;

  /** Where the good summary comes from. Neither depends on the reward. */
  public enum Intact {
    /** The record's first reference. */
    REFERENCE,
    /** The document's first three sentences of prose. */
    LEAD
  }

  /**
   * How one kind of corruption fared.
   *
   * @param pairs the number of documents to whose summary it applied
   * @param preferred the share of those whose intact summary scored strictly higher
   */
  public record Row(Corruption kind, Intact intact, int pairs, Estimate preferred) {}

  private record Cell(Corruption kind, Intact intact) {}

  private final Map<Cell, List<Boolean>> outcomes = new HashMap<>();
  private final long seed;

  private Robustness(long seed) {
    this.seed = seed;
  }

  /** Returns a row for each kind of corruption and of good summary that the records allow. */
  public static List<Row> of(
      Reward reward, List<DocumentRecord> records, long seed, Progress progress) {
    Robustness suite = new Robustness(seed);
    for (int i = 0; i < records.size(); i++) {
      progress.update("Spoiling summaries", i, records.size());
      DocumentRecord next = records.get((i + 1) % records.size());
      suite.test(reward, records.get(i), next.text().equals(records.get(i).text()) ? null : next);
    }
    progress.update("Spoiling summaries", records.size(), records.size());
    return suite.rows();
  }

  private void test(Reward reward, DocumentRecord record, @Nullable DocumentRecord other) {
    SegmentedText document = record.segment();
    if (document.size() == 0) {
      throw new RewardException("record " + record.id() + ": the document has no sentence");
    }
    Judge judge = reward.prepare(document);
    Random random = new Random(31 * seed + record.text().hashCode());
    for (Intact intact : Intact.values()) {
      List<String> good = summary(intact, record);
      if (good.isEmpty()) {
        continue;
      }
      Specimen specimen =
          new Specimen(document, good, other == null ? List.of() : summary(intact, other));
      specimen.compare(
          EnumSet.allOf(Corruption.class),
          random,
          judge::judgeAll,
          (kind, whole, spoilt) ->
              outcomes
                  .computeIfAbsent(new Cell(kind, intact), cell -> new ArrayList<>())
                  .add(whole.value() > spoilt.value()));
    }
  }

  private static List<String> summary(Intact intact, DocumentRecord record) {
    return switch (intact) {
      case REFERENCE ->
          record.references().isEmpty()
              ? List.of()
              : SegmentedText.of(record.references().get(0)).sentences();
      case LEAD -> {
        SegmentedText document = record.segment();
        yield Arrays.stream(document.prose()).limit(LEAD).mapToObj(document::sentence).toList();
      }
    };
  }

  private List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    outcomes.forEach(
        (cell, wins) ->
            rows.add(
                new Row(
                    cell.kind,
                    cell.intact,
                    wins.size(),
                    Estimate.ofShare(Collections.frequency(wins, true), wins.size()))));
    rows.sort(Comparator.comparing(Row::kind).thenComparing(Row::intact));
    return rows;
  }
}
