package org.dkpro.reward.reward.paper.internal;

import static org.dkpro.reward.model.internal.SoftsignNetwork.sigmoid;

import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.internal.Dense;

/**
 * One LSTM layer that reads a text's sentences from the last to the first.
 *
 * @param gates from [sentence; state] to the candidate and the forget, output and input gates
 */
public record Lstm(Dense gates) {
  public static final String NAME = "lstm";

  static Lstm read(ModelFile model, int inputs) {
    Dense gates = Dense.read(model, NAME);
    if (gates.outputs() != 4 * (gates.inputs() - inputs)) {
      throw model.damaged("its LSTM does not fit vectors of " + inputs + " values");
    }
    return new Lstm(gates);
  }

  /** Returns the last state. */
  float[] encode(float[][] sentences) {
    int size = gates.outputs() / 4;
    float[] state = new float[size];
    double[] cell = new double[size];
    for (int t = sentences.length - 1; t >= 0; t--) {
      float[] gate = gates.apply(Vectors.concat(sentences[t], state));
      for (int i = 0; i < size; i++) {
        cell[i] =
            sigmoid(gate[size + i]) * cell[i] + sigmoid(gate[3 * size + i]) * Math.tanh(gate[i]);
        state[i] = (float) (sigmoid(gate[2 * size + i]) * Math.tanh(cell[i]));
      }
    }
    return state;
  }
}
