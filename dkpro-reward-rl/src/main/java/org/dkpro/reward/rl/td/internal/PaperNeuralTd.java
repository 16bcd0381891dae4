package org.dkpro.reward.rl.td.internal;

import java.util.Arrays;
import java.util.Random;
import org.dkpro.reward.internal.Interruption;
import org.dkpro.reward.rl.internal.Extracts;

/**
 * NeuralTD as in Gao et al. (2019), "Reward Learning for Efficient Reinforcement Learning in
 * Extractive Document Summarisation". It samples random summaries, replays as many, drawn in
 * proportion to exp(payoff / 5), and takes one step of TD(0) with γ = 1 on each. Then it follows
 * the highest value, until no extension has a higher one.
 */
final class PaperNeuralTd {
  private static final int EPISODES = 5000;
  private static final double REPLAY_TEMPERATURE = 5;
  private static final float LEARNING_RATE = 1e-3f;

  private PaperNeuralTd() {}

  static long learn(Extracts extracts, TdSettings settings, Random random) {
    long[][] samples = new long[settings.episodesOr(EPISODES)][];
    Arrays.setAll(samples, unused -> extracts.randomEpisode(random));
    long[] summaries =
        Arrays.stream(samples).mapToLong(drafts -> drafts[drafts.length - 1]).toArray();
    Payoff payoff = new Payoff(extracts, summaries, settings.leadBonus());
    double[] payoffs = Arrays.stream(summaries).mapToDouble(payoff::of).toArray();
    Softmax replay = new Softmax(payoffs, REPLAY_TEMPERATURE);

    States states = new BigramStates(extracts);
    ValueNetwork network = new ValueNetwork(states.size(), states.size() / 2, 1, random);
    for (int episode = 0; episode < samples.length; episode++) {
      Interruption.check();
      int drawn = replay.draw(random);
      long[] drafts = samples[drawn];
      double target = payoffs[drawn];
      for (int step = drafts.length - 1; step >= 0; step--) {
        target = network.accumulate(states.of(drafts[step]), 0, target, 1f / drafts.length);
      }
      network.step(LEARNING_RATE);
    }
    return extracts.climb(
        drafts ->
            Arrays.stream(drafts).mapToDouble(d -> network.values(states.of(d))[0]).toArray());
  }
}
