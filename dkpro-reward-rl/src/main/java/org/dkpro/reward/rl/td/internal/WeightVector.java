package org.dkpro.reward.rl.td.internal;

/**
 * A vector of weights that Adam trains. Each row has arrays of its own, since the JIT turns a loop
 * over whole arrays into vector instructions, but not one over parts of a shared array.
 *
 * <p>While a row gets no gradient both its moments only decay, so its steps keep their direction
 * and shrink by one factor. They are therefore added up, and taken at once when it is next read.
 */
final class WeightVector {
  static final double BETA1 = 0.9;
  static final double BETA2 = 0.999;
  private static final float EPSILON = 1e-8f;
  private static final double FADE = BETA1 / Math.sqrt(BETA2);
  private static final double NEGLIGIBLE = 1e-6;

  /** Keeps the moments of an idle weight from decaying into subnormal floats, which are slow. */
  private static final float FLOOR = 1e-25f;

  private final float[] weights;
  private final float[] mean;
  private final float[] square;
  private final WeightedSum gradient;
  private double meanDecay = 1;
  private double squareDecay = 1;
  private double share;
  private double owed;

  WeightVector(float[] weights) {
    this.weights = weights;
    mean = new float[weights.length];
    square = new float[weights.length];
    gradient = new WeightedSum(weights.length);
  }

  /** Returns the weights after all steps so far. Callers must not change them. */
  float[] weights() {
    if (owed > 0) {
      descend(weights, (float) owed, mean, square);
      owed = 0;
    }
    return weights;
  }

  /** Adds a multiple of a vector, which must not change before the next step, to the gradient. */
  void accumulate(float[] vector, float times) {
    gradient.add(vector, times);
  }

  /** Takes a step of Adam, whose bias correction is part of the rate, and clears the gradient. */
  void step(float rate) {
    meanDecay = meanDecay < NEGLIGIBLE ? 0 : meanDecay * BETA1;
    squareDecay *= BETA2;
    if (gradient.isEmpty()) {
      share = share < NEGLIGIBLE ? 0 : share * FADE;
    } else {
      weights();
      remember(gradient.take(), mean, (float) meanDecay, square, (float) squareDecay);
      meanDecay = 1;
      squareDecay = 1;
      share = 1;
    }
    owed += rate * share;
  }

  private static void remember(
      float[] gradient, float[] mean, float meanDecay, float[] square, float squareDecay) {
    for (int i = 0; i < gradient.length; i++) {
      float slope = gradient[i];
      mean[i] = meanDecay * mean[i] + (float) (1 - BETA1) * slope + FLOOR;
      square[i] = squareDecay * square[i] + (float) (1 - BETA2) * slope * slope + FLOOR;
    }
  }

  private static void descend(float[] weights, float rate, float[] mean, float[] square) {
    for (int i = 0; i < weights.length; i++) {
      weights[i] -= rate * mean[i] / ((float) Math.sqrt(square[i]) + EPSILON);
    }
  }
}
