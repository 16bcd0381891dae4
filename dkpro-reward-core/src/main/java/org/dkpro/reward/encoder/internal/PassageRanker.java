package org.dkpro.reward.encoder.internal;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.dkpro.reward.encoder.Ranker;

/**
 * A cross-encoder with one output. A query or passage too long for it is cut into windows, and the
 * best pair of windows decides.
 */
public record PassageRanker(Transformer transformer) implements Ranker {
  private static final String METHOD = "ranking-1";

  @Override
  public double[] rank(String query, List<String> passages) {
    return transformer
        .results(
            "Ranking sentences",
            METHOD,
            passages.stream().map(each -> List.of(query, each)).toList(),
            this::plan)
        .stream()
        .mapToDouble(result -> result[0])
        .toArray();
  }

  private Transformer.Job plan(List<String> input, Tokenizer tokenizer) {
    int width = (transformer.architecture().maxTokens() - tokenizer.specialTokensOfPair()) / 2;
    List<long[]> passage = Tokenizer.windows(tokenizer.tokenize(input.get(1)), width, width);
    return new Transformer.Job(
        Tokenizer.windows(tokenizer.tokenize(input.get(0)), width, width).stream()
            .flatMap(query -> passage.stream().map(window -> tokenizer.pair(query, window)))
            .toList(),
        outputs -> Collections.max(outputs, Comparator.comparing(output -> output[0])));
  }
}
