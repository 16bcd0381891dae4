package org.dkpro.reward.experiments.training.grounded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dkpro.reward.Progress;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.reward.grounded.internal.FeatureExtractor;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/** The signals of the summaries that people rated, and the pairs that their ratings give. */
final class RatedPairs {
  private record Rated(float[] signals, Map<String, Double> ratings) {}

  private final List<List<Rated>> articles = new ArrayList<>();
  private final List<Rated> onScale = new ArrayList<>();

  RatedPairs(List<DocumentRecord> records, FeatureExtractor extractor, Progress progress) {
    for (DocumentRecord record : records) {
      progress.update("Reading rated summaries", articles.size(), records.size());
      List<SummaryRecord> summaries =
          record.summaries().stream().filter(each -> Words.anyIn(each.text())).toList();
      SegmentedText document = record.segment();
      List<float[]> signals =
          extractor
              .prepare(document)
              .signals(summaries.stream().map(each -> document.summary(each.text())).toList());
      List<Rated> rated =
          IntStream.range(0, summaries.size())
              .mapToObj(i -> new Rated(signals.get(i), summaries.get(i).ratings()))
              .toList();
      articles.add(rated);
      if (!record.flags().contains(DocumentRecord.RANKED)) {
        onScale.addAll(rated);
      }
    }
    progress.update("Reading rated summaries", records.size(), records.size());
  }

  /** Returns each two summaries of one document, weighted by the gap in this rating. */
  Examples pairs(String rating) {
    Examples pairs = new Examples();
    for (List<Rated> article : articles) {
      for (int i = 0; i < article.size(); i++) {
        Double first = article.get(i).ratings.get(rating);
        for (int j = 0; first != null && j < i; j++) {
          Double second = article.get(j).ratings.get(rating);
          if (second != null) {
            pairs.prefer(article.get(i).signals, article.get(j).signals, first - second);
          }
        }
      }
    }
    return pairs;
  }

  /**
   * Returns each summary with its rating as a target, the lowest given being 0 and the highest 1.
   */
  Examples points(String rating) {
    List<Rated> rated = onScale.stream().filter(each -> each.ratings.containsKey(rating)).toList();
    double[] values =
        rated.stream().mapToDouble(each -> each.ratings.getOrDefault(rating, 0.0)).toArray();
    DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
    double width = range.getMax() - range.getMin();
    Examples points = new Examples();
    for (int i = 0; i < values.length && width > 0; i++) {
      points.add(rated.get(i).signals, (values[i] - range.getMin()) / width);
    }
    return points;
  }
}
