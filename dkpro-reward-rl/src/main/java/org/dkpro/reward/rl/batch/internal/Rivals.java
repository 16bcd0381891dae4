package org.dkpro.reward.rl.batch.internal;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.io.internal.RecordReaders;
import org.dkpro.reward.scoring.internal.Scorer;
import org.jspecify.annotations.Nullable;

/**
 * The summaries of documents that stand in several rows, as in a table with one summary a row. They
 * are scored together when the first of their rows comes, so that each is ranked among them all.
 */
public final class Rivals {
  /** For rows that can be read only once. Each is ranked by itself. */
  public static final Rivals NONE = new Rivals(Map.of());

  /** What a summary is to a reader of the output. */
  private record Candidate(String system, String text) {
    static Candidate of(SummaryRecord summary) {
      return new Candidate(summary.system(), summary.text());
    }
  }

  private static final class Group {
    private final Map<Candidate, SummaryRecord> summaries = new LinkedHashMap<>();
    private SoftReference<Scored> scored = new SoftReference<>(null);
    private int rowsLeft;
    private @Nullable String signature;
  }

  /** Each summary has a result or a failure. The document is null if none has a result. */
  private record Scored(
      @Nullable DocumentResult document,
      Map<Candidate, SummaryResult> results,
      Map<Candidate, RewardException> failures) {}

  private final Map<Long, Group> groups;

  private Rivals(Map<Long, Group> groups) {
    this.groups = groups;
  }

  /**
   * Reads the rows once to find the documents that recur, and if any does, again for their
   * summaries.
   */
  public static Rivals among(Supplier<RecordReader> rows) {
    LongSet seen = new LongOpenHashSet();
    Map<Long, Group> groups = new HashMap<>();
    forEach(
        rows,
        row -> {
          long key = key(row);
          if (!seen.add(key)) {
            groups.computeIfAbsent(key, unused -> new Group());
          }
        });
    if (!groups.isEmpty()) {
      forEach(
          rows,
          row -> {
            Group group = groups.get(key(row));
            if (group != null) {
              group.rowsLeft++;
              row.summaries()
                  .forEach(summary -> group.summaries.putIfAbsent(Candidate.of(summary), summary));
            }
          });
    }
    return new Rivals(groups);
  }

  /** Returns the rows with one for each document: its first, with the summaries of all. */
  public RecordReader gathered(RecordReader rows) {
    Set<Group> met = new HashSet<>();
    return new RecordReader() {
      @Override
      public @Nullable DocumentRecord next() {
        for (DocumentRecord row = rows.next(); row != null; row = rows.next()) {
          Group group = group(row);
          if (group == null) {
            return row;
          }
          if (met.add(group)) {
            return withAll(row, group);
          }
        }
        return null;
      }

      @Override
      public void close() {
        rows.close();
      }
    };
  }

  /** Scores a row. The results of its rivals are kept for their rows, while memory allows. */
  DocumentResult score(DocumentRecord row, Function<DocumentRecord, DocumentResult> scorer) {
    Group group = group(row);
    if (group == null) {
      return scorer.apply(row);
    }
    synchronized (group) {
      Scored scored = group.scored.get();
      scored = scored == null ? scoreAll(row, group, scorer) : scored;
      group.scored = new SoftReference<>(--group.rowsLeft > 0 ? scored : null);
      for (SummaryRecord summary : row.summaries()) {
        RewardException failure = scored.failures.get(Candidate.of(summary));
        if (failure != null) {
          throw failure;
        }
      }
      DocumentResult all = scored.document;
      List<SummaryResult> own =
          row.summaries().stream().map(Candidate::of).map(scored.results::get).toList();
      if (all == null || own.stream().anyMatch(Objects::isNull)) {
        throw new RewardException("the input changed while it was being read");
      }
      return new DocumentResult(row.id(), all.document(), all.reward(), all.signature(), own);
    }
  }

  private static Scored scoreAll(
      DocumentRecord row, Group group, Function<DocumentRecord, DocumentResult> scorer) {
    try {
      DocumentResult all = scorer.apply(withAll(row, group));
      Map<Candidate, SummaryResult> results = new HashMap<>();
      group
          .summaries
          .keySet()
          .forEach(each -> results.put(each, all.summaries().get(results.size())));
      return new Scored(all, results, Map.of());
    } catch (ModelUnavailableException e) {
      throw e;
    } catch (RewardException ofSomeSummary) {
      return scoreEach(row, group, scorer);
    }
  }

  /** A summary that cannot be scored fails its own row, and the others are ranked without it. */
  private static Scored scoreEach(
      DocumentRecord row, Group group, Function<DocumentRecord, DocumentResult> scorer) {
    DocumentResult document = null;
    Map<Candidate, SummaryResult> results = new LinkedHashMap<>();
    Map<Candidate, RewardException> failures = new HashMap<>();
    for (SummaryRecord summary : group.summaries.values()) {
      try {
        document = scorer.apply(row.withSummaries(row.references(), List.of(summary)));
        results.put(Candidate.of(summary), document.summaries().get(0));
      } catch (ModelUnavailableException e) {
        throw e;
      } catch (RewardException e) {
        failures.put(Candidate.of(summary), e);
      }
    }
    Iterator<SummaryResult> ranked = Scorer.ranked(List.copyOf(results.values())).iterator();
    results.replaceAll((candidate, unranked) -> ranked.next());
    return new Scored(document, results, failures);
  }

  /** Hashes the summaries that a row's ranks depend on, if other rows hold any. */
  String signature(DocumentRecord row) {
    Group group = group(row);
    if (group == null) {
      return "";
    }
    synchronized (group) {
      if (group.signature == null) {
        group.signature =
            Fingerprint.hash(group.summaries.keySet().stream().map(Candidate::text).toList());
      }
      return group.signature;
    }
  }

  private @Nullable Group group(DocumentRecord row) {
    return groups.isEmpty() || row.summaries().isEmpty() ? null : groups.get(key(row));
  }

  private static DocumentRecord withAll(DocumentRecord row, Group group) {
    return row.withSummaries(row.references(), List.copyOf(group.summaries.values()));
  }

  /** Hashes all that a summary's scores depend on, besides itself. */
  private static long key(DocumentRecord row) {
    List<String> parts =
        new ArrayList<>(List.of(row.text(), row.query(), row.language(), row.sources().toString()));
    parts.addAll(row.references());
    return HexFormat.fromHexDigitsToLong(Fingerprint.hash(parts), 0, 2 * Long.BYTES);
  }

  private static void forEach(Supplier<RecordReader> rows, Consumer<DocumentRecord> action) {
    RecordReaders.forEach(
        rows.get(),
        row -> {
          if (!row.summaries().isEmpty()) {
            action.accept(row);
          }
        },
        reportedInItsTurn -> {});
  }
}
