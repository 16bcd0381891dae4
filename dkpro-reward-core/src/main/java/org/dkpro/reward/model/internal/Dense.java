package org.dkpro.reward.model.internal;

import java.util.Arrays;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.model.ModelFile;

/**
 * A trained layer y = x·W + b, applied without ND4J, which takes seconds to start. In a model file
 * it is two arrays: {@code NAME.weights}, the inputs × outputs matrix row by row, and {@code
 * NAME.bias}. Immutable.
 */
public final class Dense {
  private final float[][] rows;
  private final float[] bias;

  /** Takes the inputs × outputs matrix row by row, and a bias for each output. */
  public Dense(float[] weights, float[] bias) {
    int outputs = bias.length;
    if (outputs == 0 || weights.length % outputs != 0) {
      throw new IllegalArgumentException(weights.length + " weights for " + outputs + " outputs");
    }
    this.bias = bias.clone();
    rows = new float[weights.length / outputs][];
    Arrays.setAll(rows, i -> Arrays.copyOfRange(weights, i * outputs, (i + 1) * outputs));
  }

  /** Reads a layer of any shape. */
  public static Dense read(ModelFile model, String name) {
    try {
      return new Dense(model.floats(name + ".weights"), model.floats(name + ".bias"));
    } catch (IllegalArgumentException e) {
      throw model.damaged(name + " has " + e.getMessage());
    }
  }

  /** Reads a layer that must have this many inputs. */
  public static Dense read(ModelFile model, String name, int inputs) {
    Dense layer = read(model, name);
    if (layer.inputs() != inputs) {
      throw model.damaged(name + " has " + layer.inputs() + " inputs for " + inputs + " values");
    }
    return layer;
  }

  public void write(ModelFile.Builder model, String name) {
    model.floats(name + ".weights", weights()).floats(name + ".bias", bias);
  }

  /** Returns a copy of the matrix, row by row. */
  public float[] weights() {
    return Vectors.concat(rows);
  }

  public int inputs() {
    return rows.length;
  }

  public int outputs() {
    return bias.length;
  }

  /** Returns the layer that gives for x what this one gives for (x − mean) / deviation. */
  public Dense standardising(float[] mean, float[] deviation) {
    float[] weights = new float[inputs() * outputs()];
    float[] shifted = bias.clone();
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < shifted.length; j++) {
        float weight = rows[i][j] / deviation[i];
        weights[i * shifted.length + j] = weight;
        shifted[j] -= mean[i] * weight;
      }
    }
    return new Dense(weights, shifted);
  }

  /**
   * Returns this layer over other inputs. Each is given by its index here, or by -1 if it is new.
   */
  public Dense withInputs(int[] known) {
    float[] weights = new float[known.length * outputs()];
    for (int i = 0; i < known.length; i++) {
      if (known[i] >= 0) {
        System.arraycopy(rows[known[i]], 0, weights, i * outputs(), outputs());
      }
    }
    return new Dense(weights, bias);
  }

  /** Returns x·W + b. */
  public float[] apply(float[] input) {
    if (input.length != rows.length) {
      throw new IllegalArgumentException(input.length + " values for " + rows.length + " inputs");
    }
    // Adding whole rows is a loop that the JIT vectorises, which it does not do for a dot product.
    float[] output = bias.clone();
    int i = 0;
    for (; i + 3 < rows.length; i += 4) {
      addFour(input, i, output);
    }
    for (; i < rows.length; i++) {
      float x = input[i];
      float[] row = rows[i];
      for (int j = 0; j < output.length; j++) {
        output[j] += x * row[j];
      }
    }
    return output;
  }

  /** Starting a loop costs more than running a short one. The sums keep their order. */
  private void addFour(float[] input, int first, float[] output) {
    float[] a = rows[first];
    float[] b = rows[first + 1];
    float[] c = rows[first + 2];
    float[] d = rows[first + 3];
    float timesA = input[first];
    float timesB = input[first + 1];
    float timesC = input[first + 2];
    float timesD = input[first + 3];
    for (int j = 0; j < output.length; j++) {
      output[j] = output[j] + timesA * a[j] + timesB * b[j] + timesC * c[j] + timesD * d[j];
    }
  }

  /** Returns max(0, x·W + b). */
  public float[] relu(float[] input) {
    float[] output = apply(input);
    for (int j = 0; j < output.length; j++) {
      output[j] = Math.max(0, output[j]);
    }
    return output;
  }
}
