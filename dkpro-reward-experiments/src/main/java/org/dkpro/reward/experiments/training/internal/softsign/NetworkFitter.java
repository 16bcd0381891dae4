package org.dkpro.reward.experiments.training.internal.softsign;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.experiments.training.internal.Gradients;
import org.dkpro.reward.model.internal.Dense;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.jspecify.annotations.Nullable;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.autodiff.samediff.TrainingConfig;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.MultiDataSet;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.config.Adam;
import org.nd4j.linalg.schedule.PolySchedule;
import org.nd4j.linalg.schedule.ScheduleType;

/**
 * Fits a {@link SoftsignNetwork} in SameDiff, with Adam on batches drawn by weight.
 *
 * <p>A signed input's weights are its sign times the absolute value of a parameter, and so are the
 * units'. As softsign only rises, the network is monotone in each such input whatever it learns.
 */
final class NetworkFitter {
  static final String LOSS = "loss";
  static final String OUTPUT = "output";

  private static final int BATCH = 512;
  private static final double RATE = 0.03;
  private static final double ADAPTING_RATE = 0.005;

  /** Each signed input counts at least this much, even if no example calls for it. */
  private static final float FLOOR = 0.003f;

  /** An adapted network is held near its start as if by this many examples. */
  private static final double TRUST = 20;

  final SameDiff graph = SameDiff.create();

  private final NetworkShape shape;
  private final List<Examples.Example> examples;
  private final Scaling scaling;
  private final double[] cumulative;
  private final boolean pairs;
  private final Random random;
  private final int inputs;
  private final int width;
  private final SDVariable weights;
  private final SDVariable bias;
  private final SDVariable units;

  /** Builds the graph, from random weights or from those of {@code start}. */
  NetworkFitter(Examples data, NetworkShape shape, @Nullable SoftsignNetwork start, long seed) {
    this.shape = shape;
    examples = data.list();
    scaling = new Scaling(examples, shape);
    cumulative = examples.stream().mapToDouble(Examples.Example::weight).toArray();
    for (int i = 1; i < cumulative.length; i++) {
      cumulative[i] += cumulative[i - 1];
    }
    pairs = examples.stream().anyMatch(example -> example.other() != null);
    random = new Random(seed);
    inputs = shape.signs().length;
    width = start == null ? shape.units() + 1 : start.layer().outputs();

    INDArray firstWeights =
        matrix(
            start == null
                ? noise(inputs * width, 0.5 / Math.sqrt(inputs))
                : scaling.weights(start.layer()),
            inputs);
    INDArray firstUnits =
        matrix(
            start == null ? noise(width, 0.3) : Vectors.concat(new float[1], start.units()), width);
    weights = signed(graph.var("w", firstWeights.dup()));
    bias =
        graph.var("b", matrix(start == null ? noise(width, 0.3) : scaling.bias(start.layer()), 1));
    units = unitWeights(graph.var("u", firstUnits.dup()));

    SDVariable odds = output("input").rename(OUTPUT);
    if (pairs) {
      odds = odds.sub(output("other").mul(graph.placeHolder("paired", DataType.FLOAT, -1, 1)));
      odds = odds.mul(graph.placeHolder("sharpness", DataType.FLOAT, -1, 1));
    }
    SDVariable target = graph.placeHolder("target", DataType.FLOAT, -1, 1);
    SDVariable entropy = softplus(odds).sub(odds.mul(target)).mean();
    SDVariable distance =
        start == null
            ? squares(weights).add(squares(units))
            : squares(weights.sub(graph.constant(firstWeights)))
                .add(squares(units.sub(graph.constant(firstUnits))));
    double pull = shape.decay() + (start == null ? 0 : TRUST / (examples.size() + 100 * TRUST));
    entropy.add(LOSS, distance.mul(pull)).markAsLoss();
    double rate = start == null ? RATE : ADAPTING_RATE;
    String[] features =
        pairs ? new String[] {"input", "other", "paired", "sharpness"} : new String[] {"input"};
    graph.setTrainingConfig(
        TrainingConfig.builder()
            .updater(new Adam(new PolySchedule(ScheduleType.ITERATION, rate, 1, shape.steps())))
            .dataSetFeatureMapping(features)
            .dataSetLabelMapping("target")
            .build());
    Gradients.define(graph);
  }

  /** Fits a network, or adapts one. Where there is nothing to learn from, that one is kept. */
  static SoftsignNetwork fit(
      Examples examples, NetworkShape shape, @Nullable SoftsignNetwork start, long seed) {
    if (examples.isEmpty()) {
      if (start == null) {
        throw new RewardException("the documents are too few or too short to train from nothing");
      }
      return start;
    }
    NetworkFitter fitter = new NetworkFitter(examples, shape, start, seed);
    for (int step = 0; step < shape.steps(); step++) {
      fitter.graph.fit(fitter.batch());
    }
    return fitter.net();
  }

  SoftsignNetwork net() {
    Dense layer = scaling.fold(values(weights), values(bias));
    return new SoftsignNetwork(layer, Arrays.copyOfRange(values(units), 1, width));
  }

  MultiDataSet batch() {
    float[] input = new float[BATCH * inputs];
    float[] other = new float[pairs ? input.length : BATCH];
    float[] paired = new float[BATCH];
    float[] sharpness = new float[BATCH];
    float[] target = new float[BATCH];
    for (int row = 0; row < BATCH; row++) {
      double point = random.nextDouble() * cumulative[cumulative.length - 1];
      int found = Arrays.binarySearch(cumulative, point);
      Examples.Example example = examples.get(found < 0 ? -found - 1 : found);
      scaling.put(example.input(), input, row);
      if (example.other() != null) {
        scaling.put(example.other(), other, row);
        paired[row] = 1;
      }
      sharpness[row] = example.sharpness();
      target[row] = example.target();
    }
    Stream<float[]> features =
        pairs ? Stream.of(input, other, paired, sharpness) : Stream.of(input);
    return new MultiDataSet(
        features.map(values -> matrix(values, BATCH)).toArray(INDArray[]::new),
        new INDArray[] {matrix(target, BATCH)});
  }

  private SDVariable output(String name) {
    SDVariable levels = graph.placeHolder(name, DataType.FLOAT, -1, inputs).mmul(weights).add(bias);
    float[] first = new float[width];
    first[0] = 1;
    return levels
        .mmul(graph.constant(matrix(first, width)))
        .add(graph.nn.softsign(levels).mmul(units));
  }

  private SDVariable signed(SDVariable parameters) {
    float[] signs = new float[inputs * width];
    float[] free = new float[signs.length];
    float[] floor = new float[signs.length];
    for (int i = 0; i < signs.length; i++) {
      signs[i] = shape.signs()[i / width];
      free[i] = signs[i] == 0 ? 1 : 0;
      floor[i] = i % width == 0 ? FLOOR * signs[i] : 0;
    }
    return graph
        .math
        .abs(parameters)
        .mul(graph.constant(matrix(signs, inputs)))
        .add(parameters.mul(graph.constant(matrix(free, inputs))))
        .add(graph.constant(matrix(floor, inputs)));
  }

  /** The first column is the linear term, which passes through no unit. */
  private SDVariable unitWeights(SDVariable parameters) {
    float[] ones = new float[width - 1];
    Arrays.fill(ones, 1);
    return graph
        .math
        .abs(parameters)
        .mul(graph.constant(matrix(Vectors.concat(new float[1], ones), width)));
  }

  /** Written with a shift, so that no log-odds overflows it. */
  private SDVariable softplus(SDVariable odds) {
    SDVariable size = graph.math.abs(odds);
    return odds.add(size).mul(0.5).add(graph.math.log1p(graph.math.exp(size.neg())));
  }

  private SDVariable squares(SDVariable values) {
    return values.mul(values).sum();
  }

  private float[] noise(int count, double spread) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) (spread * random.nextGaussian());
    }
    return values;
  }

  private static INDArray matrix(float[] values, int rows) {
    return Nd4j.create(values, new long[] {rows, values.length / rows}, 'c');
  }

  private static float[] values(SDVariable variable) {
    return variable.eval().dup('c').data().asFloat();
  }
}
