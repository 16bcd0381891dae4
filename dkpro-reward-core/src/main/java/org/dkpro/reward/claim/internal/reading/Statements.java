package org.dkpro.reward.claim.internal.reading;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.text.Block;
import org.dkpro.reward.text.Outline;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.SentenceKind;
import org.dkpro.reward.text.internal.Phrasing;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;

/** A document's sentences as a checker reads them: with their context, and without markup. */
public final class Statements {
  private final SegmentedText document;
  private final Outline outline;
  private final List<String> words;

  public Statements(SegmentedText document) {
    this.document = document;
    outline = document.outline();
    words = IntStream.range(0, document.size()).mapToObj(this::plain).toList();
  }

  public Language language() {
    return document.language();
  }

  public int size() {
    return words.size();
  }

  /** Returns a sentence with none of its context. */
  public String words(int sentence) {
    return words.get(sentence);
  }

  /** Returns a sentence after all of its context. */
  public String text(int sentence) {
    return passage(List.of(sentence));
  }

  /** Writes sentences in the document's order. */
  public String passage(List<Integer> sentences) {
    return clean(outline.passage(sentences.stream().sorted().toList(), words::get));
  }

  /**
   * Takes a figure for each word of a {@link #passage}, where spaces part the words, and adds up
   * those of each sentence's own words.
   */
  public double[] sumBySentence(List<Integer> sentences, float[] byWord) {
    String passage = passage(sentences);
    double[] sums = new double[sentences.size()];
    int done = 0;
    for (int sentence : sentences.stream().sorted().toList()) {
      String own = clean(words.get(sentence));
      int begin = StringUtils.indexOfIgnoreCase(passage, own, done);
      if (begin >= 0 && document.kind(sentence) != SentenceKind.HEADING) {
        int first = StringUtils.countMatches(passage.substring(0, begin), ' ');
        sums[sentences.indexOf(sentence)] =
            IntStream.rangeClosed(first, first + StringUtils.countMatches(own, ' '))
                .mapToDouble(i -> byWord[i])
                .sum();
        done = begin + own.length();
      }
    }
    return sums;
  }

  private static String clean(String text) {
    return Words.oneLine(text.replace("#", ""));
  }

  /** Whether a sentence is a row, which needs no other to be understood. */
  public boolean isRow(int sentence) {
    Block block = outline.block(sentence);
    return block.kind() == Block.Kind.ROW && block.span().equals(document.spans().get(sentence));
  }

  private String plain(int sentence) {
    if (isRow(sentence)) {
      return RowText.of(outline.block(sentence));
    }
    String plain = PlainText.of(outline.words(sentence));
    return Phrasing.hasFinalStop(plain) || outline.standsAlone(sentence) ? plain : plain + ".";
  }
}
