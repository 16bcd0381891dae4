package org.dkpro.reward.experiments.training.internal.network;

import java.util.Map;
import org.nd4j.linalg.api.ndarray.INDArray;

/** The backward pass of a layer that runs before the graph. */
@FunctionalInterface
interface BackwardPass {
  /** Takes the gradient of the layer's output, and returns those of the weights behind it. */
  Map<String, INDArray> gradients(INDArray output);
}
