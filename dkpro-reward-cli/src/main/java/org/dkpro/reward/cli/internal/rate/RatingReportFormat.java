package org.dkpro.reward.cli.internal.rate;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.dkpro.reward.cli.internal.output.TextOutcomeWriter;
import org.dkpro.reward.cli.internal.rate.RatingStatistics.Standing;
import org.dkpro.reward.cli.internal.rate.RatingStatistics.SystemComparison;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.statistics.internal.RaterAgreement;

/** The forms that a study's findings are printed in. */
enum RatingReportFormat {
  TEXT,
  JSONL;

  /** A smaller p-value would be printed as zero. */
  private static final double SMALLEST_P = 0.001;

  void print(List<RatingStatistics> criteria, PrintWriter out) {
    List<String> parts =
        criteria.stream()
            .map(this == TEXT ? RatingReportFormat::text : RatingReportFormat::json)
            .toList();
    out.println(String.join(this == TEXT ? "\n\n" : "\n", parts));
  }

  private static String text(RatingStatistics found) {
    int width =
        found.systems().stream()
            .mapToInt(s -> name(s.system()).length())
            .reduce("Against".length(), Math::max);
    String name = "%-" + width + "s";
    StringBuilder text = new StringBuilder(name(found.criterion()));
    text.append(
        " (articles: %s, raters: %s, votes: %s)\n\n"
            .formatted(found.articles(), found.raters(), found.votes()));

    String standing = name + "  %8s  %5s  %5s\n";
    text.append(standing.formatted("System", "Articles", "Mean", "Best%"));
    for (Standing s : found.systems()) {
      text.append(
          standing.formatted(
              name(s.system()), s.articles(), number(s.mean(), 2), percent(s.best())));
    }

    String pair = name + "  " + name + "  %8s  %13s  %6s  %6s\n";
    if (!found.comparisons().isEmpty()) {
      text.append('\n').append(pair.formatted("System", "Against", "Articles", "Pref%", "t", "p"));
    }
    for (SystemComparison c : found.comparisons()) {
      text.append(
          pair.formatted(
              name(c.first()),
              name(c.second()),
              c.test().pairs(),
              percent(c.firstHigher()) + " : " + percent(c.secondHigher()),
              number(c.test().t(), 2),
              c.test().p() < SMALLEST_P ? "<" + SMALLEST_P : number(c.test().p(), 3)));
    }
    return text.append("\nAgreement between raters: ").append(text(found.agreement())).toString();
  }

  private static String text(RaterAgreement agreement) {
    return agreement.items() == 0
        ? "unknown, as no question has two raters"
        : "Krippendorff's alpha %s, equal votes %s%% (questions: %s)"
            .formatted(number(agreement.alpha(), 2), percent(agreement.equal()), agreement.items());
  }

  private static String json(RatingStatistics found) {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("criterion", found.criterion());
    json.put("articles", found.articles())
        .put("raters", found.raters())
        .put("votes", found.votes());
    ArrayNode systems = json.putArray("systems");
    for (Standing s : found.systems()) {
      ObjectNode item = systems.addObject().put("system", s.system());
      item.put("articles", s.articles()).put("mean", s.mean()).put("best", Json.finite(s.best()));
    }
    ArrayNode comparisons = json.putArray("comparisons");
    for (SystemComparison c : found.comparisons()) {
      ObjectNode item = comparisons.addObject().put("system", c.first()).put("against", c.second());
      item.put("articles", c.test().pairs());
      item.put("higher", c.firstHigher()).put("lower", c.secondHigher());
      item.put("t", Json.finite(c.test().t())).put("p", Json.finite(c.test().p()));
    }
    json.putObject("agreement")
        .put("questions", found.agreement().items())
        .put("alpha", Json.finite(found.agreement().alpha()))
        .put("equal", Json.finite(found.agreement().equal()));
    return Json.line(json);
  }

  private static String name(String given) {
    return TextOutcomeWriter.printable(given);
  }

  private static String percent(double share) {
    return number(100 * share, 1);
  }

  private static String number(double value, int places) {
    return Double.isFinite(value) ? String.format(Locale.ROOT, "%." + places + "f", value) : "-";
  }
}
