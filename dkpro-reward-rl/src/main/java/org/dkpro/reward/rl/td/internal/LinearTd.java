package org.dkpro.reward.rl.td.internal;

import java.util.Arrays;
import java.util.Random;
import org.dkpro.reward.internal.Interruption;
import org.dkpro.reward.rl.internal.Extracts;

/**
 * The agent of Ryang and Abekawa (2012), "Framework of Automatic Text Summarization Using
 * Reinforcement Learning": V = w·φ, learned by TD(λ) with γ = λ = 1 while it acts by a softmax over
 * the values that its actions lead to. Ending leads to the draft's own value.
 */
final class LinearTd {
  private static final int EPISODES = 5000;
  private static final int SCALING_SAMPLES = 200;
  private static final double STEP = 0.001;
  private static final double TEMPERATURE = 3;

  private final Extracts extracts;
  private final States states;
  private final double[] weights;

  private LinearTd(Extracts extracts) {
    this.extracts = extracts;
    states = new BigramStates(extracts);
    weights = new double[states.size()];
  }

  static long learn(Extracts extracts, TdSettings settings, Random random) {
    int episodes = settings.episodesOr(EPISODES);
    long[] samples = extracts.randomSummaries(Math.min(episodes, SCALING_SAMPLES), random);
    Payoff payoff = new Payoff(extracts, samples, settings.leadBonus());
    LinearTd agent = new LinearTd(extracts);
    for (int episode = 0; episode < episodes; episode++) {
      Interruption.check();
      agent.play(payoff, random);
    }
    return extracts.climb(agent::values);
  }

  private void play(Payoff payoff, Random random) {
    double[] trace = new double[weights.length];
    long draft = Extracts.EMPTY;
    boolean ended = false;
    while (!ended) {
      long[] actions = extracts.actions(draft);
      double[] values = values(actions);
      int action = new Softmax(values, TEMPERATURE).draw(random);
      ended = actions[action] == draft;
      State state = states.of(draft);
      double error = (ended ? payoff.of(draft) : values[action]) - value(state);
      for (int i = 0; i < state.indices().length; i++) {
        trace[state.indices()[i]] += state.values()[i];
      }
      for (int i = 0; i < weights.length; i++) {
        weights[i] += STEP * error * trace[i];
      }
      draft = actions[action];
    }
  }

  private double[] values(long[] drafts) {
    double[] values = new double[drafts.length];
    Arrays.setAll(values, i -> value(states.of(drafts[i])));
    return values;
  }

  private double value(State state) {
    double value = 0;
    for (int i = 0; i < state.indices().length; i++) {
      value += weights[state.indices()[i]] * state.values()[i];
    }
    return value;
  }
}
