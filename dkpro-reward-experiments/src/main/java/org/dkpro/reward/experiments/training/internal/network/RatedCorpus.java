package org.dkpro.reward.experiments.training.internal.network;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.training.Loss;
import org.dkpro.reward.experiments.training.TrainingData;
import org.dkpro.reward.experiments.training.internal.Ratings;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.text.SegmentedText;

/** Training data cut into sentences, with its ratings scaled by the training part's range. */
public record RatedCorpus(List<RatedArticle> training, List<RatedArticle> validation) {
  public static RatedCorpus of(TrainingData data, Loss loss) {
    Ratings ratings = new Ratings(data.rating(), loss);
    List<DocumentRecord> training = ratings.usable(data.training());
    if (data.validation().isEmpty()) {
      throw new RewardException(
          "training needs two rated documents or more, since one must say when to stop");
    }
    DoubleSummaryStatistics range =
        training.stream().map(ratings::values).flatMapToDouble(Arrays::stream).summaryStatistics();
    if (range.getMin() == range.getMax()) {
      throw new RewardException(
          "every \""
              + data.rating()
              + "\" rating for training is "
              + range.getMin()
              + ", so there is nothing to learn");
    }
    double middle = range.getMin() / 2 + range.getMax() / 2;
    double reach = range.getMax() - middle;
    Function<DocumentRecord, RatedArticle> article =
        record ->
            new RatedArticle(
                record.segment(),
                ratings.summaries(record).stream().map(s -> SegmentedText.of(s.text())).toList(),
                Arrays.stream(ratings.values(record)).map(r -> (r - middle) / reach).toArray());
    return new RatedCorpus(
        training.stream().map(article).toList(),
        ratings.usable(data.validation()).stream().map(article).toList());
  }

  /** Does for each article of both parts the work that no weight has a part in. */
  void prepare(Consumer<RatedArticle> work, Progress progress) {
    List<RatedArticle> all = Stream.concat(training.stream(), validation.stream()).toList();
    for (int i = 0; i < all.size(); i++) {
      work.accept(all.get(i));
      progress.update("Encoding documents", i + 1, all.size());
    }
  }
}
