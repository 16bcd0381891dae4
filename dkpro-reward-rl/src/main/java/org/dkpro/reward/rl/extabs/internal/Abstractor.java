package org.dkpro.reward.rl.extabs.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dkpro.reward.rl.extabs.Decoding;
import org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork.Choice;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork.Decoder;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.dkpro.reward.text.internal.Words;

/** Rewrites one sentence at a time, by beam search. Immutable. */
public final class Abstractor {
  /**
   * A longer sentence is left as it is, since the search takes time by the square of its length.
   */
  private static final int MOST_TOKENS = 100;

  private final Vocabulary vocabulary;
  private final PointerShape shape;
  private final PointerNetwork network;
  private final Decoding decoding;

  /** A way to put a sentence, with the log-probability and the bonus of its tokens. */
  public record Wording(String text, double score) {
    /** Returns the only wording of a sentence that is not rewritten. */
    public static List<Wording> verbatim(String sentence) {
      return List.of(new Wording(sentence, 0));
    }
  }

  private record Hypothesis(Rewrite rewrite, Decoder decoder, double logProbability) {}

  public Abstractor(ExtAbsConfig architecture, Vocabulary vocabulary, float[] weights) {
    this.vocabulary = vocabulary;
    this.shape = architecture.abstractorShape();
    this.network = new PointerNetwork(shape, weights);
    this.decoding = architecture.decoding();
  }

  /** Returns the episode in which an abstractor of this shape turns the source into the target. */
  public static Episode example(
      String source, String target, Vocabulary vocabulary, PointerShape shape) {
    return new Rewrite(Token.split(source), vocabulary, shape).towards(Token.split(target));
  }

  /** Returns the best wordings, best first: the sentence itself if the search finishes none. */
  public List<Wording> rewrite(String sentence) {
    List<Token> source = Token.split(sentence);
    if (source.size() > MOST_TOKENS) {
      return Wording.verbatim(sentence);
    }
    Guard guard = new Guard(source);
    Rewrite start = new Rewrite(source, vocabulary, shape);
    List<Hypothesis> beam = List.of(new Hypothesis(start, network.read(start.items()), 0));
    List<Wording> finished = new ArrayList<>();
    for (int length = 0; length <= source.size() && !beam.isEmpty(); length++) {
      List<Hypothesis> extended = new ArrayList<>();
      beam.forEach(hypothesis -> extend(hypothesis, guard, extended, finished));
      extended.sort(Comparator.comparingDouble(hypothesis -> -hypothesis.logProbability()));
      beam = extended.subList(0, Math.min(extended.size(), decoding.beam()));
    }
    Set<String> seen = new HashSet<>();
    List<Wording> best =
        finished.stream()
            .sorted(Comparator.comparingDouble(wording -> -wording.score()))
            .filter(
                wording ->
                    Words.count(wording.text()) <= Words.count(sentence)
                        && seen.add(wording.text()))
            .limit(decoding.beam())
            .toList();
    return best.isEmpty() ? Wording.verbatim(sentence) : best;
  }

  private void extend(
      Hypothesis hypothesis, Guard guard, List<Hypothesis> extended, List<Wording> finished) {
    Rewrite rewrite = hypothesis.rewrite();
    Choice choice = hypothesis.decoder().choose(rewrite.step());
    float[] scores = choice.logProbabilities();
    List<Integer> actions =
        IntStream.range(0, scores.length)
            .filter(action -> Float.isFinite(scores[action]) && isSpelled(rewrite, action))
            .filter(decoding.guarded() ? guard.after(rewrite) : action -> true)
            .filter(action -> !repeats(rewrite, action))
            .boxed()
            .sorted(Comparator.comparingDouble(action -> -scores[action]))
            .limit(decoding.beam())
            .toList();
    for (int action : actions) {
      double sum = hypothesis.logProbability() + scores[action];
      if (action == DecoderStep.STOP) {
        finished.add(
            new Wording(Spelling.of(rewrite), sum + decoding.tokenBonus() * rewrite.length()));
      } else {
        extended.add(new Hypothesis(rewrite.after(action), choice.next(), sum));
      }
    }
  }

  /**
   * Rules out a sentence with no word, the unknown word, and words past a short vocabulary's end.
   */
  private boolean isSpelled(Rewrite rewrite, int action) {
    if (action == DecoderStep.STOP) {
      return rewrite.written().stream().anyMatch(Token::isWord);
    }
    return rewrite.position(action) != DecoderStep.NONE
        || (action != Rewrite.UNKNOWN && action - Rewrite.UNKNOWN <= vocabulary.words().size());
  }

  /** Whether an action says a token or a pair of tokens again, where the source does not. */
  private static boolean repeats(Rewrite rewrite, int action) {
    if (action == DecoderStep.STOP || rewrite.length() == 0) {
      return false;
    }
    int last = rewrite.action(rewrite.length() - 1);
    if (rewrite.position(last) != DecoderStep.NONE && action == last + 1) {
      return false;
    }
    return rewrite.token(action).key().equals(rewrite.token(last).key())
        || IntStream.range(1, rewrite.length())
            .anyMatch(i -> rewrite.action(i - 1) == last && rewrite.action(i) == action);
  }
}
