package org.dkpro.reward.io;

import java.util.List;
import java.util.Set;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Source;
import org.dkpro.reward.text.Span;

/**
 * One record of input: a document, and the summaries of it that came with it.
 *
 * @param text the document, or several with a blank line between them
 * @param sources where each of several documents lies in the text; empty for a single document
 * @param flags the names of the record's other fields whose value is {@code true}
 * @param sentences the sentences that another segmenter found; empty to have them found here
 */
public record DocumentRecord(
    String id,
    String text,
    List<Source> sources,
    List<String> references,
    List<SummaryRecord> summaries,
    Set<String> flags,
    List<Span> sentences) {
  /** The flag of a record whose ratings only rank its summaries, as chosen and rejected do. */
  public static final String RANKED = "ranked";

  public DocumentRecord {
    sources = List.copyOf(sources);
    references = List.copyOf(references);
    summaries = List.copyOf(summaries);
    flags = Set.copyOf(flags);
    sentences = List.copyOf(sentences);
  }

  /** Makes a record whose sentences are yet to be found. */
  public DocumentRecord(
      String id,
      String text,
      List<Source> sources,
      List<String> references,
      List<SummaryRecord> summaries,
      Set<String> flags) {
    this(id, text, sources, references, summaries, flags, List.of());
  }

  /** Returns the record of a single document. */
  public static DocumentRecord of(
      String id, String text, List<String> references, List<SummaryRecord> summaries) {
    return new DocumentRecord(id, text, List.of(), references, summaries, Set.of());
  }

  /** Returns the document as a reward prepares it: in sentences, and with its references. */
  public SegmentedText segment() {
    return inSentences().withReferences(references);
  }

  private SegmentedText inSentences() {
    if (!sentences.isEmpty()) {
      return sources.isEmpty()
          ? SegmentedText.of(text, sentences)
          : SegmentedText.of(text, sentences, sources);
    }
    return sources.isEmpty() ? SegmentedText.of(text) : SegmentedText.ofSources(text, sources);
  }
}
