package org.dkpro.reward.encoder.internal.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dkpro.reward.encoder.Device;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.encoder.Precision;
import org.dkpro.reward.encoder.internal.cache.ModelCache;
import org.dkpro.reward.encoder.internal.hub.Checkpoint;
import org.jspecify.annotations.Nullable;

/** A transformer in ONNX Runtime. Each run stays on its caller's thread, and many may overlap. */
public final class TransformerSession implements AutoCloseable {
  private final Checkpoint checkpoint;
  private final int firstPosition;
  private final OrtEnvironment runtime;
  private final OrtSession session;
  private final Set<String> inputNames;

  public TransformerSession(
      Checkpoint checkpoint,
      @Nullable Checkpoint adapter,
      TransformerConfig architecture,
      Output output,
      Precision precision,
      Device device,
      ModelCache cache,
      String identity) {
    this.checkpoint = checkpoint;
    firstPosition = architecture.firstPosition();
    Safetensors weights = new Safetensors(checkpoint, Checkpoint.WEIGHTS);
    TransformerLayers layers =
        new TransformerLayers(
            architecture, weights, adapter == null ? null : new Adapter(adapter), precision);
    TransformerConfig.Deberta deberta = architecture.deberta();
    if (deberta == null && adapter != null) {
      throw checkpoint.unsupported("only DeBERTa takes an adapter");
    }
    Sequences sequences = new Sequences(layers.graph);
    layers.graph.output(
        deberta == null
            ? new BertGraph(architecture, layers, sequences).build(output)
            : new DebertaGraph(architecture, deberta, layers, sequences).build(output));
    try {
      runtime = OnnxRuntime.environment();
      Optional<Path> cached =
          layers.derived.cached(cache, identity + " " + checkpoint.fetched(), layers::write);
      cached.ifPresent(file -> layers.graph.relocate(DerivedWeights.IN_MEMORY, file.toString()));
      Map<String, OnnxTensor> supplied =
          cached.isPresent() ? Map.of() : layers.derived.inMemory(layers::write);
      try {
        session = OnnxRuntime.session(layers.graph.toModel(), weights.file(), supplied, device);
      } finally {
        OnnxValue.close(supplied);
      }
      inputNames = Set.copyOf(session.getInputNames());
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  /** Returns the rows of the graph's output, end to end. */
  public float[] run(List<TokenSequence> pack) {
    Map<String, OnnxTensor> tensors = new HashMap<>();
    try {
      for (Map.Entry<String, long[]> input : Sequences.inputs(pack, firstPosition).entrySet()) {
        if (inputNames.contains(input.getKey())) {
          tensors.put(input.getKey(), OnnxTensor.createTensor(runtime, input.getValue()));
        }
      }
      try (OrtSession.Result result = session.run(tensors)) {
        FloatBuffer output = ((OnnxTensor) result.get(0)).getFloatBuffer();
        float[] rows = new float[output.remaining()];
        output.get(rows);
        return rows;
      }
    } catch (OrtException e) {
      throw failure(e);
    } finally {
      OnnxValue.close(tensors);
    }
  }

  private ModelUnavailableException failure(OrtException e) {
    return new ModelUnavailableException(
        "Cannot run the model " + checkpoint.name() + ": " + OnnxRuntime.firstLine(e), e);
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw failure(e);
    }
  }
}
