package org.dkpro.reward.rl.td.internal;

import java.util.Arrays;

/** A layer of ReLUs that works only on the inputs that are not zero. */
final class Layer {
  /** The weights of each input, and then the bias. */
  final Row[] rows;

  /** The outputs that are above zero, as of the last {@link #apply}. */
  final int[] indices;

  final float[] values;
  int count;

  private final Row bias;
  private final WeightedSum sum;

  Layer(float[][] weights) {
    rows = Arrays.stream(weights).map(Row::new).toArray(Row[]::new);
    bias = rows[rows.length - 1];
    sum = new WeightedSum(weights[0].length);
    indices = new int[weights[0].length];
    values = new float[indices.length];
  }

  /** Works out the outputs for the first {@code used} of these inputs. */
  void apply(int[] inputs, float[] inputValues, int used) {
    sum.add(bias.weights(), 1);
    for (int i = 0; i < used; i++) {
      sum.add(rows[inputs[i]].weights(), inputValues[i]);
    }
    float[] levels = sum.take();
    int kept = 0;
    for (int i = 0; i < levels.length; i++) {
      indices[kept] = i;
      values[kept] = levels[i];
      // One if the level is positive. A branch here would be mispredicted half of the time.
      kept += (~Float.floatToRawIntBits(levels[i]) & -Float.floatToRawIntBits(levels[i])) >>> 31;
    }
    count = kept;
  }

  /** Adds the gradient that follows from these inputs and the gradient of their outputs. */
  void accumulate(int[] inputs, float[] inputValues, int used, float[] outputGradient) {
    bias.accumulate(outputGradient, 1);
    for (int i = 0; i < used; i++) {
      rows[inputs[i]].accumulate(outputGradient, inputValues[i]);
    }
  }

  /** Returns the gradient of the outputs of the layer before. It is 0 where a ReLU is closed. */
  float[] backward(Layer before, float[] outputGradient) {
    float[] gradient = new float[before.indices.length];
    int last = before.count - 1;
    // Four sums let the processor overlap additions that one sum would chain.
    for (int k = 0; k <= last; k += 4) {
      int a = before.indices[k];
      int b = before.indices[Math.min(k + 1, last)];
      int c = before.indices[Math.min(k + 2, last)];
      int d = before.indices[Math.min(k + 3, last)];
      float[] rowA = rows[a].weights();
      float[] rowB = rows[b].weights();
      float[] rowC = rows[c].weights();
      float[] rowD = rows[d].weights();
      float sumA = 0;
      float sumB = 0;
      float sumC = 0;
      float sumD = 0;
      for (int unit = 0; unit < outputGradient.length; unit++) {
        float slope = outputGradient[unit];
        sumA += slope * rowA[unit];
        sumB += slope * rowB[unit];
        sumC += slope * rowC[unit];
        sumD += slope * rowD[unit];
      }
      gradient[a] = sumA;
      gradient[b] = sumB;
      gradient[c] = sumC;
      gradient[d] = sumD;
    }
    return gradient;
  }
}
