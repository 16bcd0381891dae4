package org.dkpro.reward.rl.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.internal.WordList;

/**
 * A growing set of a text's sentences, which tells whether another says the same as one of them.
 *
 * <p>Two sentences say the same if they have the same stemmed content words. Two sources word a
 * fact differently, so between sources it is enough that they share three such words, and 60% of
 * the shorter sentence's.
 */
public final class Repeats {
  private static final int FEWEST_SHARED = 3;
  private static final double LEAST_SHARE = 0.6;

  private final SegmentedText text;
  private final int[] sizes;
  private final int[] shared;
  private final Map<String, List<Integer>> holders = new HashMap<>();

  // A sentence is mostly added just after it was asked about.
  private int last = -1;
  private Set<String> lastContent = Set.of();

  public Repeats(SegmentedText text) {
    this.text = text;
    sizes = new int[text.size()];
    shared = new int[text.size()];
  }

  public void add(int sentence) {
    for (String stem : content(sentence)) {
      holders.computeIfAbsent(stem, unused -> new ArrayList<>()).add(sentence);
    }
  }

  /** Adds a sentence unless it repeats one of the set, and returns whether it did. */
  public boolean addIfNew(int sentence) {
    boolean isNew = repeatedBy(sentence).isEmpty();
    if (isNew) {
      add(sentence);
    }
    return isNew;
  }

  /** Returns the sentences of the set that this one says again. */
  public List<Integer> repeatedBy(int sentence) {
    List<Integer> sharing = new ArrayList<>();
    for (String stem : content(sentence)) {
      for (Integer other : holders.getOrDefault(stem, List.of())) {
        if (shared[other]++ == 0) {
          sharing.add(other);
        }
      }
    }
    List<Integer> repeated = sharing.stream().filter(other -> saySame(sentence, other)).toList();
    sharing.forEach(other -> shared[other] = 0);
    return repeated;
  }

  private boolean saySame(int sentence, int other) {
    return shared[other] == Math.max(sizes[sentence], sizes[other])
        || (shared[other] >= FEWEST_SHARED
            && shared[other] >= LEAST_SHARE * Math.min(sizes[sentence], sizes[other])
            && !text.source(sentence).equals(text.source(other)));
  }

  private Set<String> content(int sentence) {
    if (sentence == last) {
      return lastContent;
    }
    Set<String> stems = new HashSet<>();
    for (String word : Words.folded(text.sentence(sentence))) {
      if (WordList.NEGATORS.has(text.language(), word)) {
        stems.add("not");
      } else if (!text.language().isStopWord(word)) {
        stems.add(text.language().stem(word));
      }
    }
    if (stems.isEmpty()) {
      stems.add(Words.fold(text.sentence(sentence)));
    }
    sizes[sentence] = stems.size();
    last = sentence;
    lastContent = stems;
    return stems;
  }
}
