package org.dkpro.reward.experiments.report.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.experiments.report.internal.Charts.Series;
import org.dkpro.reward.experiments.report.internal.ResultTable.Column;
import org.dkpro.reward.experiments.report.internal.ResultTable.Row;
import org.dkpro.reward.model.Epoch;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.statistics.internal.Estimate;
import org.dkpro.reward.statistics.internal.PairedDifference;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Lays an experiment's findings out as one HTML page. */
final class ReportPage {

  private ReportPage() {}

  static String of(ExperimentResults findings) {
    Document page = Page.of(findings.name());
    for (Section section : findings.sections()) {
      Element out = page.body().appendElement("section");
      out.appendElement("h2").text(section.table().scope().title());
      figures(out, section.table());
      tests(out, section.table());
      charts(
          out,
          "Scores by human rating",
          "Boxes hold the middle half of the scores, and whiskers 90%. Ratings are rounded to the levels shown.",
          section.distributions());
      charts(out, "Learning curves", "One pair of lines for each model.", curves(section.fits()));
    }
    page.body().appendElement("h2").text("Provenance");
    Element facts = page.body().appendElement("dl");
    findings
        .provenance()
        .forEach(
            (subject, fact) -> {
              facts.appendElement("dt").text(subject);
              facts.appendElement("dd").text(fact);
            });
    return page.outerHtml();
  }

  private static void figures(Element out, ResultTable table) {
    List<Column> columns = table.columns();
    Element body = grid(out, "figures", columns.stream().map(Column::heading));
    for (Row row : table.rows()) {
      Element line = line(body, row.system());
      for (Column column : columns) {
        Estimate estimate = row.get(column).estimate();
        Element cell = line.appendElement("td");
        cell.appendElement(table.isBest(row, column) ? "strong" : "span")
            .text(column.format(estimate.value()));
        if (!Double.isNaN(estimate.low())) {
          cell.appendElement("small")
              .text(column.format(estimate.low()) + " to " + column.format(estimate.high()));
        }
      }
    }
    out.appendElement("p")
        .text(table.note() + " Under each figure is its 95% bootstrap interval over articles.");
  }

  private static void tests(Element out, ResultTable table) {
    List<Column> columns = table.tested();
    if (columns.isEmpty()) {
      return;
    }
    out.appendElement("h3").text("Paired t-tests");
    out.appendElement("p")
        .text(
            "Two-tailed p over articles, not corrected for the number of tests."
                + " Where p is under 0.05, ▲ marks a row above the column's system, and ▼ one below.");
    for (Column column : columns) {
      Element details = out.appendElement("details").attr("open", column.equals(columns.get(0)));
      details.appendElement("summary").text(column.heading());
      List<Row> rows = table.rows();
      Element body =
          grid(details, "tests", IntStream.range(1, rows.size()).mapToObj(Integer::toString));
      for (int i = 0; i < rows.size(); i++) {
        Element line = line(body, (i + 1) + ". " + rows.get(i).system());
        for (Row other : rows.subList(0, i)) {
          test(line.appendElement("td"), column, ResultTable.test(column, rows.get(i), other));
        }
      }
    }
  }

  private static void test(Element cell, Column column, PairedDifference test) {
    String p =
        test.p() < 0.001
            ? "<0.001"
            : Double.isNaN(test.p()) ? "–" : String.format(Locale.ROOT, "%.3f", test.p());
    cell.attr("title", "difference " + column.format(test.difference().value())).text(p);
    if (test.isReal()) {
      cell.addClass(test.difference().value() > 0 ? "above" : "below")
          .prependText(test.difference().value() > 0 ? "▲ " : "▼ ");
    }
  }

  private static List<Element> curves(List<Fit> fits) {
    Map<String, List<Series>> bySystem = new LinkedHashMap<>();
    for (Fit fit : fits) {
      List<Epoch> curve = ModelFile.read(fit.file()).curve();
      if (!curve.isEmpty()) {
        double[] epochs = IntStream.rangeClosed(1, curve.size()).asDoubleStream().toArray();
        Collections.addAll(
            bySystem.computeIfAbsent(fit.system(), system -> new ArrayList<>()),
            new Series(
                "training loss", epochs, curve.stream().mapToDouble(Epoch::trainingLoss).toArray()),
            new Series(
                "validation loss",
                epochs,
                curve.stream().mapToDouble(Epoch::validationLoss).toArray()));
      }
    }
    return bySystem.entrySet().stream()
        .map(system -> Charts.lines(system.getKey(), "epoch", system.getValue()))
        .toList();
  }

  private static void charts(Element out, String heading, String note, List<Element> charts) {
    if (!charts.isEmpty()) {
      out.appendElement("h3").text(heading);
      out.appendElement("p").text(note);
      out.appendElement("div").addClass("charts").appendChildren(charts);
    }
  }

  /** Adds a table with these headings after the first, and returns its body. */
  private static Element grid(Element out, String style, Stream<String> headings) {
    Element table =
        out.appendElement("div").addClass("wide").appendElement("table").addClass(style);
    Element head = table.appendElement("thead").appendElement("tr");
    Stream.concat(Stream.of("System"), headings)
        .forEach(text -> head.appendElement("th").attr("scope", "col").text(text));
    return table.appendElement("tbody");
  }

  private static Element line(Element body, String system) {
    Element line = body.appendElement("tr");
    line.appendElement("th").attr("scope", "row").text(system);
    return line;
  }
}
