package org.dkpro.reward.text.language;

import java.util.List;
import java.util.function.UnaryOperator;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.SentenceSplitter;
import org.dkpro.reward.text.language.internal.PorterStemmer;
import org.dkpro.reward.text.language.internal.WordList;

/** A language's sentence splitter, stemmer and word lists. Safe for use by several threads. */
public final class Language {
  /** English: OpenNLP's sentence model of the English Web Treebank, and Porter's stemmer. */
  public static final Language ENGLISH =
      new Language("en", "/opennlp-en-ud-ewt-sentence-1.3-2.5.4.bin", PorterStemmer::stem);

  /** Words of up to this many letters are their own stems, as in ROUGE. */
  private static final int LONGEST_UNSTEMMED = 3;

  private final String tag;
  private final SentenceSplitter splitter;
  private final UnaryOperator<String> stemmer;

  private Language(String tag, String sentenceModel, UnaryOperator<String> stemmer) {
    this.tag = tag;
    this.splitter = new SentenceSplitter(this, sentenceModel);
    this.stemmer = stemmer;
  }

  /** Returns its ISO 639 code, as a CAS has it. */
  public String tag() {
    return tag;
  }

  /** Returns a text's sentences in order, without the white space around them. */
  public List<Span> sentences(String text) {
    return splitter.split(text);
  }

  /** Returns the stem of a word in lower case. */
  public String stem(String word) {
    return word.length() > LONGEST_UNSTEMMED ? stemmer.apply(word) : word;
  }

  /** Whether a word in lower case is a function word. */
  public boolean isStopWord(String word) {
    return WordList.STOP_WORDS.has(this, word);
  }

  @Override
  public String toString() {
    return tag;
  }
}
