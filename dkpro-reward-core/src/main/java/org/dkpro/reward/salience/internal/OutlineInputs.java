package org.dkpro.reward.salience.internal;

import static org.dkpro.reward.salience.internal.SalienceInputs.flag;
import static org.dkpro.reward.salience.internal.SalienceInputs.log;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.text.Block;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.SentenceKind;
import org.dkpro.reward.text.Span;

/**
 * What salience reads of a sentence's place in the outline, and of its neighbours. A decision tends
 * to close a topic, to follow a question, and to be met with assent.
 */
final class OutlineInputs {
  static final int COUNT = 25;

  /** A sentence is compared with so many on each side. */
  private static final int NEAR = 8;

  /** So many sentences on each side of a gap tell whether the topic changes there. */
  private static final int TOPIC = 4;

  private static final int LONG_BLOCK = 20;

  private final DocumentIndex index;
  private final SegmentedText text;
  private final Span[] blocks;
  private final Span[] sections;
  private final Map<String, Integer> spoken = new LinkedHashMap<>();

  /** The cosine of each sentence with each of those that follow it closely. */
  private final float[][] ahead;

  OutlineInputs(DocumentIndex index) {
    this.index = index;
    text = index.text();
    blocks = runs(i -> text.outline().block(i).span());
    sections = runs(i -> text.outline().context(i).section());
    ahead = new float[index.size()][];
    for (int i = 0; i < ahead.length; i++) {
      spoken.merge(text.speaker(i), index.tokens(i).size(), Integer::sum);
      ahead[i] = new float[Math.min(NEAR, ahead.length - 1 - i)];
      for (int step = 0; step < ahead[i].length; step++) {
        ahead[i][step] = Vectors.dot(index.vector(i), index.vector(i + step + 1));
      }
    }
    spoken.remove("");
  }

  float[] of(int nth) {
    Block.Kind block = text.outline().block(nth).kind();
    String speaker = text.speaker(nth);
    boolean headed = !text.outline().context(nth).section().isEmpty();
    Span section = sections[nth];
    return new float[] {
      flag(block == Block.Kind.ITEM),
      flag(block == Block.Kind.ROW),
      flag(!speaker.isEmpty()),
      flag(text.kind(nth) == SentenceKind.HEADING),
      flag(isSmallTalk(nth)),
      flag(nth == blocks[nth].begin()),
      flag(nth + 1 == blocks[nth].end()),
      log(Math.min(LONG_BLOCK, blocks[nth].end() - blocks[nth].begin())),
      flag(headed),
      headed ? (float) (nth - section.begin()) / (section.end() - section.begin()) : 0,
      flag(headed && nth + 1 == section.end()),
      (float) spoken.getOrDefault(speaker, 0) / Math.max(1, index.length()),
      flag(!spoken.isEmpty() && speaker.equals(spoken.keySet().iterator().next())),
      flag(asks(index, nth - 1)),
      flag(asks(index, nth + 1)),
      flag(isSmallTalk(nth - 1)),
      flag(isSmallTalk(nth + 1)),
      closest(nth, 1),
      closest(nth, -1),
      topicGoesOn(nth),
      shareOfWords(nth, id -> index.words().sentence(id, 0) < nth),
      shareOfWords(nth, id -> index.words().sentence(id, index.words().count(id) - 1) > nth),
      flag(hasNumber(nth)),
      flag(hasNumber(nth - 1)),
      flag(hasNumber(nth + 1))
    };
  }

  /** Whether there is such a sentence, and it is a question. */
  static boolean asks(DocumentIndex index, int nth) {
    return nth >= 0 && nth < index.size() && index.tokens(nth).text().endsWith("?");
  }

  private boolean hasNumber(int nth) {
    return nth >= 0 && nth < index.size() && index.tokens(nth).hasNumber();
  }

  private boolean isSmallTalk(int nth) {
    return nth >= 0 && nth < index.size() && text.kind(nth) == SentenceKind.SMALL_TALK;
  }

  /** Returns the highest cosine with a sentence shortly before or after. */
  private float closest(int nth, int direction) {
    float best = 0;
    for (int step = 1; step <= NEAR; step++) {
      best = Math.max(best, cosine(nth, nth + direction * step));
    }
    return best;
  }

  /** Returns the mean cosine across the gap that follows a sentence. */
  private float topicGoesOn(int nth) {
    float sum = 0;
    for (int back = 0; back < TOPIC; back++) {
      for (int on = 1; on <= TOPIC; on++) {
        sum += cosine(nth - back, nth + on);
      }
    }
    return sum / (Math.min(TOPIC, nth + 1) * Math.max(1, Math.min(TOPIC, ahead[nth].length)));
  }

  private float cosine(int one, int other) {
    int first = Math.min(one, other);
    int step = Math.abs(one - other) - 1;
    return first >= 0 && step < ahead[first].length ? ahead[first][step] : 0;
  }

  private float shareOfWords(int nth, IntPredicate counted) {
    long[] topics = index.tokens(nth).topics();
    return Arrays.stream(topics).mapToInt(index.words()::id).filter(counted).count()
        / (topics.length + 1f);
  }

  /** Returns, for each sentence, the indices of the run of neighbours that share its part. */
  private Span[] runs(IntFunction<Object> part) {
    Span[] runs = new Span[index.size()];
    for (int begin = 0, end = 1; begin < runs.length; end++) {
      if (end == runs.length || !part.apply(end).equals(part.apply(begin))) {
        Arrays.fill(runs, begin, end, new Span(begin, end));
        begin = end;
      }
    }
    return runs;
  }
}
