package org.dkpro.reward.rl.extabs.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dkpro.reward.rl.Draft;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.extabs.internal.Abstractor.Wording;
import org.dkpro.reward.rl.extabs.internal.ExtractorInput.Sentence;
import org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork.Choice;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerNetwork.Decoder;
import org.dkpro.reward.rl.internal.Budget;
import org.dkpro.reward.rl.internal.Repeats;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/** Writes summaries of one article. A sentence is rewritten once, when it is first wanted. */
public final class ExtAbsWriter {
  private final ExtractorInput article;
  private final Function<String, List<Wording>> rewriter;
  private final Map<Integer, List<Wording>> wordings = new HashMap<>();

  public ExtAbsWriter(ExtractorInput article, Function<String, List<Wording>> rewriter) {
    this.article = article;
    this.rewriter = rewriter;
  }

  public ExtractorInput article() {
    return article;
  }

  /** Returns an item in its best wording. */
  public String text(int item) {
    return wordings(item).get(0).text();
  }

  /** Returns the extractor's likeliest summary within the length, in the order of the document. */
  public Draft write(PointerNetwork extractor, Length length) {
    Budget budget = Budget.of(length, article.document());
    int[] items = select(extractor, budget);
    if (items.length == 0) {
      // No wording is longer than its sentence, so this explains that none fits.
      budget.fitting(
          article.document(), article.sentences().stream().mapToInt(Sentence::index).toArray());
    }
    List<String> texts =
        Reranker.choose(Arrays.stream(items).mapToObj(this::wordings).toList(), budget);
    return new Draft(
        SegmentedText.ofSentences(texts).withLanguage(article.document().language()),
        Arrays.stream(items).mapToObj(this::origin).toList());
  }

  private int[] select(PointerNetwork extractor, Budget budget) {
    Selection selection = new Selection(article);
    Repeats repeats = new Repeats(article.document());
    Decoder decoder = extractor.read(article.items());
    int used = 0;
    while (used < budget.most()) {
      DecoderStep step = selection.step();
      step.allowed()[DecoderStep.STOP] &= used >= budget.least();
      Choice choice = decoder.choose(step);
      int room = budget.most() - used;
      int action =
          IntStream.range(0, step.allowed().length)
              .filter(a -> step.allowed()[a])
              .boxed()
              .sorted(Comparator.comparingDouble(a -> -choice.logProbabilities()[a]))
              .filter(a -> a == DecoderStep.STOP || fits(Selection.item(a), repeats, budget, room))
              .findFirst()
              .orElse(DecoderStep.STOP);
      if (action == DecoderStep.STOP) {
        break;
      }
      int item = Selection.item(action);
      int words = Words.count(text(item));
      selection.add(item, words);
      repeats.add(origin(item));
      used += budget.cost(words);
      decoder = choice.next();
    }
    return selection.items();
  }

  private boolean fits(int item, Repeats repeats, Budget budget, int room) {
    return repeats.repeatedBy(origin(item)).isEmpty()
        && budget.cost(Words.count(text(item))) <= room;
  }

  private int origin(int item) {
    return article.sentences().get(item).index();
  }

  private List<Wording> wordings(int item) {
    return wordings.computeIfAbsent(item, i -> rewriter.apply(article.sentences().get(i).text()));
  }
}
