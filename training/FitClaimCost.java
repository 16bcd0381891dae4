import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.dkpro.reward.claim.ClaimCheck;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.claim.internal.ClaimCost;
import org.dkpro.reward.experiments.robustness.internal.Corruption;
import org.dkpro.reward.experiments.robustness.internal.Specimen;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.grounded.internal.GroundedModel;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.text.SegmentedText;

/**
 * Shows how many pairs a reward puts in order under each {@link ClaimCost.ByChance} of a grid. A
 * dear claim helps a true summary past a false one, and a cheap claim helps a written summary that
 * the checker doubts past a useless or copied one.
 */
final class FitClaimCost {
  private static final int ARTICLES = 60;

  /** A plain falsehood must cost more than any one flaw of style, which no pair here shows. */
  private static final int LEAST_TENTHS = 4;

  /** A summary's score from 0 to 1 if all its claims were certain, and what was found of them. */
  private record Judged(double merit, List<ClaimCheck> checks) {
    static Judged of(Judgement judgement, ClaimCost charged) {
      List<ClaimCheck> checks =
          judgement.evidence().orElseThrow().claims().stream()
              .filter(claim -> claim.verdict() != Verdict.NO_CLAIM)
              .map(claim -> new ClaimCheck(claim.verdict(), claim.support(), List.of()))
              .toList();
      return new Judged((judgement.value() + 1) / 2 / charged.trust(checks), checks);
    }

    double under(ClaimCost cost) {
      return merit * cost.trust(checks);
    }
  }

  private record Pair(Judged better, Judged worse) {}

  private final DkproReward dkpro;
  private final ClaimCost charged;
  private final Map<String, List<Pair>> pairs = new LinkedHashMap<>();

  private FitClaimCost(DkproReward dkpro, ClaimCost charged) {
    this.dkpro = dkpro;
    this.charged = charged;
  }

  public static void main(String[] args) throws IOException {
    if (args.length != 4) {
      System.err.println("usage: FitClaimCost CORPUS ARTICLES RATINGS REWARD");
      System.exit(2);
    }
    try (DkproReward dkpro = DkproReward.builder().reward(args[3]).build()) {
      FitClaimCost fit =
          new FitClaimCost(dkpro, GroundedModel.read(GroundedModel.load(args[3])).scoring().cost());
      Corpus.read(Path.of(args[0])).stream()
          .filter(entry -> entry.isEnglish() && entry.flags().contains("calibrate"))
          .forEach(fit::add);
      Records.read(Path.of(args[1])).stream().limit(ARTICLES).forEach(fit::add);
      Records.read(Path.of(args[2])).stream()
          .filter(record -> record.flags().contains("tune"))
          .forEach(fit::addRated);
      fit.print();
    }
  }

  private void add(Corpus.Entry entry) {
    Judge judge = dkpro.prepare(entry.record());
    Judged extract = Judged.of(dkpro.summarize(entry.record()).best().judgement(), charged);
    List<Judged> useless =
        entry.texts("vague|trivia").stream().map(text -> judged(judge, text)).toList();
    for (Corpus.Output output : entry.outputs()) {
      if (output.part().equals("summary")) {
        Judged good = judged(judge, output.text());
        useless.forEach(each -> add("true over useless", good, each));
        add("true over extract", good, extract);
        for (List<LabelledSentence> twins : entry.sentences(output)) {
          if (twins.size() == 2) {
            Judged wrong = judged(judge, twins.get(1).summary().text());
            add("true over false", good, wrong);
            add("extract over false", extract, wrong);
          }
        }
      }
    }
  }

  private void add(DocumentRecord article) {
    Judge judge = dkpro.prepare(article);
    new Specimen(
            judge.document(), SegmentedText.of(article.references().get(0)).sentences(), List.of())
        .compare(
            List.of(Corruption.RANDOM_SENTENCES, Corruption.LAST_SENTENCES),
            new Random(1),
            judge::judgeAll,
            (kind, intact, spoilt) ->
                add(
                    "reference over stray sentences",
                    Judged.of(intact, charged),
                    Judged.of(spoilt, charged)));
  }

  private void addRated(DocumentRecord record) {
    Judge judge = dkpro.prepare(record);
    List<Judged> judged =
        record.summaries().stream().map(each -> judged(judge, each.text())).toList();
    double[] ratings =
        record.summaries().stream()
            .mapToDouble(each -> each.ratings().values().stream().mapToDouble(one -> one).sum())
            .toArray();
    for (int i = 0; i < ratings.length; i++) {
      for (int j = 0; j < ratings.length; j++) {
        if (ratings[i] > ratings[j]) {
          add("as people rated", judged.get(i), judged.get(j));
        }
      }
    }
  }

  private Judged judged(Judge judge, String summary) {
    return Judged.of(judge.judge(judge.document().summary(summary)), charged);
  }

  private void add(String kind, Judged better, Judged worse) {
    pairs.computeIfAbsent(kind, unused -> new ArrayList<>()).add(new Pair(better, worse));
  }

  /** Prints each cost of a grid, the best last. */
  private void print() {
    List<String> lines = new ArrayList<>();
    for (int tenths = LEAST_TENTHS; tenths < 10; tenths++) {
      for (float power : new float[] {1, 1.5f, 2, 3, 4}) {
        ClaimCost cost = new ClaimCost.ByChance(tenths / 10f, power);
        List<Double> shares = pairs.values().stream().map(kind -> inOrder(kind, cost)).toList();
        lines.add(
            String.format(
                Locale.ROOT,
                "%5.1f%% %s %s",
                shares.stream().mapToDouble(share -> share).average().orElseThrow(),
                cost,
                shares));
      }
    }
    lines.stream().sorted().forEach(System.out::println);
    System.out.println("The shares are of " + pairs.keySet());
  }

  private static double inOrder(List<Pair> kind, ClaimCost cost) {
    long right =
        kind.stream().filter(pair -> pair.better.under(cost) > pair.worse.under(cost)).count();
    return Math.round(1000.0 * right / kind.size()) / 10.0;
  }
}
