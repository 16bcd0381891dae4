package org.dkpro.reward.experiments.extabs.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dkpro.reward.experiments.extabs.internal.TrainingCheckpoint.Point;
import org.dkpro.reward.experiments.report.internal.Charts;
import org.dkpro.reward.experiments.report.internal.Charts.Series;
import org.dkpro.reward.experiments.report.internal.Page;
import org.dkpro.reward.internal.Failures;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** The learning curves of a run, which are kept up to date in its folder. */
final class LearningCurves {
  private final Path folder;
  private final Map<Phase, List<Point>> curves = new EnumMap<>(Phase.class);

  LearningCurves(Path folder) {
    this.folder = folder;
  }

  void update(Phase phase, List<Point> curve) {
    curves.put(phase, curve);
    try {
      Files.createDirectories(folder);
      Files.writeString(folder.resolve("curves.csv"), csv());
      Files.writeString(folder.resolve("curves.html"), html());
    } catch (IOException e) {
      throw Failures.cannot("write the curves to", folder, e);
    }
  }

  private String html() {
    Document page = Page.of("Training of ExtAbsRL");
    Element charts = page.body().appendElement("div").addClass("charts");
    curves.forEach(
        (phase, curve) -> {
          double[] steps = curve.stream().mapToDouble(Point::step).toArray();
          List<Series> lines =
              List.of(
                  new Series(
                      "training", steps, curve.stream().mapToDouble(Point::training).toArray()),
                  new Series(
                      "validation",
                      steps,
                      curve.stream().mapToDouble(Point::validation).toArray()));
          charts.appendChild(Charts.lines(phase.label() + ": " + phase.measure(), "step", lines));
        });
    return page.outerHtml();
  }

  private String csv() {
    StringBuilder csv = new StringBuilder("phase,measure,step,training,validation\n");
    curves.forEach(
        (phase, curve) -> {
          for (Point point : curve) {
            csv.append(
                    String.join(
                        ",",
                        phase.label(),
                        phase.measure(),
                        Integer.toString(point.step()),
                        figure(point.training()),
                        figure(point.validation())))
                .append('\n');
          }
        });
    return csv.toString();
  }

  private static String figure(double value) {
    return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.4f", value);
  }
}
