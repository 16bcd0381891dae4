import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Method;
import org.dkpro.reward.statistics.internal.Estimate;

/** Measures the default summariser's ROUGE-1 on one set, beside two baselines and the oracle. */
final class GenreStudy {
  private static final int MOST_RECORDS = 500;

  private GenreStudy() {}

  public static void main(String[] args) {
    boolean queries = args.length == 3 && args[2].equals("queries");
    if (args.length != (queries ? 3 : 2) || !args[1].matches("sentence|[1-9]\\d{0,3}")) {
      System.err.println("usage: GenreStudy RECORDS WORDS|sentence [queries]");
      System.exit(2);
    }
    List<DocumentRecord> records =
        StudySets.sample(
            StudySets.forReporting(args[0]).stream()
                .filter(record -> record.query().isEmpty() != queries)
                .toList(),
            MOST_RECORDS);
    Length length =
        args[1].equals("sentence")
            ? new Length.Sentences(1)
            : new Length.Words(Integer.parseInt(args[1]));
    try (DkproReward standard =
        DkproReward.builder()
            .length(length)
            .metrics(Metrics.of(List.of("rouge1")).withReferencesAveraged(true))
            .build()) {
      double[] ours = rouge(records, standard.toBuilder());
      System.out.printf("| %d records | ROUGE-1 | The default's gain |%n", records.size());
      row("Default", ours, ours);
      if (queries) {
        row(
            "Default, with no query",
            rouge(
                records.stream().map(record -> record.withQuery("")).toList(),
                standard.toBuilder()),
            ours);
      }
      row(
          "Lead",
          rouge(records, standard.toBuilder().reward("grounded-fast").method(Method.LEAD)),
          ours);
      row(
          "LexRank",
          rouge(records, standard.toBuilder().reward("grounded-fast").summarizer(new LexRank())),
          ours);
      row(
          "Oracle",
          rouge(records, standard.toBuilder().reward("rouge").method(Method.GREEDY)),
          ours);
    }
  }

  private static double[] rouge(List<DocumentRecord> records, DkproReward.Builder settings) {
    try (DkproReward writer = settings.build()) {
      return records.parallelStream()
          .mapToDouble(
              record -> writer.summarize(record).summaries().get(0).metrics().get("rouge1"))
          .toArray();
    }
  }

  private static void row(String name, double[] rouge, double[] ours) {
    double[] gains = IntStream.range(0, ours.length).mapToDouble(i -> ours[i] - rouge[i]).toArray();
    System.out.printf(
        "| %s | %s | %s |%n",
        name,
        StudySets.percent(Estimate.ofMean(rouge, StudySets.SEED)),
        StudySets.percent(Estimate.ofMean(gains, StudySets.SEED)));
  }
}
