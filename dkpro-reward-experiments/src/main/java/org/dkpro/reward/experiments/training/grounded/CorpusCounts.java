package org.dkpro.reward.experiments.training.grounded;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.analysis.internal.StemStatistics;
import org.dkpro.reward.analysis.internal.TokenizedSentence;
import org.dkpro.reward.analysis.internal.WordOrderModel;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;

/** Learns a {@link StemStatistics} and a {@link WordOrderModel} by counting. */
final class CorpusCounts {
  private static final int FEWEST_ARTICLES = 5;
  private static final int FREQUENT_WORDS = 250;
  private static final int MOST_REPEATS = 8;

  /** A stem's own counts outweigh the prior once they pass this. */
  private static final double PRIOR = 3;

  private CorpusCounts() {}

  private static final class Tally {
    /** The articles that hold it, by how often they do. */
    final int[] articles = new int[MOST_REPEATS];

    int kept;
    int cased;
    int capitalised;
  }

  static StemStatistics vocabulary(List<TrainingDocument> entries) {
    Map<String, Tally> tallies = new HashMap<>();
    double[] seen = new double[MOST_REPEATS];
    double[] kept = new double[MOST_REPEATS];
    for (TrainingDocument entry : entries) {
      Set<String> inSummary = stems(entry.references().get(0).text()).collect(Collectors.toSet());
      stems(entry.document().text())
          .collect(Collectors.toMap(stem -> stem, stem -> 1, Integer::sum))
          .forEach(
              (stem, count) -> {
                int repeats = Math.min(count, MOST_REPEATS) - 1;
                int reached = inSummary.contains(stem) ? 1 : 0;
                Tally tally = tallies.computeIfAbsent(stem, unused -> new Tally());
                tally.articles[repeats]++;
                tally.kept += reached;
                seen[repeats]++;
                kept[repeats] += reached;
              });
      countCapitals(entry.document(), tallies);
    }
    Map<String, StemStatistics.Entry> statistics = new TreeMap<>();
    tallies.forEach(
        (stem, tally) -> {
          int articles = Arrays.stream(tally.articles).sum();
          if (articles >= FEWEST_ARTICLES) {
            double expected =
                IntStream.range(0, MOST_REPEATS)
                    .mapToDouble(k -> tally.articles[k] * kept[k] / Math.max(1, seen[k]))
                    .sum();
            statistics.put(
                stem,
                new StemStatistics.Entry(
                    rounded(Math.log((double) entries.size() / articles)),
                    rounded(logOdds(tally.kept, articles) - logOdds(expected, articles)),
                    rounded((tally.capitalised + 0.5) / (tally.cased + 1))));
          }
        });
    return new StemStatistics(statistics);
  }

  static WordOrderModel order(List<TrainingDocument> entries, StemStatistics vocabulary) {
    List<String> frequent =
        entries.stream()
            .flatMap(entry -> Words.folded(entry.document().text()).stream())
            .filter(word -> Character.isLetter(word.charAt(0)))
            .collect(Collectors.groupingBy(word -> word, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(FREQUENT_WORDS)
            .map(Map.Entry::getKey)
            .toList();
    return WordOrderModel.count(
        frequent,
        entries.stream()
            .flatMap(entry -> Stream.of(entry.document(), entry.references().get(0)))
            .flatMap(text -> text.sentences().stream())
            .map(sentence -> TokenizedSentence.of(sentence, Language.ENGLISH, vocabulary)));
  }

  /** Counts only in text that shows its case, and only words that follow another in a clause. */
  private static void countCapitals(SegmentedText document, Map<String, Tally> tallies) {
    String text = document.text();
    if (text.chars().filter(Character::isUpperCase).count() < 2L * document.size()) {
      return;
    }
    for (String sentence : document.sentences()) {
      for (Span span : Words.spans(sentence)) {
        Tally tally = tallies.get(document.language().stem(Words.fold(span.of(sentence))));
        int begin = span.begin();
        if (tally != null
            && begin > 1
            && sentence.charAt(begin - 1) == ' '
            && (Character.isLetter(sentence.charAt(begin - 2))
                || sentence.charAt(begin - 2) == ',')) {
          tally.cased++;
          tally.capitalised += Character.isUpperCase(sentence.charAt(begin)) ? 1 : 0;
        }
      }
    }
  }

  private static Stream<String> stems(String text) {
    return Words.folded(text).stream().map(Language.ENGLISH::stem);
  }

  private static double logOdds(double kept, int articles) {
    return Math.log((kept + PRIOR) / (articles - kept + 8 * PRIOR));
  }

  /** Steps of 1/64 lose nothing that matters, and let the table compress. */
  private static float rounded(double value) {
    return Math.round(64 * value) / 64f;
  }
}
