package org.dkpro.reward.experiments.training.internal.network;

import java.util.ArrayList;
import java.util.List;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.paper.internal.Standardiser;
import org.dkpro.reward.reward.paper.internal.VectorSource;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Standardises pooled word vectors, by what they are for the training summaries before the first
 * step. A minimum or maximum is nearly the same for every sentence, and hides the rest otherwise.
 */
final class ScaledSentences implements SentenceLayer {
  private final SentenceLayer pooled;
  private final Standardiser scaling;

  ScaledSentences(SentenceLayer pooled, RatedCorpus articles) {
    this.pooled = pooled;
    List<String> sentences =
        articles.training().stream()
            .flatMap(article -> article.summaries().stream())
            .flatMap(summary -> summary.sentences().stream())
            .toList();
    scaling = Standardiser.fit(pooled.encode(sentences).rows());
  }

  @Override
  public int dimension() {
    return pooled.dimension();
  }

  @Override
  public VectorSource source() {
    return pooled.source();
  }

  @Override
  public Encoded encode(List<String> sentences) {
    Encoded raw = pooled.encode(sentences);
    List<float[]> rows = new ArrayList<>(raw.rows());
    for (int i = 0; i < rows.size(); i++) {
      if (!sentences.get(i).isEmpty()) {
        rows.set(i, scaling.apply(rows.get(i)));
      }
    }
    BackwardPass backward = raw.backward();
    return new Encoded(
        rows,
        backward == null
            ? null
            : output ->
                backward.gradients(output.divRowVector(Nd4j.createFromArray(scaling.deviation()))));
  }

  @Override
  public void export(ModelFile.Builder model) {
    pooled.export(model);
    scaling.write(model);
  }
}
