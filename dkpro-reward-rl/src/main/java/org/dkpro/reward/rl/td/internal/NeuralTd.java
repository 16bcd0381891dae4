package org.dkpro.reward.rl.td.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.dkpro.reward.internal.Interruption;
import org.dkpro.reward.rl.internal.Extracts;
import org.jspecify.annotations.Nullable;

/**
 * NeuralTD that learns from its own episodes (Q-learning, γ = 1), and so needs few.
 *
 * <p>An action adds a sentence, and either ends the summary or goes on. The network gives the value
 * of both for the draft that results: ending is fitted to the payoff, and going on to the value of
 * the best action after it. Episodes follow a softmax over these values, and each ends at a summary
 * that is new, since the payoff of an old one is known. For the same reason, going on from a draft
 * that was visited counts as much as the best action that was left untried below it. The reward is
 * asked once an episode.
 */
public final class NeuralTd {

  public static final float LEARNING_RATE = 0.006f;

  private static final int EPISODES = 120;

  /** Without signals, what it learns of one sentence says nothing of another. */
  private static final int EPISODES_WITHOUT_SIGNALS = 500;

  private static final int RANDOM_EPISODES = 16;
  private static final int HIDDEN = 24;
  private static final double TEMPERATURE = 0.05;
  private static final int STEPS = 3;
  private static final int REPLAYED_SUMMARIES = 8;
  private static final int REPLAYED_DRAFTS = 2;

  private static final int END = 0;
  private static final int GO_ON = 1;
  private static final int CHOICES = 2;
  private static final double CLOSED = Double.NEGATIVE_INFINITY;

  private final Extracts extracts;
  private final Random random;
  private final Payoff payoff;
  private final States states;
  private final ValueNetwork network;
  private final Map<Long, Node> nodes = new HashMap<>();
  private final List<Node> bestFirst = new ArrayList<>();
  private final List<Node> visited = new ArrayList<>();

  private NeuralTd(Extracts extracts, long[] samples, double leadBonus, Random random) {
    this.extracts = extracts;
    this.random = random;
    payoff = new Payoff(extracts, samples, leadBonus);
    states =
        SignalStates.areGiven(extracts)
            ? new SignalStates(extracts, samples, payoff)
            : new SentenceStates(extracts);
    network = new ValueNetwork(states.size(), HIDDEN, CHOICES, random);
  }

  /**
   * Where a good summary takes many sentences, as a meeting's does, the episodes may all miss it.
   * So the greedy summary competes too, if the reward has signals and is therefore cheap to ask,
   * and the user has not set how often to ask it.
   */
  static long learn(Extracts extracts, TdSettings settings, Random random) {
    NeuralTd agent = train(extracts, settings, random, LEARNING_RATE);
    if (agent.states instanceof SignalStates && settings.episodes() == null) {
      agent.end(agent.node(extracts.climb(extracts::rewards)));
    }
    return agent.best();
  }

  /** Returns the number of episodes that it plays unless it is told otherwise. */
  public static int usualEpisodes(Extracts extracts) {
    return SignalStates.areGiven(extracts) ? EPISODES : EPISODES_WITHOUT_SIGNALS;
  }

  /** Plays the episodes. With a learning rate of 0, it shows what the search does unguided. */
  public static NeuralTd train(Extracts extracts, TdSettings settings, Random random, float rate) {
    int episodes = settings.episodesOr(usualEpisodes(extracts));
    long[] samples = extracts.randomSummaries(Math.min(episodes, RANDOM_EPISODES), random);
    NeuralTd agent = new NeuralTd(extracts, samples, settings.leadBonus(), random);
    Arrays.stream(samples).distinct().forEach(sample -> agent.end(agent.node(sample)));
    for (int episode = 0; episode < episodes; episode++) {
      Interruption.check();
      if (episode >= samples.length && !agent.play()) {
        break;
      }
      agent.replay(rate);
    }
    return agent;
  }

  /** Returns the best summary that an episode ended at. */
  public long best() {
    return bestFirst.get(0).draft;
  }

  /** Returns the summary that the network alone leads to, by its highest value at each step. */
  public long decoded() {
    Node at = node(Extracts.EMPTY);
    while (true) {
      int action = Extracts.best(estimates(at));
      at = at.children()[action / CHOICES];
      if (action % CHOICES == END) {
        return at.draft;
      }
    }
  }

  /** Returns the number of drafts whose state was worked out. */
  public int draftsSeen() {
    return nodes.size();
  }

  /** Plays one episode, and returns false if there is no summary left to try. */
  private boolean play() {
    Deque<Node> path = new ArrayDeque<>();
    Node at = node(Extracts.EMPTY);
    while (true) {
      double[] open = visit(at);
      if (open[Extracts.best(open)] == CLOSED) {
        at.untried = CLOSED;
        if (path.isEmpty()) {
          return false;
        }
        at = path.pop();
        continue;
      }
      int action = new Softmax(open, TEMPERATURE).draw(random);
      open[action] = CLOSED;
      at.untried = open[Extracts.best(open)];
      path.push(at);
      at = at.children()[action / CHOICES];
      if (action % CHOICES == END) {
        break;
      }
    }
    end(at);
    network.accumulate(at.state, END, at.payoff, 1);
    double below = CLOSED;
    for (Node node : path) {
      below = Math.max(below, node.untried);
      node.untried = below;
    }
    return true;
  }

  /** Makes the TD update for a draft, and returns what its actions promise that is still new. */
  private double[] visit(Node at) {
    double[] values = estimates(at);
    double best = CLOSED;
    Node[] children = at.children();
    for (int i = 0; i < children.length; i++) {
      int end = CHOICES * i + END;
      int goOn = CHOICES * i + GO_ON;
      Node child = children[i];
      best = Math.max(best, Math.max(child.ended ? child.payoff : values[end], values[goOn]));
      values[end] = child.ended ? CLOSED : values[end];
      values[goOn] = child.isVisited ? child.untried : values[goOn];
    }
    if (!at.isVisited) {
      at.isVisited = true;
      visited.add(at);
    }
    at.target = best;
    network.accumulate(at.state, GO_ON, at.target, 1);
    return values;
  }

  private double[] estimates(Node at) {
    Node[] children = at.children();
    double[] estimates = new double[CHOICES * children.length];
    for (int i = 0; i < children.length; i++) {
      float[] values = network.values(children[i].state);
      estimates[CHOICES * i + END] = children[i].mayEnd ? values[END] : CLOSED;
      estimates[CHOICES * i + GO_ON] = children[i].mayGoOn ? values[GO_ON] : CLOSED;
    }
    return estimates;
  }

  private void end(Node summary) {
    summary.ended = true;
    summary.payoff = 2 * payoff.of(summary.draft) / Payoff.SCALE - 1;
    int rank = 0;
    while (rank < bestFirst.size() && bestFirst.get(rank).payoff >= summary.payoff) {
      rank++;
    }
    bestFirst.add(rank, summary);
  }

  /** Learns again from earlier episodes, most of all from the best, which it must tell apart. */
  private void replay(float rate) {
    for (int step = 0; step < STEPS; step++) {
      for (int i = 0; i < REPLAYED_SUMMARIES; i++) {
        double place = random.nextDouble();
        Node summary = bestFirst.get((int) (bestFirst.size() * place * place));
        network.accumulate(summary.state, END, summary.payoff, 1);
      }
      for (int i = 0; i < REPLAYED_DRAFTS && !visited.isEmpty(); i++) {
        Node draft = visited.get(random.nextInt(visited.size()));
        network.accumulate(draft.state, GO_ON, draft.target, 1);
      }
      network.step(rate);
    }
  }

  private Node node(long draft) {
    return nodes.computeIfAbsent(draft, Node::new);
  }

  /** A draft, and what the episodes so far have shown of it. */
  private final class Node {
    final long draft;
    final State state;
    final boolean mayEnd;
    final boolean mayGoOn;
    private Node @Nullable [] children;

    /** Whether an episode ended here, and what it earned, from about −1 to 1. */
    boolean ended;

    double payoff;

    /** Whether one went on from here, its last TD target, and the best value that it left. */
    boolean isVisited;

    double target;
    double untried;

    Node(long draft) {
      this.draft = draft;
      state = states.of(draft);
      mayEnd = extracts.mayEnd(draft);
      mayGoOn = extracts.mayGrow(draft);
    }

    Node[] children() {
      if (children == null) {
        children =
            Arrays.stream(extracts.actions(draft))
                .filter(next -> next != draft)
                .mapToObj(NeuralTd.this::node)
                .toArray(Node[]::new);
      }
      return children;
    }
  }
}
