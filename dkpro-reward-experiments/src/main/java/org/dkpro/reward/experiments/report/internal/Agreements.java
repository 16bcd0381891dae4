package org.dkpro.reward.experiments.report.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dkpro.reward.experiments.agreement.internal.RatedScores;
import org.dkpro.reward.experiments.report.internal.RatedSection.Article;
import org.dkpro.reward.experiments.report.internal.ResultTable.Cell;
import org.dkpro.reward.experiments.report.internal.ResultTable.Column;
import org.dkpro.reward.experiments.report.internal.ResultTable.Row;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.statistics.internal.Estimate;

/** Computes the figures that say how well systems agree with the ratings of one set. */
final class Agreements {
  private static final Column RHO = new Column("rho", "ρ", 3, true);
  private static final Column R = new Column("r", "r", 3, true);
  private static final Column G_PRE = new Column("g_pre", "G-Pre", 3, true);
  private static final Column G_REC = new Column("g_rec", "G-Rec", 3, true);
  private static final Column SYSTEM_RHO = new Column("system_rho", "System ρ", 3, true);
  private static final Column SYSTEM_R = new Column("system_r", "System r", 3, true);
  private static final Column VALIDATION_RHO =
      new Column("validation_rho", "Validation ρ", 3, true);

  static final List<Column> MAIN = List.of(RHO, R, G_PRE, G_REC);
  static final List<Column> FURTHER = List.of(SYSTEM_RHO, SYSTEM_R, VALIDATION_RHO);

  /** Two points always correlate perfectly. */
  private static final int FEWEST_SYSTEMS = 3;

  /** By article and summary, the number of the system that wrote it, or -1. */
  private final int[][] writers;

  private final int writerCount;
  private final boolean byArticle;
  private final double good;
  private final RatedScores.Ties ties;
  private final long seed;

  Agreements(List<Article> articles, Protocol protocol, long seed) {
    List<String> regulars = regulars(articles);
    writers =
        articles.stream()
            .map(
                article ->
                    article
                        .counted()
                        .map(SummaryRecord::system)
                        .mapToInt(regulars::indexOf)
                        .toArray())
            .toArray(int[][]::new);
    writerCount = regulars.size();
    byArticle = articles.stream().anyMatch(article -> article.summaries().length > 1);
    DoubleSummaryStatistics range =
        articles.stream().map(Article::ratings).flatMapToDouble(Arrays::stream).summaryStatistics();
    good = protocol.good().orElse(0.25 * range.getMin() + 0.75 * range.getMax());
    ties = protocol.ties();
    this.seed = seed;
  }

  /** A system with a summary or two would weigh as much as the others, so it is not compared. */
  private static List<String> regulars(List<Article> articles) {
    Map<String, Long> counts =
        articles.stream()
            .flatMap(Article::counted)
            .collect(
                Collectors.groupingBy(SummaryRecord::system, TreeMap::new, Collectors.counting()));
    long least = Math.max(2, Collections.max(counts.values()) / 10);
    return counts.entrySet().stream()
        .filter(system -> system.getValue() >= least)
        .map(Map.Entry::getKey)
        .toList();
  }

  String note() {
    return byArticle
        ? String.format(
            Locale.ROOT,
            "Figures are means over %d articles. A good summary is rated %s or more, and ties %s.",
            writers.length,
            Charts.number(good),
            ties == RatedScores.Ties.FIRST ? "go to the earlier summary" : "are shared")
        : "Each of the "
            + writers.length
            + " articles has one summary, so ρ and r are over the whole set.";
  }

  /** Both arguments hold one list of articles for each seed. */
  Row row(String system, List<List<RatedScores>> test, List<List<RatedScores>> validation) {
    Map<Column, Cell> cells = new HashMap<>();
    cells.put(RHO, summaryLevel(test, RatedScores::rho));
    cells.put(R, summaryLevel(test, RatedScores::r));
    cells.put(VALIDATION_RHO, summaryLevel(validation, RatedScores::rho));
    if (byArticle) {
      cells.put(G_PRE, summaryLevel(test, article -> article.goodPrecision(good, ties)));
      cells.put(G_REC, summaryLevel(test, article -> article.goodRecall(good, ties)));
    }
    if (byArticle && writerCount >= FEWEST_SYSTEMS) {
      cells.put(SYSTEM_RHO, resampled(test, (run, drawn) -> systemMeans(run, drawn).rho()));
      cells.put(SYSTEM_R, resampled(test, (run, drawn) -> systemMeans(run, drawn).r()));
    }
    return new Row(system, cells);
  }

  double rho(List<RatedScores> articles) {
    return byArticle
        ? RatedScores.mean(articles, RatedScores::rho)
        : RatedScores.pooled(articles).rho();
  }

  private Cell summaryLevel(List<List<RatedScores>> runs, ToDoubleFunction<RatedScores> measure) {
    if (!byArticle) {
      return resampled(
          runs,
          (run, drawn) ->
              measure.applyAsDouble(
                  RatedScores.pooled(Arrays.stream(drawn).mapToObj(run::get).toList())));
    }
    ToDoubleFunction<RatedScores> ofSeveral =
        article -> article.scores().length > 1 ? measure.applyAsDouble(article) : Double.NaN;
    return Cell.ofRuns(
        runs.stream().map(run -> run.stream().mapToDouble(ofSeveral).toArray()).toList(), seed);
  }

  private Cell resampled(
      List<List<RatedScores>> runs, ToDoubleBiFunction<List<RatedScores>, int[]> measure) {
    return Cell.of(
        Estimate.of(
            runs.get(0).size(),
            drawn ->
                Estimate.definedMean(
                    runs.stream().mapToDouble(run -> measure.applyAsDouble(run, drawn))),
            seed));
  }

  /** Returns the mean score and the mean rating of each system that wrote summaries. */
  private RatedScores systemMeans(List<RatedScores> run, int[] drawn) {
    double[] scores = new double[writerCount];
    double[] ratings = new double[writerCount];
    int[] counts = new int[writerCount];
    for (int article : drawn) {
      for (int i = 0; i < writers[article].length; i++) {
        int writer = writers[article][i];
        if (writer >= 0) {
          scores[writer] += run.get(article).scores()[i];
          ratings[writer] += run.get(article).ratings()[i];
          counts[writer]++;
        }
      }
    }
    int[] present = IntStream.range(0, writerCount).filter(writer -> counts[writer] > 0).toArray();
    return new RatedScores(
        Arrays.stream(present).mapToDouble(writer -> scores[writer] / counts[writer]).toArray(),
        Arrays.stream(present).mapToDouble(writer -> ratings[writer] / counts[writer]).toArray());
  }
}
