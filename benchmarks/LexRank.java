import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.rl.Draft;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Summarizer;
import org.dkpro.reward.rl.internal.Budget;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/**
 * The baseline of Erkan and Radev (2004): PageRank over the sentences whose tf-idf cosine passes
 * 0.1.
 */
final class LexRank implements Summarizer {
  private static final double THRESHOLD = 0.1;
  private static final double DAMPING = 0.85;
  private static final int ITERATIONS = 50;

  @Override
  public Draft summarize(Judge judge, Length length, long seed) {
    SegmentedText document = judge.document();
    Budget budget = Budget.of(length, document);
    int[] prose = document.prose();
    double[] ranks = ranks(vectors(document, prose));
    IntStream.Builder taken = IntStream.builder();
    int room = budget.most();
    for (int i :
        IntStream.range(0, prose.length)
            .boxed()
            .sorted(Comparator.comparingDouble(each -> -ranks[each]))
            .toList()) {
      int cost = budget.cost(document.words(prose[i]));
      if (cost <= room) {
        taken.add(prose[i]);
        room -= cost;
      }
    }
    return Draft.extract(document, taken.build().sorted().toArray());
  }

  private static List<Map<String, Double>> vectors(SegmentedText document, int[] sentences) {
    List<Map<String, Double>> vectors =
        Arrays.stream(sentences).mapToObj(i -> counts(document, i)).toList();
    Map<String, Integer> holders = new HashMap<>();
    vectors.forEach(
        vector -> vector.keySet().forEach(stem -> holders.merge(stem, 1, Integer::sum)));
    for (Map<String, Double> vector : vectors) {
      vector.replaceAll(
          (stem, count) -> count * Math.log((sentences.length + 1.0) / holders.get(stem)));
      double norm = Math.sqrt(dot(vector, vector));
      vector.replaceAll((stem, weight) -> weight / norm);
    }
    return vectors;
  }

  private static Map<String, Double> counts(SegmentedText document, int sentence) {
    Map<String, Double> counts = new HashMap<>();
    Words.folded(document.quote(sentence)).stream()
        .filter(word -> !document.language().isStopWord(word))
        .forEach(word -> counts.merge(document.language().stem(word), 1.0, Double::sum));
    return counts;
  }

  private static double[] ranks(List<Map<String, Double>> vectors) {
    int size = vectors.size();
    int[][] links = new int[size][];
    Arrays.setAll(
        links,
        i ->
            IntStream.range(0, size)
                .filter(j -> i == j || dot(vectors.get(i), vectors.get(j)) > THRESHOLD)
                .toArray());
    double[] ranks = new double[size];
    for (int step = 0; step < ITERATIONS; step++) {
      double[] last = ranks.clone();
      Arrays.setAll(
          ranks,
          i ->
              1
                  - DAMPING
                  + DAMPING
                      * Arrays.stream(links[i]).mapToDouble(j -> last[j] / links[j].length).sum());
    }
    return ranks;
  }

  private static double dot(Map<String, Double> one, Map<String, Double> other) {
    return one.entrySet().stream()
        .mapToDouble(each -> each.getValue() * other.getOrDefault(each.getKey(), 0.0))
        .sum();
  }
}
