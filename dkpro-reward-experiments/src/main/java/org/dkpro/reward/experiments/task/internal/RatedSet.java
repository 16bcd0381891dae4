package org.dkpro.reward.experiments.task.internal;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.agreement.internal.Folds;
import org.dkpro.reward.experiments.agreement.internal.Folds.Fold;
import org.dkpro.reward.experiments.report.internal.RatedSection.Article;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;

/** The summaries of a corpus that have one rating, less those left out. */
final class RatedSet {
  /** One fold, as places in the corpus. */
  record Split(List<Integer> training, List<Integer> validation, List<Integer> test) {}

  private final Corpus corpus;
  private final String rating;

  private final List<Article> articles = new ArrayList<>();

  RatedSet(Corpus corpus, String rating, LeftOut leftOut) {
    this.corpus = corpus;
    this.rating = rating;

    require("a rating", List.of(rating), summary -> summary.ratings().keySet().stream());
    require("a system", leftOut.systems(), summary -> Stream.of(summary.system()));
    for (int place = 0; place < corpus.records().size(); place++) {
      DocumentRecord record = corpus.records().get(place);
      int[] counted =
          IntStream.range(0, record.summaries().size())
              .filter(
                  i ->
                      isRated(record.summaries().get(i))
                          && !leftOut.covers(record.summaries().get(i)))
              .toArray();
      if (counted.length > 0) {
        articles.add(new Article(place, record, counted, rating));
      }
    }
    if (articles.isEmpty()) {
      throw new RewardException(corpus.name() + " has no rated summary that is not left out");
    }
  }

  Corpus corpus() {
    return corpus;
  }

  String rating() {
    return rating;
  }

  List<Article> articles() {
    return articles;
  }

  /** Cuts all records that have the rating, so what is left out changes no fold and no model. */
  List<Split> splits(int folds, long seed) {
    IdentityHashMap<DocumentRecord, Integer> places = new IdentityHashMap<>();
    corpus.records().forEach(record -> places.put(record, places.size()));
    List<DocumentRecord> rated =
        corpus.records().stream()
            .filter(record -> record.summaries().stream().anyMatch(this::isRated))
            .toList();
    Function<List<DocumentRecord>, List<Integer>> placed =
        part -> part.stream().map(places::get).toList();
    List<Split> splits = new ArrayList<>();
    for (Fold fold : Folds.of(rated, folds, seed)) {
      splits.add(
          new Split(
              placed.apply(fold.training()),
              placed.apply(fold.validation()),
              placed.apply(fold.test())));
    }
    return splits;
  }

  private boolean isRated(SummaryRecord summary) {
    return summary.ratings().containsKey(rating);
  }

  private void require(
      String what, List<String> wanted, Function<SummaryRecord, Stream<String>> names) {
    Set<String> found = new TreeSet<>();
    corpus.records().stream()
        .flatMap(record -> record.summaries().stream())
        .flatMap(names)
        .forEach(found::add);
    for (String name : wanted) {
      if (!found.contains(name)) {
        throw new RewardException(
            "no summary in %s has %s named '%s'; there %s"
                .formatted(
                    corpus.name(),
                    what,
                    name,
                    found.isEmpty() ? "is none at all" : "are " + String.join(", ", found)));
      }
    }
  }
}
