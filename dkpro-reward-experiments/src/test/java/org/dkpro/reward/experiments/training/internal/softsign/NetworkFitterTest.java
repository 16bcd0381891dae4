package org.dkpro.reward.experiments.training.internal.softsign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.MultiDataSet;

class NetworkFitterTest {
  private static final NetworkShape SHAPE = NetworkShape.signed(new int[] {1, -1, 0}, 3, 150, 1e-3);

  /** Pairs and points from a score that rises with all three inputs, against the second's sign. */
  private static Examples examples() {
    Random random = new Random(1);
    Examples examples = new Examples();
    for (int i = 0; i < 300; i++) {
      float[] a = {10 * random.nextFloat(), random.nextFloat(), random.nextFloat()};
      float[] b = {10 * random.nextFloat(), random.nextFloat(), random.nextFloat()};
      examples.prefer(a, b, truth(a) - truth(b));
      examples.add(a, truth(a) > 1.1 ? 1 : 0);
    }
    return new Examples().with(examples, 1, 0.7);
  }

  private static double truth(float[] x) {
    return x[0] / 10 + 0.2 * x[1] + x[2];
  }

  @Test
  void gradientsEqualFiniteDifferences() {
    NetworkFitter fitter = new NetworkFitter(examples(), SHAPE, null, 1);
    MultiDataSet batch = fitter.batch();
    Map<String, INDArray> inputs =
        Map.of(
            "input", batch.getFeatures(0),
            "other", batch.getFeatures(1),
            "paired", batch.getFeatures(2),
            "sharpness", batch.getFeatures(3),
            "target", batch.getLabels(0));
    for (String name : List.of("w", "b", "u")) {
      INDArray gradient = fitter.graph.calculateGradients(inputs, name).get(name).dup();
      INDArray values = fitter.graph.getVariable(name).getArr();
      for (int i = 0; i < values.length(); i++) {
        float value = values.getFloat(i);
        double[] losses = new double[2];
        for (int side = 0; side < 2; side++) {
          values.putScalar(i, value + (side == 0 ? 2e-3f : -2e-3f));
          losses[side] =
              fitter.graph.output(inputs, NetworkFitter.LOSS).get(NetworkFitter.LOSS).getDouble(0);
        }
        values.putScalar(i, value);
        assertThat(gradient.getDouble(i)).isCloseTo((losses[0] - losses[1]) / 4e-3, within(1e-3));
      }
    }
  }

  @Test
  void theExportedNetEqualsTheGraph() {
    float[] input = {3, 0.2f, 0.9f};
    Examples examples = new Examples();
    examples.add(input, 1, 1e9);
    examples.add(new float[] {7, 0.6f, 0.1f}, 0, 1e-9);
    NetworkFitter fitter = new NetworkFitter(examples, SHAPE, null, 1);
    INDArray output =
        fitter.graph.outputSingle(
            Map.of("input", fitter.batch().getFeatures(0)), NetworkFitter.OUTPUT);
    assertThat(fitter.net().apply(input)).isCloseTo(output.getDouble(0), within(1e-4));
  }

  @Test
  void learnsWhatItsSignsAllowAndAdaptsFromThere() {
    SoftsignNetwork net = NetworkFitter.fit(examples(), SHAPE, null, 1);
    assertThat(examples().loss(net)).isLessThan(0.25);
    assertThat(net.apply(new float[] {5, 1, 0.5f})).isLessThan(net.apply(new float[] {5, 0, 0.5f}));

    float[] input = {2, 0.5f, 0.7f};
    assertThat(new NetworkFitter(examples(), SHAPE, net, 2).net().apply(input))
        .isCloseTo(net.apply(input), within(0.02));
  }
}
