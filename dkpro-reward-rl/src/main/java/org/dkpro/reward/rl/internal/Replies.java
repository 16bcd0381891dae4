package org.dkpro.reward.rl.internal;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.SentenceKind;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.WordList;

/**
 * Finds the spoken sentences that say little without an earlier one, as "Yes, let's do that." does.
 */
final class Replies {
  /** A sentence with more content words than this says something of its own. */
  private static final int MOST_CONTENT_WORDS = 3;

  /** What a reply refers to is at most so many sentences back. */
  private static final int REACH = 6;

  private Replies() {}

  /** Returns the sentence that this one needs before it, if it needs one. That one needs none. */
  static OptionalInt proposal(SegmentedText document, int sentence) {
    if (!isReply(document, sentence)) {
      return OptionalInt.empty();
    }
    return IntStream.rangeClosed(1, Math.min(REACH, document.position(sentence)))
        .map(back -> sentence - back)
        .filter(i -> document.kind(i) == SentenceKind.PROSE && !isReply(document, i))
        .findFirst();
  }

  /** It has few words of its own, and "that", "it" or the like in place of a noun. */
  private static boolean isReply(SegmentedText document, int sentence) {
    if (document.speaker(sentence).isEmpty()) {
      return false;
    }
    Language language = document.language();
    List<String> words = Words.folded(document.outline().words(sentence));
    IntPredicate content =
        i -> !language.isStopWord(words.get(i)) && !WordList.SMALL_TALK.has(language, words.get(i));
    return IntStream.range(0, words.size()).filter(content).count() <= MOST_CONTENT_WORDS
        && IntStream.range(0, words.size())
            .filter(i -> WordList.DEMONSTRATIVES.has(language, words.get(i)))
            .anyMatch(
                i ->
                    i + 1 == words.size()
                        || !content.test(i + 1)
                        || IntStream.range(0, i).noneMatch(content));
  }
}
