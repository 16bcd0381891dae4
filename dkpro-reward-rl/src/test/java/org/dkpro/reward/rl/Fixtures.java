package org.dkpro.reward.rl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Source;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;

/** Made-up documents, and rewards whose best summary a test can work out for itself. */
public final class Fixtures {
  /** Counts distinct words that end in a low digit, less a little for every word. */
  static final Reward COVERAGE =
      reward(
          summary -> {
            List<String> words = Words.folded(summary.text());
            return words.stream().filter(w -> w.charAt(w.length() - 1) < '3').distinct().count()
                - 0.25 * words.size();
          });

  private Fixtures() {}

  static Reward reward(ToDoubleFunction<SegmentedText> value) {
    return new Reward() {
      @Override
      public String name() {
        return "test";
      }

      @Override
      public Judge prepare(SegmentedText document) {
        return new Judge() {
          @Override
          public SegmentedText document() {
            return document;
          }

          @Override
          public Judgement judge(SegmentedText summary) {
            return Judgement.of(value.applyAsDouble(summary));
          }

          @Override
          public double score(int[] sentences) {
            return value.applyAsDouble(document.extract(sentences));
          }
        };
      }
    };
  }

  /** Returns distinct sentences of 5 to 24 words. */
  static SegmentedText document(int sentences, long seed) {
    Random random = new Random(seed);
    return SegmentedText.ofSentences(
        IntStream.range(0, sentences)
            .mapToObj(
                i ->
                    random
                        .ints(4 + random.nextInt(20), 0, 10 * sentences)
                        .mapToObj(word -> "w" + word)
                        .collect(Collectors.joining(" ", "S" + i + "x ", ".")))
            .toList());
  }

  static DocumentRecord together(String... documents) {
    List<Source> sources = new ArrayList<>();
    int begin = 0;
    for (String document : documents) {
      sources.add(new Source("d" + sources.size(), new Span(begin, begin + document.length())));
      begin += document.length() + 2;
    }
    String text = String.join("\n\n", documents);
    return new DocumentRecord("all", text, sources, List.of(), List.of(), Set.of());
  }

  /** Returns the origins of an extract, each of whose sentences must have just one. */
  public static List<Integer> single(List<List<Integer>> origins) {
    assertThat(origins).allMatch(each -> each.size() == 1);
    return origins.stream().map(each -> each.get(0)).toList();
  }
}
