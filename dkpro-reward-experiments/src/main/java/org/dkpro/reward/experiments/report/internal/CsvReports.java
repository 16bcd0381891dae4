package org.dkpro.reward.experiments.report.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.dkpro.reward.experiments.report.internal.ResultTable.Column;
import org.dkpro.reward.experiments.report.internal.ResultTable.Row;
import org.dkpro.reward.io.internal.result.Csv;
import org.dkpro.reward.statistics.internal.Estimate;
import org.dkpro.reward.statistics.internal.PairedDifference;

/** Writes the CSV files. What is undefined is an empty cell. */
record CsvReports(Path folder, List<Section> sections) {
  void write() throws IOException {
    write("results.csv", resultColumns(), section -> results(section.table()));
    write("predictions.csv", sections.get(0).predictionColumns(), Section::predictions);
    write(
        "t-tests.csv",
        List.of(
            "measure",
            "system",
            "other",
            "articles",
            "difference",
            "t",
            "p",
            "low",
            "high",
            "corrected_p",
            "wins",
            "losses",
            "ties"),
        section -> tests(section.table()));
    write("models.csv", List.of("system", "fold", "seed", "file"), this::models);
  }

  private List<List<Column>> groups() {
    ResultTable first = sections.get(0).table();
    return List.of(first.main(), first.further());
  }

  private List<String> resultColumns() {
    List<String> names = new ArrayList<>(List.of("system"));
    for (List<Column> group : groups()) {
      group.forEach(column -> names.add(column.key()));
      group.forEach(
          column -> Collections.addAll(names, column.key() + "_low", column.key() + "_high"));
    }
    names.add("table");
    return names;
  }

  private List<List<Object>> results(ResultTable table) {
    List<List<Object>> lines = new ArrayList<>();
    for (Row row : table.rows()) {
      List<Object> line = new ArrayList<>(List.of(table.scope().qualify(row.system())));
      for (List<Column> group : groups()) {
        List<Estimate> estimates =
            group.stream().map(column -> row.get(column).estimate()).toList();
        estimates.forEach(estimate -> line.add(rounded(estimate.value())));
        estimates.forEach(
            estimate ->
                Collections.addAll(line, rounded(estimate.low()), rounded(estimate.high())));
      }
      line.add(table.scope().title());
      lines.add(line);
    }
    return lines;
  }

  private static List<List<Object>> tests(ResultTable table) {
    List<List<Object>> lines = new ArrayList<>();
    List<List<Row>> pairs = new ArrayList<>();
    List<Row> rows = table.rows();
    for (int i = 0; i < rows.size(); i++) {
      for (Row other : rows.subList(i + 1, rows.size())) {
        pairs.add(List.of(rows.get(i), other));
      }
    }
    for (Column column : table.tested()) {
      List<PairedDifference> raw =
          pairs.stream().map(pair -> ResultTable.test(column, pair.get(0), pair.get(1))).toList();
      List<PairedDifference> corrected = PairedDifference.corrected(raw);
      for (int i = 0; i < pairs.size(); i++) {
        List<Row> pair = pairs.get(i);
        PairedDifference paired = corrected.get(i);
        lines.add(
            List.of(
                column.key(),
                table.scope().qualify(pair.get(0).system()),
                table.scope().qualify(pair.get(1).system()),
                paired.pairs(),
                rounded(paired.difference().value()),
                rounded(paired.t()),
                raw.get(i).p(),
                rounded(paired.difference().low()),
                rounded(paired.difference().high()),
                paired.p(),
                paired.wins(),
                paired.losses(),
                paired.ties()));
      }
    }
    return lines;
  }

  private List<List<Object>> models(Section section) {
    return section.fits().stream()
        .map(
            fit ->
                List.<Object>of(
                    section.table().scope().qualify(fit.system()),
                    fit.fold() == 0 ? "" : fit.fold(),
                    fit.seed(),
                    folder.relativize(fit.file()).toString()))
        .toList();
  }

  private void write(String file, List<String> columns, Function<Section, List<List<Object>>> lines)
      throws IOException {
    try (Writer out =
        new BufferedWriter(
            new OutputStreamWriter(Files.newOutputStream(folder.resolve(file)), UTF_8))) {
      Csv.FORMAT.printRecord(out, columns.stream().map(CsvReports::cell).toArray());
      for (Section section : sections) {
        for (List<Object> line : lines.apply(section)) {
          Csv.FORMAT.printRecord(out, line.stream().map(CsvReports::cell).toArray());
        }
      }
    }
  }

  private static double rounded(double value) {
    return Math.rint(value * 1e6) / 1e6 + 0.0;
  }

  private static String cell(Object value) {
    if (value instanceof String text) {
      return Csv.inert(text);
    }
    return value instanceof Double number && number.isNaN() ? "" : value.toString();
  }
}
