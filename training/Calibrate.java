import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.NelderMeadSimplex;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.SimplexOptimizer;
import org.dkpro.reward.claim.internal.entailment.CheckerSettings;
import org.dkpro.reward.claim.internal.entailment.TrainedChecker;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.encoder.Entailment;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.io.internal.Json;

/**
 * Fits a trained checker's calibration and threshold on the entries that are set aside for it, and
 * lists the labels that it disputes.
 */
final class Calibrate {
  /** Support is a probability where this share of the claims is false. */
  static final double FALSE_CLAIMS = 0.2;

  /** A label is disputed where the model gives it less than this probability. */
  private static final double DISPUTED = 0.1;

  private Calibrate() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 5
        || !args[4].matches("1?\\d")
        || !args[2].matches("english|other")
        || !args[3].matches("[1-9]\\d{0,5}")) {
      System.err.println(
          "usage: Calibrate CORPUS CHECKER english|other ENTRIES PERCENT-OF-TRUE-THAT-FAIL");
      System.exit(2);
    }
    TrainedChecker checker =
        TrainedChecker.at(args[1])
            .orElseThrow(
                () -> new IllegalArgumentException(args[1] + " has no " + TrainedChecker.FILE));
    try (Encoders encoders = Encoders.open()) {
      Export export = new Export(encoders);
      List<LabelledSentence> sentences = new ArrayList<>();
      List<Entailment.Pair> pairs = new ArrayList<>();
      Corpus.sample(
              Path.of(args[0]),
              entry ->
                  entry.flags().contains("calibrate")
                      && entry.isEnglish() == args[2].equals("english"),
              Integer.parseInt(args[3]))
          .stream()
          .flatMap(entry -> entry.sentences().stream().flatMap(List::stream))
          .forEach(
              sentence ->
                  export
                      .question(sentence)
                      .ifPresent(
                          pair -> {
                            sentences.add(sentence);
                            pairs.add(pair);
                          }));
      double[] odds =
          checker
              .models(encoders.get(EncoderSpec.MINILM_EIGHT_BITS), encoders)
              .entailment()
              .classify(pairs)
              .stream()
              .mapToDouble(Entailment.Odds::entailment)
              .toArray();
      for (int i = 0; i < odds.length; i++) {
        LabelledSentence sentence = sentences.get(i);
        if ((sentence.isTrue() ? odds[i] : 1 - odds[i]) < DISPUTED) {
          System.out.printf(
              "%s, %s: %s%n",
              sentence.id(), Labels.of(sentence.label()), pairs.get(i).hypothesis());
        }
      }
      double[] right =
          IntStream.range(0, odds.length)
              .filter(i -> sentences.get(i).isTrue())
              .mapToDouble(i -> odds[i])
              .toArray();
      double[] wrong =
          IntStream.range(0, odds.length)
              .filter(i -> !sentences.get(i).isTrue())
              .mapToDouble(i -> odds[i])
              .toArray();
      TrainedChecker.Description old = checker.description();
      CheckerSettings fitted =
          fit(right, wrong, old.settings().passageWords(), Integer.parseInt(args[4]) / 100.0);
      Json.MAPPER
          .writerWithDefaultPrettyPrinter()
          .writeValue(
              Path.of(args[1], TrainedChecker.FILE).toFile(),
              new TrainedChecker.Description(old.model(), old.revision(), fitted));
      System.out.printf(
          Locale.ROOT,
          "%s: %.1f%% of %d true sentences fail, and %.1f%% of %d false ones%n",
          fitted,
          failing(right, fitted),
          right.length,
          failing(wrong, fitted),
          wrong.length);
    }
  }

  /** Takes the model's probability of entailment for true and for false sentences (Platt 1999). */
  static CheckerSettings fit(double[] right, double[] wrong, int passageWords, double falseAlarms) {
    double[] best =
        new SimplexOptimizer(1e-10, 1e-12)
            .optimize(
                new MaxEval(10_000),
                new ObjectiveFunction(
                    line ->
                        (1 - FALSE_CLAIMS) * loss(right, line, 1)
                            + FALSE_CLAIMS * loss(wrong, line, -1)),
                GoalType.MINIMIZE,
                new InitialGuess(new double[] {1, 0}),
                new NelderMeadSimplex(2))
            .getPoint();
    CheckerSettings scale =
        new CheckerSettings(passageWords, rounded(best[0]), rounded(best[1]), 0.5);
    double lowest = Arrays.stream(right).sorted().toArray()[(int) (falseAlarms * right.length)];
    return new CheckerSettings(
        passageWords, scale.slope(), scale.offset(), rounded(scale.support(lowest)));
  }

  private static double loss(double[] odds, double[] line, int sign) {
    return Arrays.stream(odds)
        .map(
            each -> Math.log1p(Math.exp(-sign * (line[0] * CheckerSettings.logit(each) + line[1]))))
        .average()
        .orElseThrow();
  }

  private static double rounded(double value) {
    return Math.floor(1000 * value) / 1000;
  }

  static double failing(double[] odds, CheckerSettings settings) {
    return 100.0
        * Arrays.stream(odds).filter(each -> settings.support(each) < settings.threshold()).count()
        / odds.length;
  }
}
