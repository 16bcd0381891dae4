import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.statistics.internal.Estimate;
import org.dkpro.reward.text.internal.Words;

/**
 * Measures how people rated the summary that the reward picks for each document, beside other
 * picks.
 */
final class BestOfStudy {
  private BestOfStudy() {}

  public static void main(String[] args) {
    if (args.length != 2 || !args[1].matches("[1-9]\\d{0,5}")) {
      System.err.println("usage: BestOfStudy RECORDS DOCUMENTS");
      System.exit(2);
    }
    // A reference among the candidates is no system's work.
    List<DocumentRecord> records =
        StudySets.sample(StudySets.forReporting(args[0]), Integer.parseInt(args[1])).stream()
            .map(
                record ->
                    record.withSummaries(
                        record.references(),
                        record.summaries().stream()
                            .filter(each -> !record.references().contains(each.text()))
                            .toList()))
            .toList();
    String bestSystem =
        records.stream()
            .flatMap(record -> record.summaries().stream())
            .collect(
                Collectors.groupingBy(
                    SummaryRecord::system,
                    TreeMap::new,
                    Collectors.averagingDouble(BestOfStudy::rating)))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .orElseThrow()
            .getKey();
    try (DkproReward dkpro = DkproReward.open()) {
      double[] ours =
          records.parallelStream()
              .mapToDouble(
                  record -> {
                    DocumentResult scored = dkpro.score(record);
                    return rating(
                        record.summaries().get(scored.summaries().indexOf(scored.best())));
                  })
              .toArray();
      System.out.printf(
          Locale.ROOT,
          "| %d documents, %.1f summaries each | Mean rating | The reward's gain |%n",
          records.size(),
          records.stream().mapToInt(record -> record.summaries().size()).average().orElseThrow());
      row("The reward's pick", ours, ours);
      row("A random pick", ratings(records, all -> all), ours);
      row(
          "The longest",
          ratings(
              records,
              all -> all.max(Comparator.comparingInt(each -> Words.count(each.text()))).stream()),
          ours);
      row(
          "The best system, " + bestSystem,
          ratings(records, all -> all.filter(each -> each.system().equals(bestSystem))),
          ours);
      row(
          "The raters' pick",
          ratings(
              records, all -> all.max(Comparator.comparingDouble(BestOfStudy::rating)).stream()),
          ours);
    }
  }

  private static double[] ratings(
      List<DocumentRecord> records, UnaryOperator<Stream<SummaryRecord>> pick) {
    return records.stream()
        .mapToDouble(
            record ->
                Estimate.definedMean(
                    pick.apply(record.summaries().stream()).mapToDouble(BestOfStudy::rating)))
        .toArray();
  }

  private static double rating(SummaryRecord summary) {
    return summary.ratings().values().stream()
        .mapToDouble(Double::doubleValue)
        .average()
        .orElseThrow();
  }

  private static void row(String name, double[] ratings, double[] ours) {
    Estimate gain =
        Estimate.ofMean(
            IntStream.range(0, ours.length).mapToDouble(i -> ours[i] - ratings[i]).toArray(),
            StudySets.SEED);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f | %+.2f (%.2f to %.2f) |%n",
        name,
        Estimate.definedMean(Arrays.stream(ratings)),
        gain.value(),
        gain.low(),
        gain.high());
  }
}
