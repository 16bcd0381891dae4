package org.dkpro.reward.salience.internal;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.internal.WordList;

/**
 * How far each sentence of a document matches its query: by the query's words that it has, the rare
 * ones most, and by its cosine with the query. In a long document the answer is a stretch of talk
 * that seldom repeats the question, so a sentence also shares in its neighbours' match. The
 * constants were chosen on the tuning rows of QMSum.
 *
 * @param words the numbers in the index of the query's words
 * @param byWords each sentence's match of those, from 0 for the mean to 1 for the best
 * @param own the same for its words and its cosine together
 * @param shared that and its neighbours', above 0 and up to 1
 */
public record QueryMatch(
    SentenceAnalyzer.Sentence query,
    int[] words,
    double[] byWords,
    double[] cosines,
    double[] own,
    double[] shared) {
  /** The least that any sentence has to do with a query. */
  static final double LEAST = 0.03;

  private static final double COSINE_WEIGHT = 1.5;

  /** The share of a sentence's shared match that is its own. */
  private static final double OWN_SHARE = 0.25;

  /** A match fades by 1/e over this share of the document's sentences. */
  private static final double REACH = 0.02;

  private static final double SHARPNESS = 1.5;

  /** A query with none of the document's words is about it all the same from this cosine on. */
  private static final double RELATED = 0.25;

  /** Returns nothing where there is no query, or no sentence matches it. */
  public static Optional<QueryMatch> of(DocumentIndex index) {
    String text = index.text().query();
    if (!Words.anyIn(text)) {
      return Optional.empty();
    }
    SentenceAnalyzer.Sentence query =
        index.analyzer().sentences(List.of(text), index.text().language(), List.of()).get(0);
    TokenizedSentence tokens = query.tokens();
    int[] words =
        IntStream.range(0, tokens.size())
            .filter(i -> tokens.content()[i] && !tokens.is(WordList.QUERY_WORDS, i))
            .map(i -> index.words().id(tokens.stems()[i]))
            .filter(id -> id >= 0)
            .distinct()
            .toArray();
    double[] cosines =
        IntStream.range(0, index.size())
            .mapToDouble(i -> Vectors.dot(query.vector(), index.vector(i)))
            .toArray();
    if (words.length == 0
        && (index.analyzer().encoder() == null
            || Arrays.stream(cosines).allMatch(cosine -> cosine < RELATED))) {
      return Optional.empty();
    }
    double[] byWords = stretched(byWords(words, index));
    double[] byMeaning = stretched(cosines);
    double[] own =
        stretched(
            IntStream.range(0, index.size())
                .mapToDouble(i -> byWords[i] + COSINE_WEIGHT * byMeaning[i])
                .toArray());
    return Optional.of(new QueryMatch(query, words, byWords, cosines, own, withNeighbours(own)));
  }

  private static double[] byWords(int[] words, DocumentIndex index) {
    double[] matches = new double[index.size()];
    for (int id : words) {
      int[] holders =
          IntStream.range(0, index.words().count(id))
              .map(k -> index.words().sentence(id, k))
              .distinct()
              .toArray();
      for (int sentence : holders) {
        matches[sentence] += Math.log((index.size() + 1.0) / holders.length);
      }
    }
    return matches;
  }

  private static double[] withNeighbours(double[] own) {
    double decay = Math.exp(-1 / (REACH * own.length));
    double[] near = new double[own.length];
    double before = 0;
    double after = 0;
    for (int i = 0, j = own.length - 1; j >= 0; i++, j--) {
      before = decay * before + own[i];
      after = decay * after + own[j];
      near[i] += before;
      near[j] += after - own[j];
    }
    double[] shared = stretched(near);
    Arrays.setAll(near, i -> OWN_SHARE * own[i] + (1 - OWN_SHARE) * shared[i]);
    double highest = Arrays.stream(near).max().orElse(0);
    return Arrays.stream(near)
        .map(each -> highest == 0 ? 1 : Math.max(LEAST, Math.pow(each / highest, SHARPNESS)))
        .toArray();
  }

  /** Maps the mean and all below it to 0, and the highest to 1. */
  static double[] stretched(double[] values) {
    DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
    double width = all.getMax() - all.getAverage();
    return Arrays.stream(values)
        .map(each -> width < 1e-9 ? 0 : Math.max(0, each - all.getAverage()) / width)
        .toArray();
  }
}
