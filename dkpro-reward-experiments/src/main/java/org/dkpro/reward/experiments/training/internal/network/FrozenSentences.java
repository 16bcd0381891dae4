package org.dkpro.reward.experiments.training.internal.network;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.Progress;
import org.dkpro.reward.encoder.Encoder;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.paper.internal.PowerMeans;
import org.dkpro.reward.reward.paper.internal.VectorSource;

/** Sentence vectors that training does not change, so each is computed once. */
final class FrozenSentences implements SentenceLayer {
  private final Map<String, float[]> vectors = new HashMap<>();

  private final Encoder encoder;
  private final VectorSource source;

  FrozenSentences(Encoder encoder, VectorSource source, RatedCorpus articles, Progress progress) {
    this.source = source;

    this.encoder = encoder;
    vectors.put("", new float[encoder.dimension()]);
    articles.prepare(this::remember, progress);
  }

  private void remember(RatedArticle article) {
    List<String> sentences = new ArrayList<>(article.document().sentences());
    article.summaries().forEach(summary -> sentences.addAll(summary.sentences()));
    float[][] encoded = encoder.encode(sentences);
    for (int i = 0; i < encoded.length; i++) {
      vectors.put(sentences.get(i), encoded[i]);
    }
  }

  @Override
  public int dimension() {
    return encoder.dimension();
  }

  @Override
  public VectorSource source() {
    return source;
  }

  @Override
  public Encoded encode(List<String> sentences) {
    return new Encoded(sentences.stream().map(vectors::get).toList(), null);
  }

  @Override
  public void export(ModelFile.Builder model) {
    if (encoder instanceof PowerMeans means) {
      means.words().write(model);
    }
  }
}
