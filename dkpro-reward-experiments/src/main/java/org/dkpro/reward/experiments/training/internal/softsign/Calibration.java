package org.dkpro.reward.experiments.training.internal.softsign;

import org.dkpro.reward.model.internal.Dense;
import org.dkpro.reward.model.internal.SoftsignNetwork;

/** A preference loss fixes no scale. This gives a network the raters', keeping its order. */
public final class Calibration {
  private static final int STEPS = 250;

  private Calibration() {}

  /** Returns a·f + b, with the positive a and the b whose sigmoid best predicts the targets. */
  public static SoftsignNetwork of(SoftsignNetwork net, Examples points) {
    if (points.isEmpty()) {
      return net;
    }
    Examples outputs = new Examples();
    for (Examples.Example point : points.list()) {
      outputs.add(new float[] {(float) net.apply(point.input())}, point.target(), point.weight());
    }
    SoftsignNetwork line =
        NetworkFitter.fit(outputs, NetworkShape.signed(new int[] {1}, 0, STEPS, 0), null, 0);
    float slope = line.layer().weights()[0];
    float[] weights = net.layer().weights();
    float[] bias = net.layer().apply(new float[net.layer().inputs()]);
    for (int i = 0; i < weights.length; i += bias.length) {
      weights[i] *= slope;
    }
    bias[0] = (float) line.apply(new float[] {bias[0]});
    float[] units = net.units().clone();
    for (int i = 0; i < units.length; i++) {
      units[i] *= slope;
    }
    return new SoftsignNetwork(new Dense(weights, bias), units);
  }
}
