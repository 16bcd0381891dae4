package org.dkpro.reward.cli.internal.rate;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.statistics.internal.Estimate;
import org.dkpro.reward.statistics.internal.PairedDifference;
import org.dkpro.reward.statistics.internal.RaterAgreement;

/**
 * What a study found on one criterion, by the measures of Böhm et al. (2019). The unit is the
 * article: raters are averaged within it first. What is undefined is NaN.
 *
 * @param systems highest mean first
 */
record RatingStatistics(
    String criterion,
    int articles,
    int raters,
    int votes,
    List<Standing> systems,
    List<SystemComparison> comparisons,
    RaterAgreement agreement) {
  /**
   * One system's results.
   *
   * @param mean its points, from 1 to 3
   * @param best the share of articles where none has more, among those where another was rated
   */
  record Standing(String system, int articles, double mean, double best) {}

  /** Two systems, over the articles that have both. */
  record SystemComparison(String first, String second, PairedDifference test) {
    double firstHigher() {
      return (double) test.wins() / test.pairs();
    }

    double secondHigher() {
      return (double) test.losses() / test.pairs();
    }
  }

  static List<RatingStatistics> of(Collection<RatedDocument> documents) {
    if (documents.stream()
            .flatMap(rated -> rated.votes().stream())
            .map(vote -> vote.question().mode())
            .distinct()
            .count()
        > 1) {
      throw new RewardException(
          "ratings on the scale, in pairs and of facts cannot share a report");
    }
    return documents.stream()
        .flatMap(rated -> rated.votes().stream())
        .map(vote -> vote.question().criterion())
        .distinct()
        .map(criterion -> of(criterion, documents))
        .toList();
  }

  private static RatingStatistics of(String criterion, Collection<RatedDocument> documents) {
    List<List<Vote>> articles =
        documents.stream()
            .map(rated -> only(rated.votes(), v -> v.question().criterion().equals(criterion)))
            .filter(votes -> !votes.isEmpty())
            .toList();
    List<Vote> all = articles.stream().flatMap(List::stream).toList();
    List<Standing> systems =
        systems(all)
            .map(system -> standing(system, articles))
            .sorted(Comparator.comparing(Standing::mean).reversed().thenComparing(Standing::system))
            .toList();
    List<SystemComparison> comparisons = new ArrayList<>();
    for (int i = 0; i < systems.size(); i++) {
      for (Standing lower : systems.subList(i + 1, systems.size())) {
        comparisons.add(comparison(systems.get(i).system(), lower.system(), articles));
      }
    }
    comparisons.removeIf(comparison -> comparison.test().pairs() == 0);
    Iterator<PairedDifference> corrected =
        PairedDifference.corrected(comparisons.stream().map(SystemComparison::test).toList())
            .iterator();
    comparisons.replaceAll(raw -> new SystemComparison(raw.first, raw.second, corrected.next()));
    int raters = (int) all.stream().map(Vote::rater).distinct().count();
    return new RatingStatistics(
        criterion, articles.size(), raters, all.size(), systems, comparisons, agreement(articles));
  }

  private static Standing standing(String system, List<List<Vote>> articles) {
    List<List<Vote>> rated = only(articles, votes -> systems(votes).anyMatch(system::equals));
    List<List<Vote>> contested = only(rated, votes -> systems(votes).count() > 1);
    double best = only(contested, votes -> isBest(system, votes)).size();
    double mean = Estimate.definedMean(Arrays.stream(means(system, rated)));
    return new Standing(system, rated.size(), mean, best / contested.size());
  }

  private static boolean isBest(String system, List<Vote> votes) {
    double own = mean(system, votes);
    return systems(votes).allMatch(other -> mean(other, votes) <= own);
  }

  /** Of votes on pairs, only those that set these two against each other count. */
  private static SystemComparison comparison(
      String first, String second, List<List<Vote>> articles) {
    Predicate<Vote> counts =
        vote ->
            vote.question().mode() != RatingMode.PAIRS
                || systems(List.of(vote)).toList().containsAll(List.of(first, second));
    List<List<Vote>> direct = articles.stream().map(votes -> only(votes, counts)).toList();
    return new SystemComparison(
        first, second, PairedDifference.of(means(first, direct), means(second, direct)));
  }

  private static RaterAgreement agreement(List<List<Vote>> articles) {
    List<double[]> items = new ArrayList<>();
    for (List<Vote> article : articles) {
      article.stream()
          .collect(groupingBy(vote -> vote.question().canonical()))
          .forEach(
              (question, votes) ->
                  items.add(
                      votes.stream().mapToDouble(v -> v.pointsOf(question.subject())).toArray()));
    }
    return RaterAgreement.of(items);
  }

  private static double[] means(String system, List<List<Vote>> articles) {
    return articles.stream().mapToDouble(votes -> mean(system, votes)).toArray();
  }

  private static double mean(String system, List<Vote> votes) {
    return votes.stream()
        .flatMapToInt(
            vote ->
                vote.question().shown().stream()
                    .filter(candidate -> candidate.system().equals(system))
                    .mapToInt(vote::pointsOf))
        .average()
        .orElse(Double.NaN);
  }

  private static Stream<String> systems(List<Vote> votes) {
    return votes.stream()
        .flatMap(vote -> vote.question().shown().stream())
        .map(CandidateSummary::system)
        .distinct();
  }

  private static <T> List<T> only(List<T> all, Predicate<T> wanted) {
    return all.stream().filter(wanted).toList();
  }
}
