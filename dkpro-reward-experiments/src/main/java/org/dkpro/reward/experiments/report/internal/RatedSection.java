package org.dkpro.reward.experiments.report.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.experiments.agreement.internal.RatedScores;
import org.dkpro.reward.experiments.report.internal.ResultTable.Row;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Systems' scores of rated summaries. */
public final class RatedSection extends Section {
  /**
   * A record and those of its summaries that count.
   *
   * @param place its place in the corpus
   */
  public record Article(int place, DocumentRecord record, int[] summaries, String rating) {
    double[] ratings() {
      return counted()
          .mapToDouble(summary -> requireNonNull(summary.ratings().get(rating)))
          .toArray();
    }

    Stream<SummaryRecord> counted() {
      return Arrays.stream(summaries).mapToObj(record.summaries()::get);
    }
  }

  /**
   * The scores that one model gave.
   *
   * @param scores by place in the corpus, then by summary
   * @param validation the places that chose when its training stopped
   * @param test the places that it is judged on
   * @param fit the model, if it was trained here
   */
  public record Part(
      double[][] scores, List<Integer> validation, List<Integer> test, @Nullable Fit fit) {}

  /** A system's runs, one for each seed. The test places of a run's parts cover every article. */
  public record Scored(String system, List<List<Part>> runs) {
    boolean isTrained() {
      return runs.get(0).get(0).fit() != null;
    }
  }

  /** The name of the row that takes each fold's best system. */
  public static final String BEST = "best on validation";

  private final Map<Integer, Article> articles = new LinkedHashMap<>();
  private final List<Scored> systems;
  private final Agreements agreements;
  private final ResultTable table;

  public RatedSection(Scope scope, List<Article> rated, List<Scored> scored, Protocol protocol) {
    rated.forEach(article -> articles.put(article.place(), article));
    agreements = new Agreements(rated, protocol, scope.seed());
    systems = new ArrayList<>(scored);
    String note = agreements.note();
    if (protocol.best()) {
      Scored best = best(scored.stream().filter(Scored::isTrained).toList());
      systems.add(best);
      note +=
          " Best on validation, by fold: "
              + fitsOf(best).map(Fit::system).collect(joining("; "))
              + ".";
    }
    List<Row> rows =
        systems.stream()
            .map(
                system ->
                    agreements.row(
                        system.system(),
                        system.runs().stream().map(this::tested).toList(),
                        system.runs().stream().map(this::validated).toList()))
            .toList();
    table = new ResultTable(scope, Agreements.MAIN, Agreements.FURTHER, rows, note);
  }

  /**
   * Chooses anew in each fold, since one fold's validation articles are another's test articles.
   */
  private Scored best(List<Scored> trained) {
    Comparator<Part> byValidation =
        Comparator.comparingDouble(
            part -> {
              double rho = agreements.rho(validated(List.of(part)));
              return Double.isNaN(rho) ? Double.NEGATIVE_INFINITY : rho;
            });
    List<List<Part>> runs = new ArrayList<>();
    for (List<Part> folds : trained.get(0).runs()) {
      int run = runs.size();
      runs.add(
          IntStream.range(0, folds.size())
              .mapToObj(
                  fold ->
                      trained.stream()
                          .map(system -> system.runs().get(run).get(fold))
                          .max(byValidation)
                          .orElseThrow())
              .toList());
    }
    return new Scored(BEST, runs);
  }

  /** Returns a run's test scores, in the order of the articles. */
  private List<RatedScores> tested(List<Part> run) {
    Map<Integer, RatedScores> byPlace = new TreeMap<>();
    run.forEach(
        part -> counted(part.test()).forEach(place -> byPlace.put(place, scores(part, place))));
    return List.copyOf(byPlace.values());
  }

  private List<RatedScores> validated(List<Part> run) {
    return run.stream()
        .flatMap(part -> counted(part.validation()).stream().map(place -> scores(part, place)))
        .toList();
  }

  private List<Integer> counted(List<Integer> places) {
    return places.stream().filter(articles::containsKey).toList();
  }

  private RatedScores scores(Part part, int place) {
    Article article = requireNonNull(articles.get(place));
    return new RatedScores(
        Arrays.stream(article.summaries()).mapToDouble(i -> part.scores()[place][i]).toArray(),
        article.ratings());
  }

  @Override
  public ResultTable table() {
    return table;
  }

  @Override
  List<String> predictionColumns() {
    return List.of("system", "id", "summary", "summary_system", "rating", "score", "fold", "seed");
  }

  @Override
  List<List<Object>> predictions() {
    List<List<Object>> lines = new ArrayList<>();
    for (Scored system : systems) {
      String name = table.scope().qualify(system.system());
      system.runs().stream().flatMap(List::stream).forEach(part -> predictions(name, part, lines));
    }
    return lines;
  }

  private void predictions(String system, Part part, List<List<Object>> lines) {
    Fit fit = part.fit();
    for (int place : counted(part.test())) {
      Article article = requireNonNull(articles.get(place));
      RatedScores scores = scores(part, place);
      for (int i = 0; i < article.summaries().length; i++) {
        int summary = article.summaries()[i];
        lines.add(
            List.of(
                system,
                article.record().id(),
                summary + 1,
                article.record().summaries().get(summary).system(),
                scores.ratings()[i],
                scores.scores()[i],
                fit == null ? "" : fit.fold(),
                fit == null ? "" : fit.seed()));
      }
    }
  }

  @Override
  List<Fit> fits() {
    return systems.stream().flatMap(RatedSection::fitsOf).distinct().toList();
  }

  private static Stream<Fit> fitsOf(Scored system) {
    return system.runs().stream().flatMap(List::stream).map(Part::fit).filter(Objects::nonNull);
  }

  @Override
  List<Element> distributions() {
    return systems.stream()
        .map(
            system ->
                Charts.boxes(system.system(), RatedScores.pooled(tested(system.runs().get(0)))))
        .toList();
  }
}
