package org.dkpro.reward.experiments.report.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.experiments.report.internal.ResultTable.Cell;
import org.dkpro.reward.experiments.report.internal.ResultTable.Column;
import org.dkpro.reward.experiments.report.internal.ResultTable.Row;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.statistics.internal.ScoreSheet;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/** What summarisers wrote of the same documents. */
public final class SummarySection extends Section {
  private static final Column WORDS = new Column("words", "Words", 1, false);
  private static final Column SENTENCES = new Column("sentences", "Sentences", 2, false);
  private static final Column REDUNDANCY = new Column("redundancy", "Redundancy", 3, false);
  private static final Column CHANGED = new Column("changed", "Changed", 3, false);
  private static final Column COMPRESSION = new Column("compression", "Compression", 3, false);
  private static final Column REWARD = new Column("reward", "Own reward", 3, false);
  private static final Column PASSED = new Column(ScoreSheet.PASSED, "Passed", 3, false);
  private static final List<Column> OWN =
      List.of(WORDS, SENTENCES, REDUNDANCY, CHANGED, COMPRESSION, REWARD, PASSED);

  /** A summary, and its measures by their columns' keys. */
  public record Written(String text, Map<String, Double> measures) {
    /** Stands where a system has no summary of a document. */
    public static final Written MISSING = new Written("", Map.of());

    /** Measures what needs neither a reference nor another reward. */
    public static Written of(DocumentResult result) {
      SummaryResult written = result.summaries().get(0);
      SegmentedText summary = written.summary();
      double words = Words.count(summary.text());
      Map<String, Double> measures = new LinkedHashMap<>();
      measures.put(WORDS.key(), words);
      measures.put(SENTENCES.key(), (double) summary.size());
      measures.put(REDUNDANCY.key(), repeatedBigrams(Words.folded(summary.text())));
      measures.put(REWARD.key(), written.judgement().value());
      written
          .judgement()
          .passes()
          .ifPresent(passes -> measures.put(PASSED.key(), passes ? 1.0 : 0.0));
      List<String> sources =
          written.origins().stream()
              .map(
                  origins ->
                      origins.stream()
                          .map(result.document()::sentence)
                          .collect(Collectors.joining(" ")))
              .toList();
      if (!sources.isEmpty()) {
        long changed =
            IntStream.range(0, summary.size())
                .filter(
                    i -> !Words.folded(summary.sentence(i)).equals(Words.folded(sources.get(i))))
                .count();
        measures.put(CHANGED.key(), (double) changed / summary.size());
        measures.put(COMPRESSION.key(), words / Words.count(String.join(" ", sources)));
      }
      return new Written(summary.text(), measures);
    }

    /** Returns this summary with further measures. */
    public Written with(Map<String, Double> further) {
      Map<String, Double> all = new LinkedHashMap<>(measures);
      all.putAll(further);
      return new Written(text, all);
    }

    private double get(Column column) {
      return measures.getOrDefault(column.key(), Double.NaN);
    }

    private static double repeatedBigrams(List<String> words) {
      int bigrams = words.size() - 1;
      long distinct =
          IntStream.range(0, bigrams).mapToObj(i -> words.subList(i, i + 2)).distinct().count();
      return bigrams < 1 ? 0 : 1 - (double) distinct / bigrams;
    }
  }

  /** What one system wrote with one seed, in the order of the documents. */
  public record Run(String system, long seed, List<Written> summaries) {}

  private final List<DocumentRecord> documents;
  private final Map<String, List<Run>> systems = new LinkedHashMap<>();
  private final List<Column> columns;
  private final List<Fit> fits;
  private final ResultTable table;

  public SummarySection(
      Scope scope,
      List<DocumentRecord> documents,
      List<Run> runs,
      List<String> metrics,
      List<Fit> fits) {
    this.fits = fits;
    this.documents = documents;
    runs.forEach(run -> systems.computeIfAbsent(run.system(), name -> new ArrayList<>()).add(run));
    Map<String, Column> byKey = new LinkedHashMap<>();
    Consumer<String> add = key -> byKey.putIfAbsent(key, new Column(key, key, 3, true));
    metrics.forEach(add);
    OWN.forEach(column -> byKey.put(column.key(), column));
    runs.stream()
        .flatMap(run -> run.summaries().stream())
        .flatMap(summary -> summary.measures().keySet().stream())
        .forEach(add);
    columns = List.copyOf(byKey.values());
    int seeds = runs.size() / systems.size();
    String note =
        "Figures are means over "
            + documents.size()
            + " documents"
            + (seeds > 1 ? " and " + seeds + " seeds" : "")
            + ". Redundancy is the share of bigrams that repeat an earlier one. Changed and compression set sentences against their sources."
            + missing();
    table =
        new ResultTable(
            scope,
            columns,
            List.of(),
            systems.values().stream().map(own -> row(own, scope.seed())).toList(),
            note);
  }

  private String missing() {
    StringBuilder note = new StringBuilder();
    systems.forEach(
        (system, runs) -> {
          int missing = Collections.frequency(runs.get(0).summaries(), Written.MISSING);
          note.append(
              missing == 0 ? "" : " Documents missing for %s: %d.".formatted(system, missing));
        });
    return note.toString();
  }

  private Row row(List<Run> runs, long seed) {
    Map<Column, Cell> cells = new HashMap<>();
    for (Column column : columns) {
      List<double[]> values =
          runs.stream()
              .map(
                  run ->
                      run.summaries().stream()
                          .mapToDouble(summary -> summary.get(column))
                          .toArray())
              .toList();
      cells.put(column, Cell.ofRuns(values, seed));
    }
    return new Row(runs.get(0).system(), cells);
  }

  @Override
  public ResultTable table() {
    return table;
  }

  @Override
  List<String> predictionColumns() {
    return Stream.of(
            Stream.of("system", "id", "seed"),
            columns.stream().map(Column::key),
            Stream.of("summary"))
        .flatMap(names -> names)
        .toList();
  }

  @Override
  List<List<Object>> predictions() {
    List<List<Object>> lines = new ArrayList<>();
    for (Run run : systems.values().stream().flatMap(List::stream).toList()) {
      for (int i = 0; i < documents.size(); i++) {
        Written summary = run.summaries().get(i);
        List<Object> line =
            new ArrayList<>(
                List.of(table.scope().qualify(run.system()), documents.get(i).id(), run.seed()));
        columns.forEach(column -> line.add(summary.get(column)));
        line.add(summary.text());
        lines.add(line);
      }
    }
    return lines;
  }

  @Override
  List<Fit> fits() {
    return fits;
  }

  @Override
  List<DocumentRecord> summaries() {
    return IntStream.range(0, documents.size()).mapToObj(this::withFirstRuns).toList();
  }

  private DocumentRecord withFirstRuns(int index) {
    DocumentRecord record = documents.get(index);
    List<SummaryRecord> written =
        systems.values().stream()
            .filter(runs -> !runs.get(0).summaries().get(index).equals(Written.MISSING))
            .map(
                runs ->
                    new SummaryRecord(
                        runs.get(0).system(), runs.get(0).summaries().get(index).text(), Map.of()))
            .toList();
    return record.withSummaries(record.references(), written);
  }
}
