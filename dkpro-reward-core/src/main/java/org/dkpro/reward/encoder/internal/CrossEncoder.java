package org.dkpro.reward.encoder.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.encoder.Entailment;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.encoder.internal.onnx.Output;
import org.dkpro.reward.encoder.internal.onnx.TokenSequence;

/**
 * Entailment by a classifier that reads premise and hypothesis together. A premise too long for the
 * model is cut into windows that overlap by half, and the one that supports the hypothesis best
 * decides. If the hypothesis must be cut too, its least supported part decides.
 */
public record CrossEncoder(Transformer transformer) implements Entailment {
  private static final String METHOD = "entailment-2";

  /**
   * Entailment, contradiction and no claim open a cached result, and each word's figure follows.
   */
  private static final int ODDS = 3;

  /**
   * All that a model makes of a pair. Spaces part the words. With no adapter, the arrays are empty.
   *
   * @param noClaim the probability that the hypothesis claims nothing
   * @param wrong the probability that each word of the hypothesis is wrong
   * @param evidence how much of the hypothesis rests on each word of the premise
   */
  public record Reading(Odds odds, float noClaim, float[] wrong, float[] evidence) {
    public static Reading of(Odds odds) {
      return new Reading(odds, 0, new float[0], new float[0]);
    }
  }

  /** A text's tokens, and the number of the word that each belongs to. */
  private record Tokens(long[] ids, int[] wordOf, int words) {
    static Tokens of(String[] words, Tokenizer tokenizer) {
      List<long[]> each = Arrays.stream(words).map(tokenizer::tokenize).toList();
      return new Tokens(
          each.stream().flatMapToLong(Arrays::stream).toArray(),
          IntStream.range(0, words.length)
              .flatMap(i -> Arrays.stream(each.get(i)).mapToInt(id -> i))
              .toArray(),
          words.length);
    }
  }

  /** What the model gave for a part of the hypothesis, and a window that begins at a token. */
  private record Pass(float[] output, int begin, int premise, int hypothesis) {}

  @Override
  public String signature() {
    return transformer.identity() + "#entailment";
  }

  @Override
  public List<Odds> classify(List<Pair> pairs) {
    return read(pairs).stream().map(Reading::odds).toList();
  }

  public List<Reading> read(List<Pair> pairs) {
    List<List<String>> inputs =
        pairs.stream().map(pair -> List.of(pair.premise(), pair.hypothesis())).toList();
    List<float[]> rows = transformer.results("Checking claims", METHOD, inputs, this::plan);
    return IntStream.range(0, rows.size())
        .mapToObj(i -> reading(rows.get(i), pairs.get(i)))
        .toList();
  }

  private Reading reading(float[] row, Pair pair) {
    Odds odds = new Odds(row[0], row[1]);
    if (!marksWords()) {
      return Reading.of(odds);
    }
    int end = ODDS + words(pair.hypothesis()).length;
    return new Reading(
        odds, row[2], Arrays.copyOfRange(row, ODDS, end), Arrays.copyOfRange(row, end, row.length));
  }

  private String[] words(String text) {
    return marksWords() ? text.split(" ", -1) : new String[] {text};
  }

  /** Whether it has an adapter's heads. */
  public boolean marksWords() {
    return transformer.output() == Output.TAGS;
  }

  private Transformer.Job plan(List<String> input, Tokenizer tokenizer) {
    List<String> labels = transformer.architecture().labels();
    if (!labels.contains("entailment")) {
      throw new ModelUnavailableException(
          "The model %s does not judge entailment: its classes are %s"
              .formatted(transformer.checkpoint().name(), labels));
    }
    Tokens premise = Tokens.of(words(input.get(0)), tokenizer);
    Tokens hypothesis = Tokens.of(words(input.get(1)), tokenizer);
    int room = transformer.architecture().maxTokens() - tokenizer.specialTokensOfPair();
    int claimWidth = Math.max(room / 2, room - premise.ids.length);
    int premiseWidth = room - Math.min(hypothesis.ids.length, claimWidth);
    int stride = (premiseWidth + 1) / 2;
    List<long[]> windows = Tokenizer.windows(premise.ids, premiseWidth, stride);
    List<long[]> parts = Tokenizer.windows(hypothesis.ids, claimWidth, claimWidth);
    List<TokenSequence> sequences = new ArrayList<>();
    parts.forEach(part -> windows.forEach(window -> sequences.add(tokenizer.pair(window, part))));
    return new Transformer.Job(
        sequences,
        outputs -> {
          List<Pass> best = new ArrayList<>();
          for (int part = 0; part < parts.size(); part++) {
            List<Pass> passes = new ArrayList<>();
            for (int i = 0; i < windows.size(); i++) {
              passes.add(
                  new Pass(
                      outputs.get(part * windows.size() + i),
                      i * stride,
                      windows.get(i).length,
                      parts.get(part).length));
            }
            best.add(Collections.max(passes, byEntailment(labels)));
          }
          return decide(best, premise, hypothesis, labels);
        });
  }

  private static Comparator<Pass> byEntailment(List<String> labels) {
    return Comparator.comparing(pass -> probability(pass.output, labels, "entailment"));
  }

  /** Takes the best pass of each part of the hypothesis, and returns the result to cache. */
  private float[] decide(List<Pass> best, Tokens premise, Tokens hypothesis, List<String> labels) {
    float[] worst = Collections.min(best, byEntailment(labels)).output;
    float[] result = new float[ODDS + (marksWords() ? hypothesis.words + premise.words : 0)];
    result[0] = probability(worst, labels, "entailment");
    result[1] = probability(worst, labels, "contradiction");
    if (!marksWords()) {
      return result;
    }
    double noClaim = 0;
    int read = 0;
    for (Pass pass : best) {
      TaggedPair tags = new TaggedPair(pass.output, labels.size(), pass.premise, pass.hypothesis);
      for (int token = 0; token < pass.hypothesis; token++) {
        int place = ODDS + hypothesis.wordOf[read++];
        result[place] = Math.max(result[place], sigmoid(tags.wrong(token)));
        noClaim += tags.noClaim(token);
      }
      float[] evidence = tags.evidence();
      for (int token = 0; token < evidence.length; token++) {
        result[ODDS + hypothesis.words + premise.wordOf[pass.begin + token]] += evidence[token];
      }
    }
    result[2] = sigmoid(noClaim / Math.max(1, read));
    return result;
  }

  private static float sigmoid(double logOdds) {
    return (float) (1 / (1 + StrictMath.exp(-logOdds)));
  }

  /** Returns one entry of the softmax, or 0 for a class that the model lacks. */
  private static float probability(float[] logits, List<String> labels, String label) {
    int place = labels.indexOf(label);
    if (place < 0) {
      return 0;
    }
    double sum = 0;
    for (int i = 0; i < labels.size(); i++) {
      sum += StrictMath.exp((double) logits[i] - logits[place]);
    }
    return (float) (1 / sum);
  }
}
