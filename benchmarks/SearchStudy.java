import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.internal.Extracts;
import org.dkpro.reward.rl.td.internal.NeuralTd;
import org.dkpro.reward.rl.td.internal.TdSettings;
import org.dkpro.reward.statistics.internal.Estimate;

/**
 * Sets NeuralTD against exhaustive search, on articles short enough to try every extract, and
 * prints a Markdown table. It draws the articles at random from those not flagged as rated.
 */
final class SearchStudy {
  private static final int FEWEST_SENTENCES = 15;
  private static final int MOST_SENTENCES = 25;
  private static final long SEED = 1;
  private static final String GREEDY = "Greedy";
  private static final String OPTIMUM = "Exhaustive search";

  /** What one way of searching found for one article, and how many rewards it asked for. */
  record Found(double reward, int asked) {}

  private SearchStudy() {}

  public static void main(String[] args) {
    if (args.length != 3 || !args[2].matches("[1-9]\\d{0,5}")) {
      System.err.println("usage: SearchStudy RECORDS REWARD ARTICLES");
      System.exit(2);
    }
    List<DocumentRecord> records = new ArrayList<>(Records.read(Path.of(args[0])));
    records.removeIf(record -> record.flags().contains("rated"));

    try (Encoders encoders = Encoders.open()) {
      Reward reward = Rewards.load(args[1], encoders);
      System.out.print(
          table(
              StudySets.sample(records, records.size()).stream()
                  .map(DocumentRecord::segment)
                  .filter(text -> text.size() >= FEWEST_SENTENCES && text.size() <= MOST_SENTENCES)
                  .limit(Integer.parseInt(args[2]))
                  .map(text -> search(reward.prepare(text)))
                  .toList()));
    }
  }

  static Map<String, Found> search(Judge judge) {
    Extracts extracts = new Extracts(judge, Length.DEFAULT);
    NeuralTd agent =
        NeuralTd.train(extracts, TdSettings.DEFAULT, new Random(SEED), NeuralTd.LEARNING_RATE);
    int asked = extracts.asked();
    Map<String, Found> found = new LinkedHashMap<>();
    found.put("NeuralTD: its best episode", new Found(extracts.reward(agent.best()), asked));
    found.put(
        "NeuralTD: its final policy alone", new Found(extracts.reward(agent.decoded()), asked));
    found.put(
        "The same episodes with no learning",
        run(
            judge,
            fresh ->
                fresh.reward(
                    NeuralTd.train(fresh, TdSettings.DEFAULT, new Random(SEED), 0).best())));
    found.put(
        "Random search, with as many summaries as NeuralTD has episodes",
        bestOf(NeuralTd.usualEpisodes(extracts), judge));
    found.put(
        "Random search, with as many as the partial summaries that NeuralTD considers",
        bestOf(agent.draftsSeen(), judge));
    found.put(GREEDY, run(judge, fresh -> fresh.reward(fresh.climb(fresh::rewards))));
    found.put(OPTIMUM, run(judge, fresh -> optimum(fresh, Extracts.EMPTY)));
    return found;
  }

  private static Found run(Judge judge, ToDoubleFunction<Extracts> search) {
    Extracts extracts = new Extracts(judge, Length.DEFAULT);
    return new Found(search.applyAsDouble(extracts), extracts.asked());
  }

  private static Found bestOf(int samples, Judge judge) {
    return run(
        judge,
        fresh ->
            Arrays.stream(fresh.rewards(fresh.randomSummaries(samples, new Random(SEED))))
                .max()
                .orElseThrow());
  }

  /** Reaches each extract once, by adding only sentences that come after all that it holds. */
  private static double optimum(Extracts extracts, long draft) {
    double best = Double.NEGATIVE_INFINITY;
    for (long next : extracts.actions(draft)) {
      if (next == draft) {
        best = Math.max(best, extracts.reward(draft));
      } else if (Long.compareUnsigned(next ^ draft, draft) > 0) {
        best = Math.max(best, optimum(extracts, next));
      }
    }
    return best;
  }

  private static String table(List<Map<String, Found>> articles) {
    StringBuilder table =
        new StringBuilder(articles.size() + " articles, with 95% bootstrap intervals\n\n");
    table.append(
        "| Search | At the optimum, % | Reward | Above greedy | Calls to the reward |\n|---|---|---|---|---|\n");
    for (String way : articles.isEmpty() ? List.<String>of() : articles.get(0).keySet()) {
      double[] rewards = column(articles, way, Found::reward);
      double[] optima = column(articles, OPTIMUM, Found::reward);
      double[] greedy = column(articles, GREEDY, Found::reward);
      double[] hits = new double[rewards.length];
      double[] gains = new double[rewards.length];
      Arrays.setAll(hits, i -> rewards[i] >= optima[i] ? 100 : 0);
      Arrays.setAll(gains, i -> rewards[i] - greedy[i]);
      table.append(
          String.format(
              Locale.ROOT,
              "| %s | %s | %s | %s | %,.0f |\n",
              way,
              mean(hits, "%.1f"),
              mean(rewards, "%.3f"),
              mean(gains, "%+.4f"),
              Arrays.stream(column(articles, way, Found::asked)).average().orElseThrow()));
    }
    return table.toString();
  }

  private static double[] column(
      List<Map<String, Found>> articles, String way, ToDoubleFunction<Found> value) {
    return articles.stream().map(article -> article.get(way)).mapToDouble(value).toArray();
  }

  private static String mean(double[] values, String number) {
    Estimate mean = Estimate.ofMean(values, SEED);
    return String.format(
        Locale.ROOT,
        number + " (" + number + " to " + number + ")",
        mean.value(),
        mean.low(),
        mean.high());
  }
}
