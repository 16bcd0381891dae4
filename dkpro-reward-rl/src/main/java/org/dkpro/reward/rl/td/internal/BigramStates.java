package org.dkpro.reward.rl.td.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.rl.internal.Extracts;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.PorterStemmer;

/**
 * The state of Ryang and Abekawa (2012): whether a draft covers each of the document's 200 most
 * frequent stemmed bigrams, then the share covered, the share covered twice, the length over the
 * limit, the sum of 1/position, and whether the draft is within the limit, as ours always are.
 * Bigrams of two stop words do not count.
 */
final class BigramStates implements States {
  private static final int BIGRAMS = 200;
  private static final int TOTALS = 5;

  private static final int BLOCKS = (BIGRAMS + Long.SIZE - 1) / Long.SIZE;

  private final Extracts extracts;
  private final long[][] covers;
  private final float[] earliness;
  private final int known;

  BigramStates(Extracts extracts) {
    this.extracts = extracts;
    SegmentedText document = extracts.judge().document();
    Map<String, Integer> ranks = mostFrequent(document);
    known = Math.max(1, ranks.size());
    covers = new long[extracts.size()][BLOCKS];
    earliness = new float[extracts.size()];
    for (int i = 0; i < extracts.size(); i++) {
      earliness[i] = 1f / (1 + document.position(extracts.sentence(i)));
      for (String bigram : bigrams(document.sentence(extracts.sentence(i)))) {
        Integer rank = ranks.get(bigram);
        if (rank != null) {
          covers[i][rank / Long.SIZE] |= 1L << (rank % Long.SIZE);
        }
      }
    }
  }

  private static Map<String, Integer> mostFrequent(SegmentedText document) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (String sentence : document.sentences()) {
      bigrams(sentence).forEach(bigram -> counts.merge(bigram, 1, Integer::sum));
    }
    Map<String, Integer> ranks = new HashMap<>();
    counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(BIGRAMS)
        .forEachOrdered(bigram -> ranks.put(bigram.getKey(), ranks.size()));
    return ranks;
  }

  private static List<String> bigrams(String sentence) {
    List<String> words = Words.folded(sentence);
    List<String> stems = words.stream().map(PorterStemmer::stem).toList();
    List<String> bigrams = new ArrayList<>();
    for (int i = 1; i < words.size(); i++) {
      if (!Language.ENGLISH.isStopWord(words.get(i - 1))
          || !Language.ENGLISH.isStopWord(words.get(i))) {
        bigrams.add(stems.get(i - 1) + ' ' + stems.get(i));
      }
    }
    return bigrams;
  }

  @Override
  public int size() {
    return BIGRAMS + TOTALS;
  }

  @Override
  public State of(long draft) {
    long[] once = new long[BLOCKS];
    long[] twice = new long[BLOCKS];
    float early = 0;
    for (long rest = draft; rest != 0; rest &= rest - 1) {
      int candidate = Long.numberOfTrailingZeros(rest);
      early += earliness[candidate];
      for (int block = 0; block < BLOCKS; block++) {
        twice[block] |= once[block] & covers[candidate][block];
        once[block] |= covers[candidate][block];
      }
    }
    int covered = count(once);
    float[] totals = {
      (float) covered / known, (float) count(twice) / known, extracts.fullness(draft), early, 1
    };
    int[] indices = new int[covered + TOTALS];
    float[] values = new float[indices.length];
    int next = 0;
    for (int block = 0; block < BLOCKS; block++) {
      for (long rest = once[block]; rest != 0; rest &= rest - 1) {
        indices[next] = block * Long.SIZE + Long.numberOfTrailingZeros(rest);
        values[next++] = 1;
      }
    }
    for (int i = 0; i < TOTALS; i++) {
      indices[next] = BIGRAMS + i;
      values[next++] = totals[i];
    }
    return new State(indices, values);
  }

  private static int count(long[] bits) {
    int count = 0;
    for (long block : bits) {
      count += Long.bitCount(block);
    }
    return count;
  }
}
