package org.dkpro.reward.experiments.training;

import java.nio.file.Path;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.experiments.training.internal.Ranges;

/** How a recipe turns text into vectors. */
public sealed interface Embedding {
  /** A frozen BERT or RoBERTa checkpoint. */
  record Transformer(EncoderSpec encoder) implements Embedding {}

  /**
   * Trained convolutions of widths 1 to 10 over frozen word vectors, with max-over-time pooling.
   *
   * @param vectors a text file of GloVe or word2vec, which may be gzipped
   * @param vocabulary how many of its first words are used, and stored in the model
   * @param filters the number of filters of each width
   */
  record Cnn(Path vectors, int vocabulary, int filters) implements Embedding {
    public Cnn {
      Ranges.atLeast(1, vocabulary, "vocabulary");
      Ranges.units(1, filters, "filters");
    }

    /** Returns the default settings. */
    public static Cnn of(Path vectors) {
      return new Cnn(vectors, 100_000, 10);
    }
  }

  /**
   * The minimum, maximum, mean and root mean square of a sentence's word vectors.
   *
   * @param vectors a text file of GloVe or word2vec, which may be gzipped
   * @param vocabulary how many of its first words are used, and stored in the model
   */
  record PowerMeans(Path vectors, int vocabulary) implements Embedding {
    public PowerMeans {
      Ranges.atLeast(1, vocabulary, "vocabulary");
    }

    /** Returns the default settings. */
    public static PowerMeans of(Path vectors) {
      return new PowerMeans(vectors, 100_000);
    }
  }
}
