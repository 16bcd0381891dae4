package org.dkpro.reward.experiments.report.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.dkpro.reward.experiments.agreement.internal.RatedScores;
import org.jsoup.nodes.Element;

/** Draws small charts as SVG, each in a figure under its title, for a {@link Page}. */
public final class Charts {
  /** A line. Lines of one name share a colour, and points that are not finite are left out. */
  public record Series(String name, double[] x, double[] y) {}

  private static final int WIDTH = 320;
  private static final int HEIGHT = 200;
  private static final int LEFT = 48;
  private static final int RIGHT = WIDTH - 10;
  private static final int TOP = 8;
  private static final int BOTTOM = HEIGHT - 36;
  private static final int COLOURS = 4;

  /** Ratings of more distinct values than this are rounded to five levels. */
  private static final int MOST_LEVELS = 7;

  private Charts() {}

  public static Element lines(String title, String xLabel, List<Series> lines) {
    Axis x = Axis.over(lines.stream().map(Series::x).flatMapToDouble(Arrays::stream), LEFT, RIGHT);
    Axis y = Axis.over(lines.stream().map(Series::y).flatMapToDouble(Arrays::stream), BOTTOM, TOP);
    Element figure = new Element("figure");
    Element svg = frame(figure, title, xLabel, y);
    x.ticks().forEach(tick -> text(svg, x.at(tick), BOTTOM + 14, "middle", number(tick)));
    List<String> names = lines.stream().map(Series::name).distinct().toList();
    for (Series line : lines) {
      List<String> points =
          IntStream.range(0, line.x().length)
              .filter(i -> Double.isFinite(line.y()[i]))
              .mapToObj(i -> number(x.at(line.x()[i])) + " " + number(y.at(line.y()[i])))
              .toList();
      if (!points.isEmpty()) {
        path(
            svg,
            "line c" + names.indexOf(line.name()) % COLOURS,
            "M" + String.join("L", points) + "h0");
      }
    }
    Element legend = figure.appendElement("div").addClass("legend");
    names.forEach(
        name ->
            legend.appendElement("span").addClass("c" + names.indexOf(name) % COLOURS).text(name));
    return figure;
  }

  /** Draws a box of the scores for each level of the ratings. */
  static Element boxes(String title, RatedScores all) {
    Map<Double, List<Double>> levels = levels(all);
    Percentile percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
    Map<Double, double[]> boxes = new TreeMap<>();
    levels.forEach(
        (level, scores) -> {
          percentile.setData(scores.stream().mapToDouble(score -> score).toArray());
          boxes.put(level, DoubleStream.of(5, 25, 50, 75, 95).map(percentile::evaluate).toArray());
        });
    Axis y = Axis.over(boxes.values().stream().flatMapToDouble(Arrays::stream), BOTTOM, TOP);
    Element figure = new Element("figure");
    Element svg = frame(figure, title, "human rating", y);
    double slot = (double) (RIGHT - LEFT) / boxes.size();
    double x = LEFT + slot / 2;
    for (Map.Entry<Double, double[]> box : boxes.entrySet()) {
      double[] at = Arrays.stream(box.getValue()).map(y::at).toArray();
      path(svg, "whisker", draw("M%.1f %.1fV%.1f", x, at[0], at[4]));
      path(svg, "box", draw("M%.1f %.1fh24V%.1fh-24z", x - 12, at[1], at[3]))
          .appendElement("title")
          .text(
              levels.getOrDefault(box.getKey(), List.of()).size()
                  + " summaries, median "
                  + number(box.getValue()[2]));
      path(svg, "median", draw("M%.1f %.1fh24", x - 12, at[2]));
      text(svg, x, BOTTOM + 14, "middle", number(box.getKey()));
      x += slot;
    }
    return figure;
  }

  /** Writes a number to four significant digits, with no trailing zeros. */
  static String number(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(4)).stripTrailingZeros().toPlainString();
  }

  private static Map<Double, List<Double>> levels(RatedScores all) {
    DoubleSummaryStatistics range = Arrays.stream(all.ratings()).summaryStatistics();
    boolean few = Arrays.stream(all.ratings()).distinct().count() <= MOST_LEVELS;
    double step = (range.getMax() - range.getMin()) / 4;
    Map<Double, List<Double>> levels = new TreeMap<>();
    for (int i = 0; i < all.ratings().length; i++) {
      double rating = all.ratings()[i];
      double level =
          few ? rating : range.getMin() + step * Math.rint((rating - range.getMin()) / step);
      levels.computeIfAbsent(level + 0.0, unused -> new ArrayList<>()).add(all.scores()[i]);
    }
    return levels;
  }

  private static Element frame(Element figure, String title, String xLabel, Axis y) {
    figure.appendElement("figcaption").text(title);
    Element svg =
        figure
            .appendElement("svg")
            .attr("viewBox", "0 0 " + WIDTH + " " + HEIGHT)
            .attr("role", "img")
            .attr("aria-label", title + ", by " + xLabel);
    for (double tick : y.ticks().toArray()) {
      path(svg, "grid", draw("M%d %.1fH%d", LEFT, y.at(tick), RIGHT));
      text(svg, LEFT - 6, y.at(tick) + 4, "end", number(tick));
    }
    text(svg, (LEFT + RIGHT) / 2.0, HEIGHT - 4, "middle", xLabel);
    return svg;
  }

  private static Element path(Element svg, String style, String data) {
    return svg.appendElement("path").attr("class", style).attr("d", data);
  }

  private static void text(Element svg, double x, double y, String anchor, String text) {
    svg.appendElement("text")
        .attr("x", number(x))
        .attr("y", number(y))
        .attr("text-anchor", anchor)
        .text(text);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String draw(String commands, Object... coordinates) {
    return String.format(Locale.ROOT, commands, coordinates);
  }

  /** A range of values, widened to round ticks, and the pixels that its ends lie at. */
  private record Axis(long firstTick, long lastTick, double step, int from, int to) {
    static Axis over(DoubleStream values, int from, int to) {
      DoubleSummaryStatistics range = values.filter(Double::isFinite).summaryStatistics();
      double low = range.getCount() == 0 ? 0 : range.getMin();
      double high = range.getMax() > low ? range.getMax() : low + 1;
      double rough = (high - low) / 5;
      double power = Math.pow(10, Math.floor(Math.log10(rough)));
      double step =
          DoubleStream.of(1, 2, 5)
              .map(m -> m * power)
              .filter(round -> round >= rough)
              .findFirst()
              .orElse(10 * power);
      return new Axis((long) Math.floor(low / step), (long) Math.ceil(high / step), step, from, to);
    }

    DoubleStream ticks() {
      return LongStream.rangeClosed(firstTick, lastTick).mapToDouble(tick -> (double) tick * step);
    }

    double at(double value) {
      return from
          + (to - from) * (value / step - (double) firstTick) / (double) (lastTick - firstTick);
    }
  }
}
