package org.dkpro.reward.experiments.training.internal.softsign;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dkpro.reward.model.internal.SoftsignNetwork;

/**
 * The kind of {@link SoftsignNetwork} to fit, and for how long.
 *
 * @param signs for each input, 1 or -1 if the output may only rise or only fall with it, else 0
 * @param scales for each input, its spread after standardising: less makes weight decay bite
 *     harder, and 0 switches it off
 * @param decay the pull of the weights toward 0, or toward those of the network being adapted
 */
public record NetworkShape(int[] signs, float[] scales, int units, int steps, double decay) {
  /** Returns a shape whose inputs all count, in either direction. */
  public static NetworkShape free(int inputs, int units, int steps, double decay) {
    return signed(new int[inputs], units, steps, decay);
  }

  public static NetworkShape signed(int[] signs, int units, int steps, double decay) {
    float[] scales = new float[signs.length];
    Arrays.fill(scales, 1);
    return new NetworkShape(signs, scales, units, steps, decay);
  }

  /** Returns this shape with a share of its steps. */
  public NetworkShape shortened(double share) {
    return new NetworkShape(signs, scales, units, (int) Math.ceil(share * steps), decay);
  }

  /** Returns this shape with another scale for the inputs that pass a test. */
  public NetworkShape scaled(IntPredicate inputs, float scale) {
    float[] changed = scales.clone();
    IntStream.range(0, changed.length).filter(inputs).forEach(i -> changed[i] = scale);
    return new NetworkShape(signs, changed, units, steps, decay);
  }
}
