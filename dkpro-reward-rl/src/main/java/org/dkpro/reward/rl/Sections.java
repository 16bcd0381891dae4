package org.dkpro.reward.rl;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.rl.internal.Budget;
import org.dkpro.reward.rl.internal.Repeats;
import org.dkpro.reward.text.SegmentedText;

/**
 * Has a search write a long summary section by section. Each section is a document of its own to
 * the reward and has its share of the length, so time grows in step with the summary, and the
 * reward is asked about summaries of the size that it knows.
 */
final class Sections implements Summarizer {
  private static final int LONGEST_WHOLE_WORDS = 300;
  private static final int LONGEST_WHOLE_SENTENCES = 12;
  private static final int SECTIONS_IN_LONGEST_WHOLE = 3;

  private final Summarizer search;
  private final Reward reward;

  Sections(Summarizer search, Reward reward) {
    this.search = search;
    this.reward = reward;
  }

  @Override
  public Draft summarize(Judge judge, Length length, long seed) {
    SegmentedText document = judge.document();
    Budget budget = Budget.of(length, document);
    int longestWhole = budget.inSentences() ? LONGEST_WHOLE_SENTENCES : LONGEST_WHOLE_WORDS;
    if (length instanceof Length.Open || budget.most() <= longestWhole) {
      return search.summarize(judge, length, seed);
    }
    int[] sentences =
        Arrays.stream(budget.fitting(document, document.prose()))
            .filter(new Repeats(document)::addIfNew)
            .toArray();
    long total = Arrays.stream(sentences).map(i -> budget.cost(document.words(i))).sum();
    if (total <= budget.most()) {
      return Draft.extract(document, sentences);
    }
    IntStream.Builder taken = IntStream.builder();
    long read = 0;
    int spent = 0;
    int begin = 0;
    int shortest = Integer.MAX_VALUE;
    for (int end = 1; end <= sentences.length; end++) {
      int cost = budget.cost(document.words(sentences[end - 1]));
      read += cost;
      shortest = Math.min(shortest, cost);
      int share = (int) (budget.most() * read / total) - spent;
      boolean full = share >= longestWhole / SECTIONS_IN_LONGEST_WHOLE || end == sentences.length;
      if (full && share >= shortest) {
        int[] section = Arrays.copyOfRange(sentences, begin, end);
        Length part = budget.inSentences() ? new Length.Sentences(share) : new Length.Words(share);
        Judge ofSection =
            reward.prepare(
                document
                    .extract(section)
                    .withQuery(document.query())
                    .withReferences(document.references()));
        for (List<Integer> copied : search.summarize(ofSection, part, seed).origins()) {
          int origin = section[copied.get(0)];
          taken.add(origin);
          spent += budget.cost(document.words(origin));
        }
        begin = end;
        shortest = Integer.MAX_VALUE;
      }
    }
    return Draft.extract(document, taken.build().toArray());
  }
}
