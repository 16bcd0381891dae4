package org.dkpro.reward.experiments.training.internal.softsign;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.model.internal.Dense;

/** Standardises a network's inputs for training, and folds that into its weights afterwards. */
final class Scaling {
  private static final int SAMPLE = 20_000;

  /** A rare fault varies little, and would otherwise be blown up. */
  private static final double LEAST_SPREAD = 0.05;

  private final float[] means;
  private final float[] factors;

  Scaling(List<Examples.Example> examples, NetworkShape shape) {
    int stride = Math.max(1, examples.size() / SAMPLE);
    List<float[]> rows = new ArrayList<>();
    for (int i = 0; i < examples.size(); i += stride) {
      rows.add(examples.get(i).input());
      rows.add(Objects.requireNonNullElse(examples.get(i).other(), examples.get(i).input()));
    }
    means = Vectors.mean(rows.toArray(float[][]::new), shape.signs().length);
    factors = new float[means.length];
    for (int i = 0; i < means.length; i++) {
      double squares = 0;
      for (float[] row : rows) {
        squares += (row[i] - means[i]) * (row[i] - means[i]);
      }
      double spread = Math.max(LEAST_SPREAD, Math.sqrt(squares / rows.size()));
      factors[i] = (float) (shape.scales()[i] / spread);
    }
  }

  /** Writes a standardised input into a batch. */
  void put(float[] input, float[] batch, int row) {
    for (int i = 0; i < means.length; i++) {
      batch[row * means.length + i] = (input[i] - means[i]) * factors[i];
    }
  }

  /** Returns the layer on raw inputs that equals this one on standardised inputs. */
  Dense fold(float[] weights, float[] bias) {
    for (int i = 0; i < weights.length; i++) {
      weights[i] *= factors[i / bias.length];
      bias[i % bias.length] -= weights[i] * means[i / bias.length];
    }
    return new Dense(weights, bias);
  }

  /** Returns a layer's weights on standardised inputs. */
  float[] weights(Dense layer) {
    float[] weights = layer.weights();
    for (int i = 0; i < weights.length; i++) {
      float factor = factors[i / layer.outputs()];
      weights[i] = factor == 0 ? 0 : weights[i] / factor;
    }
    return weights;
  }

  /** Returns a layer's bias on standardised inputs. */
  float[] bias(Dense layer) {
    return layer.apply(means);
  }
}
