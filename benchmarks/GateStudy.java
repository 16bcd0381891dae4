import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.reward.Aspect;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.statistics.internal.Estimate;

/** Measures the faithfulness gate on a sample of summaries whose rating "fact" is 1 or 0. */
final class GateStudy {
  private static final double GATE = 0.8;

  /** How one document's true and false summaries fared. */
  record Tally(int trueOnes, int truePassed, int falseOnes, int falsePassed) {
    static final Tally NONE = new Tally(0, 0, 0, 0);

    static Tally of(boolean isTrue, boolean passed) {
      return isTrue ? new Tally(1, passed ? 1 : 0, 0, 0) : new Tally(0, 0, 1, passed ? 1 : 0);
    }

    Tally plus(Tally other) {
      return new Tally(
          trueOnes + other.trueOnes,
          truePassed + other.truePassed,
          falseOnes + other.falseOnes,
          falsePassed + other.falsePassed);
    }

    double ofTrue() {
      return (double) truePassed / trueOnes;
    }

    double ofFalse() {
      return (double) falsePassed / falseOnes;
    }

    double balancedAccuracy() {
      return (ofTrue() + 1 - ofFalse()) / 2;
    }
  }

  private GateStudy() {}

  public static void main(String[] args) {
    if (args.length != 3 || !args[2].matches("[1-9]\\d{0,5}")) {
      System.err.println("usage: GateStudy RECORDS REWARD SUMMARIES");
      System.exit(2);
    }
    List<Map.Entry<DocumentRecord, SummaryRecord>> all =
        StudySets.forReporting(args[0]).stream()
            .flatMap(
                record -> record.summaries().stream().map(summary -> Map.entry(record, summary)))
            .toList();
    Map<DocumentRecord, List<SummaryRecord>> sample =
        StudySets.sample(all, Integer.parseInt(args[2])).stream()
            .collect(
                Collectors.groupingBy(
                    Map.Entry::getKey,
                    LinkedHashMap::new,
                    Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    try (DkproReward judge = DkproReward.builder().reward(args[1]).build()) {
      List<Tally> tallies =
          sample.entrySet().parallelStream()
              .map(each -> tally(each.getKey().withSummaries(List.of(), each.getValue()), judge))
              .toList();
      System.out.println("| True passed, % | False passed, % | Balanced accuracy |");
      System.out.printf(
          "| %s | %s | %s |%n",
          estimate(tallies, Tally::ofTrue),
          estimate(tallies, Tally::ofFalse),
          estimate(tallies, Tally::balancedAccuracy));
    }
  }

  static Tally tally(DocumentRecord record, DkproReward judge) {
    List<SummaryResult> results = judge.score(record).summaries();
    Tally tally = Tally.NONE;
    for (int i = 0; i < results.size(); i++) {
      tally =
          tally.plus(
              Tally.of(
                  record.summaries().get(i).ratings().get("fact") == 1,
                  results.get(i).judgement().aspects().get(Aspect.FAITHFULNESS) >= GATE));
    }
    return tally;
  }

  private static String estimate(List<Tally> tallies, ToDoubleFunction<Tally> figure) {
    return StudySets.percent(
        Estimate.of(
            tallies.size(),
            drawn ->
                figure.applyAsDouble(
                    Arrays.stream(drawn).mapToObj(tallies::get).reduce(Tally.NONE, Tally::plus)),
            StudySets.SEED));
  }
}
