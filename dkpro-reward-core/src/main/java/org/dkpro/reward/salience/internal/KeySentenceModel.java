package org.dkpro.reward.salience.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.jspecify.annotations.Nullable;

/**
 * Predicts whether a reader would mark a sentence as one that a summary must cover, such as a
 * decision or an obligation. It reads how a sentence differs from the rest of its document, and
 * only such words as documents of every kind have, so that it learns no genre's subjects.
 *
 * @param cues the words that it reads, each with the place of its input
 */
public record KeySentenceModel(Map<String, Integer> cues, SoftsignNetwork network) {
  private static final String NETWORK = "key-sentences";
  private static final String CUES = "key-sentence-cues";

  public static Map<String, Integer> numbered(List<String> words) {
    Map<String, Integer> places = new LinkedHashMap<>();
    words.forEach(word -> places.putIfAbsent(word, places.size()));
    return Collections.unmodifiableMap(places);
  }

  static @Nullable KeySentenceModel read(ModelFile file) {
    return file.has(NETWORK)
        ? new KeySentenceModel(numbered(file.strings(CUES)), SoftsignNetwork.read(file, NETWORK))
        : null;
  }

  void write(ModelFile.Builder file) {
    network.write(file.strings(CUES, List.copyOf(cues.keySet())), NETWORK);
  }

  /** Returns a sentence's {@link SalienceInputs#place}, a flag for each cue, and its vector. */
  public static float[] row(SalienceInputs inputs, int sentence, Map<String, Integer> cues) {
    DocumentIndex index = inputs.index();
    float[] has = new float[cues.size()];
    if (index.analyzer().knowsWords()) {
      for (String word : index.tokens(sentence).words()) {
        Integer place = cues.get(word);
        if (place != null) {
          has[place] = 1;
        }
      }
    }
    return Vectors.concat(inputs.place(sentence), has, inputs.distinctiveVector(sentence));
  }

  /** Returns the log-odds of a sentence. */
  float score(SalienceInputs inputs, int sentence) {
    return (float) network.apply(row(inputs, sentence, cues));
  }
}
