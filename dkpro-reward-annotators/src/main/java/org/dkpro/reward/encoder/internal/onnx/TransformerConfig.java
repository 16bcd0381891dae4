package org.dkpro.reward.encoder.internal.onnx;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.encoder.internal.hub.Checkpoint;

/**
 * The shape of a transformer, from its {@code config.json}.
 *
 * @param firstPosition the position of a sequence's first token: RoBERTa counts from past its
 *     padding id
 * @param maxTokens the longest sequence, special tokens included
 * @param labels a classifier's classes, in lower case
 */
public record TransformerConfig(
    int width,
    int layers,
    int heads,
    Activation activation,
    float epsilon,
    int firstPosition,
    int maxTokens,
    List<String> labels) {

  enum Activation {
    GELU,
    GELU_TANH,
    RELU
  }

  private static final Set<String> ROBERTA = Set.of("roberta", "xlm-roberta", "camembert");

  public static TransformerConfig of(Checkpoint checkpoint) {
    JsonNode config = checkpoint.json(Checkpoint.CONFIG);
    String type = config.path("model_type").asText("bert");
    if (!type.equals("bert") && !ROBERTA.contains(type)) {
      throw unsupported(checkpoint, "it is of type " + type + ", and not a BERT or RoBERTa");
    }
    String positions = config.path("position_embedding_type").asText("absolute");
    if (!positions.equals("absolute") || config.path("is_decoder").asBoolean()) {
      throw unsupported(checkpoint, "it is a decoder or has relative positions");
    }
    String function = config.path("hidden_act").asText("gelu");
    Activation activation =
        switch (function) {
          case "gelu" -> Activation.GELU;
          case "gelu_new", "gelu_fast", "gelu_pytorch_tanh" -> Activation.GELU_TANH;
          case "relu" -> Activation.RELU;
          default -> throw unsupported(checkpoint, "its activation is " + function);
        };
    int firstPosition = ROBERTA.contains(type) ? config.path("pad_token_id").asInt(1) + 1 : 0;
    JsonNode labels = config.path("id2label");
    return new TransformerConfig(
        size(checkpoint, config, "hidden_size", 1),
        size(checkpoint, config, "num_hidden_layers", 1),
        size(checkpoint, config, "num_attention_heads", 1),
        activation,
        (float) config.path("layer_norm_eps").asDouble(1e-12),
        firstPosition,
        size(checkpoint, config, "max_position_embeddings", firstPosition + 8) - firstPosition,
        IntStream.range(0, labels.size())
            .mapToObj(i -> labels.path(Integer.toString(i)).asText().toLowerCase(Locale.ROOT))
            .toList());
  }

  private static int size(Checkpoint checkpoint, JsonNode config, String field, int least) {
    int size = config.path(field).asInt();
    if (size < least) {
      throw checkpoint.damaged(Checkpoint.CONFIG, field + " is missing or under " + least);
    }
    return size;
  }

  private static ModelUnavailableException unsupported(Checkpoint checkpoint, String reason) {
    return new ModelUnavailableException(
        "Cannot use the model " + checkpoint.name() + ": " + reason);
  }
}
