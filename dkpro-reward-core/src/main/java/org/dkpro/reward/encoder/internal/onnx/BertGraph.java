package org.dkpro.reward.encoder.internal.onnx;

import static org.dkpro.reward.encoder.internal.onnx.OnnxGraph.attribute;

import java.util.List;
import java.util.stream.Stream;

/** BERT (Devlin et al. 2019) and RoBERTa (Liu et al. 2019) as an ONNX graph. */
record BertGraph(TransformerConfig config, TransformerLayers layers, Sequences sequences) {
  /** Adds the model to the graph, and returns its output. */
  String build(Output output) {
    String states = embeddings();
    for (int i = 0; i < config.layers(); i++) {
      String layer = "encoder.layer." + i + ".";
      String context = attention(states, layer + "attention.self.");
      states =
          output == Output.LOGITS && i == config.layers() - 1
              ? layers.feedForward(
                  sequences.firstTokens(context), sequences.firstTokens(states), layer)
              : layers.feedForward(context, states, layer);
    }
    return output == Output.LOGITS ? classifier(states) : states;
  }

  private String embeddings() {
    String tokens =
        layers.graph.op(
            "Add",
            List.of(
                layers.embed("word", Sequences.IDS), layers.embed("token_type", Sequences.TYPES)));
    return layers.addAndNormalize(
        tokens, layers.embed("position", Sequences.POSITIONS), "embeddings.LayerNorm");
  }

  private String attention(String input, String name) {
    return sequences.forEachSequence(
        name,
        pass ->
            pass.body.fused(
                "MultiHeadAttention",
                Stream.of("query", "key", "value")
                    .map(part -> pass.tokens(layers.dense(input, name + part)))
                    .toList(),
                attribute("num_heads", config.heads())));
  }

  /** BERT's and RoBERTa's classifiers differ in the names of their two layers alone. */
  private String classifier(String firstStates) {
    boolean roberta = layers.has("classifier.out_proj.weight");
    String pooled = layers.exactDense(firstStates, roberta ? "classifier.dense" : "pooler.dense");
    return layers.exactDense(
        layers.activate(pooled, TransformerConfig.Activation.TANH),
        roberta ? "classifier.out_proj" : "classifier");
  }
}
