package org.dkpro.reward.experiments.report.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.dkpro.reward.statistics.internal.Estimate;
import org.dkpro.reward.statistics.internal.PairedDifference;

/**
 * Systems' figures, side by side.
 *
 * @param main the figures that lead the CSV file, before their intervals
 * @param further those that follow
 * @param note says how the figures came about
 */
public record ResultTable(
    Scope scope, List<Column> main, List<Column> further, List<Row> rows, String note) {
  /**
   * A figure that each system has.
   *
   * @param key its name in CSV files
   * @param heading its name for readers
   * @param ranked whether the highest value is the best
   */
  public record Column(String key, String heading, int decimals, boolean ranked) {
    String format(double value) {
      return Double.isNaN(value) ? "–" : String.format(Locale.ROOT, "%." + decimals + "f", value);
    }
  }

  /**
   * One figure of one system.
   *
   * @param byArticle the values that it is the mean of; empty where it is no mean
   */
  public record Cell(Estimate estimate, double[] byArticle) {
    static final Cell EMPTY = of(new Estimate(Double.NaN, Double.NaN, Double.NaN));

    static Cell of(Estimate estimate) {
      return new Cell(estimate, new double[0]);
    }

    /** Averages each article's values over the runs, and then over the articles. */
    static Cell ofRuns(List<double[]> runs, long seed) {
      double[] means = new double[runs.get(0).length];
      Arrays.setAll(means, i -> Estimate.definedMean(runs.stream().mapToDouble(run -> run[i])));
      return new Cell(Estimate.ofMean(means, seed), means);
    }
  }

  /** One system's figures. */
  public record Row(String system, Map<Column, Cell> cells) {
    public Cell get(Column column) {
      return cells.getOrDefault(column, Cell.EMPTY);
    }

    double value(Column column) {
      return get(column).estimate().value();
    }
  }

  public Column column(String key) {
    return Stream.concat(main.stream(), further.stream())
        .filter(column -> column.key().equals(key))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("there is no column named " + key));
  }

  /** Returns the columns in which some row has a figure. */
  List<Column> columns() {
    return Stream.concat(main.stream(), further.stream())
        .filter(column -> rows.stream().anyMatch(row -> !Double.isNaN(row.value(column))))
        .toList();
  }

  /** Returns the columns whose figures can be compared by a t-test over articles. */
  List<Column> tested() {
    return columns().stream()
        .filter(
            column ->
                rows.size() > 1
                    && rows.stream().allMatch(row -> row.get(column).byArticle().length > 1))
        .toList();
  }

  static PairedDifference test(Column column, Row first, Row second) {
    return PairedDifference.of(first.get(column).byArticle(), second.get(column).byArticle());
  }

  boolean isBest(Row row, Column column) {
    return column.ranked()
        && rows.size() > 1
        && !Double.isNaN(row.value(column))
        && rows.stream().noneMatch(other -> other.value(column) > row.value(column));
  }
}
