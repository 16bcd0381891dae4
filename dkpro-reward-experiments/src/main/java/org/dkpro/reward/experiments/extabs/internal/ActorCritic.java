package org.dkpro.reward.experiments.extabs.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.extabs.internal.ExtAbsWriter;
import org.dkpro.reward.rl.extabs.internal.Selection;
import org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode.Move;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork.Choice;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork.Decoder;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.dkpro.reward.text.internal.Words;

/**
 * Learning from a reward, by advantage actor-critic. The discounted returns are standardised over
 * the batch; the critic learns them, and the actor is weighted by how far they exceed its estimate.
 */
record ActorCritic(
    PointerShape shape,
    Batches<Task> training,
    List<Task> validation,
    double discount,
    int samples,
    long seed)
    implements TrainingTask {
  /** An article to summarise, and its rewards. */
  record Task(ExtAbsWriter writer, RewardScheme scheme) {}

  private record Turn(DecoderStep step, int action, float estimate, double reward) {}

  @Override
  public Sample sample(int step, float[] weights) {
    PointerNetwork network = new PointerNetwork(shape, weights);
    Random random = Batches.random(~seed, step);
    List<Task> tasks =
        training.at(step).stream()
            .flatMap(task -> Collections.nCopies(samples, task).stream())
            .toList();
    List<List<Turn>> runs = tasks.stream().map(task -> play(task, network, random)).toList();
    List<double[]> raw =
        runs.stream()
            .map(run -> returns(run.stream().mapToDouble(Turn::reward).toArray(), discount))
            .toList();
    List<double[]> returns =
        IntStream.range(0, raw.size()).mapToObj(e -> lessSiblings(raw, e, samples)).toList();
    SummaryStatistics all = new SummaryStatistics();
    returns.stream().flatMapToDouble(Arrays::stream).forEach(all::addValue);
    List<Episode> episodes = new ArrayList<>();
    for (int e = 0; e < runs.size(); e++) {
      List<Move> moves = new ArrayList<>();
      for (Turn turn : runs.get(e)) {
        float outcome =
            (float)
                ((returns.get(e)[moves.size()] - all.getMean())
                    / (all.getStandardDeviation() + 1e-6));
        moves.add(new Move(turn.step(), turn.action(), outcome - turn.estimate(), outcome));
      }
      episodes.add(new Episode(tasks.get(e).writer().article().items(), moves));
    }
    double reward =
        runs.stream().mapToDouble(run -> run.get(run.size() - 1).reward()).average().orElseThrow();
    return new Sample(episodes, loss -> reward);
  }

  /** Returns the mean value of the summaries that a user would get, with no reference's length. */
  @Override
  public double validate(PointerNetwork network) {
    return validation.stream()
        .mapToDouble(
            task ->
                task.scheme()
                    .value(task.writer().write(network, Length.DEFAULT).text().sentences()))
        .average()
        .orElseThrow();
  }

  /**
   * Takes from an episode's returns the mean of its article's other episodes at the same step. How
   * much an article can earn varies far more than how well it was summarised, and the critic cannot
   * see the reference.
   */
  static double[] lessSiblings(List<double[]> returns, int episode, int samples) {
    double[] relative = returns.get(episode).clone();
    int first = episode - episode % samples;
    for (int other = first; other < first + samples; other++) {
      double[] theirs = returns.get(other);
      for (int t = 0; other != episode && t < relative.length; t++) {
        relative[t] -= theirs[Math.min(t, theirs.length - 1)] / (samples - 1);
      }
    }
    return relative;
  }

  static double[] returns(double[] rewards, double discount) {
    double[] returns = rewards.clone();
    for (int t = returns.length - 2; t >= 0; t--) {
      returns[t] += discount * returns[t + 1];
    }
    return returns;
  }

  private static List<Turn> play(Task task, PointerNetwork network, Random random) {
    ExtAbsWriter writer = task.writer();
    Selection selection = new Selection(writer.article());
    Decoder decoder = network.read(writer.article().items());
    List<Turn> turns = new ArrayList<>();
    List<String> draft = List.of();
    while (true) {
      DecoderStep step = selection.step();
      if (selection.words() >= task.scheme().mostWords()) {
        Arrays.fill(step.allowed(), Selection.action(0), step.allowed().length, false);
      }
      Choice choice = decoder.choose(step);
      int action = draw(choice.logProbabilities(), random);
      if (action == DecoderStep.STOP) {
        turns.add(new Turn(step, action, choice.value(), task.scheme().value(draft)));
        return turns;
      }
      String sentence = writer.text(Selection.item(action));
      selection.add(Selection.item(action), Words.count(sentence));
      List<String> longer = Arrays.stream(selection.items()).mapToObj(writer::text).toList();
      turns.add(
          new Turn(step, action, choice.value(), task.scheme().step(draft, sentence, longer)));
      draft = longer;
      decoder = choice.next();
    }
  }

  private static int draw(float[] logProbabilities, Random random) {
    double left = random.nextDouble();
    int drawn = DecoderStep.STOP;
    for (int action = 0; action < logProbabilities.length && left >= 0; action++) {
      if (Float.isFinite(logProbabilities[action])) {
        drawn = action;
        left -= Math.exp(logProbabilities[action]);
      }
    }
    return drawn;
  }
}
