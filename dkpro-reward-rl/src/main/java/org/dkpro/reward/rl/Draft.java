package org.dkpro.reward.rl;

import java.util.Arrays;
import java.util.List;
import org.dkpro.reward.text.SegmentedText;

/** A summary as a {@link Summarizer} wrote it, with the sentences that it came from. Immutable. */
public final class Draft {
  private final SegmentedText text;
  private final List<List<Integer>> origins;

  /** Takes a summary each of whose sentences copies or rewrites one of the document's. */
  public Draft(SegmentedText text, List<Integer> origins) {
    this(origins.stream().map(List::of).toList(), text);
  }

  private Draft(List<List<Integer>> origins, SegmentedText text) {
    if (origins.size() != text.size()) {
      throw new IllegalArgumentException(
          origins.size() + " origins for " + text.size() + " sentences");
    }
    this.text = text;
    this.origins = origins.stream().map(List::copyOf).toList();
  }

  /** Returns a summary each of whose sentences draws on any number of the document's. */
  public static Draft of(SegmentedText text, List<List<Integer>> origins) {
    return new Draft(origins, text);
  }

  /** Returns the summary that copies these sentences of a document, in this order. */
  public static Draft extract(SegmentedText document, int... sentences) {
    return new Draft(document.extract(sentences), Arrays.stream(sentences).boxed().toList());
  }

  /** Returns its sentences, one a line. */
  public SegmentedText text() {
    return text;
  }

  /** Returns, for each sentence, the indices of those in the document that it came from. */
  public List<List<Integer>> origins() {
    return origins;
  }
}
