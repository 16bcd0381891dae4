package org.dkpro.reward.rl;

import java.util.Arrays;
import java.util.List;
import org.dkpro.reward.text.SegmentedText;

/** A summary as a {@link Summarizer} wrote it, with the sentences that it came from. Immutable. */
public final class Draft {
  private final SegmentedText text;
  private final List<List<Integer>> origins;
  private final List<String> warnings;

  /** Takes a summary each of whose sentences copies or rewrites one of the document's. */
  public Draft(SegmentedText text, List<Integer> origins) {
    this(origins.stream().map(List::of).toList(), text, List.of());
  }

  private Draft(List<List<Integer>> origins, SegmentedText text, List<String> warnings) {
    if (origins.size() != text.size()) {
      throw new IllegalArgumentException(
          origins.size() + " origins for " + text.size() + " sentences");
    }
    this.text = text;
    this.warnings = List.copyOf(warnings);
    this.origins = origins.stream().map(List::copyOf).toList();
  }

  /** Returns a summary each of whose sentences draws on any number of the document's. */
  public static Draft of(SegmentedText text, List<List<Integer>> origins) {
    return new Draft(origins, text, List.of());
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

  /** Returns this summary with sentences that tell the user what its writer could not do. */
  public Draft withWarnings(List<String> limits) {
    return new Draft(origins, text, limits);
  }

  /** Returns what was given to {@link #withWarnings}. */
  public List<String> warnings() {
    return warnings;
  }
}
