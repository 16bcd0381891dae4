package org.dkpro.reward.text.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.sentdetect.SentenceModel;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.WordList;
import org.jspecify.annotations.Nullable;

/**
 * Finds sentences: layout first ({@link Blocks}), then OpenNLP's model inside each block, less its
 * cuts after abbreviations. The model, unlike rules, also reads lower-cased text.
 */
public final class SentenceSplitter {
  private static final Pattern INITIALS = Pattern.compile("(?:\\p{L}\\.){1,5}");

  /** A stop that might end a sentence inside a block. Most blocks have none, and skip the model. */
  private static final Pattern INNER_STOP = Pattern.compile("[.!?][\"'”’)\\]»]{0,3}[\\h\\v]");

  /** The model's time grows faster than its input, so long blocks reach it in pieces. */
  private static final int PIECE = 4_000;

  private final Language language;
  private final String resource;
  private @Nullable SentenceModel model;

  @SuppressWarnings("ThreadLocalUsage") // There is one splitter for each language.
  private final ThreadLocal<SentenceDetectorME> detector =
      ThreadLocal.withInitial(() -> new SentenceDetectorME(model()));

  /** Takes the name of an OpenNLP sentence model on the class path. */
  public SentenceSplitter(Language language, String resource) {
    this.language = language;
    this.resource = resource;
  }

  /** Returns the sentences in order, without the white space around them. */
  public List<Span> split(String text) {
    List<Span> sentences = new ArrayList<>();
    for (Span block : Blocks.of(text, language)) {
      int begin = block.begin();
      for (int cut : Blocks.isMarkedHeading(text, block) ? List.<Integer>of() : cuts(text, block)) {
        Span sentence = Blocks.trim(text, begin, cut);
        if (!endsOnAbbreviation(text, sentence, cut)) {
          add(text, sentence, sentences);
          begin = cut;
        }
      }
      add(text, Blocks.trim(text, begin, block.end()), sentences);
    }
    return sentences;
  }

  private static void add(String text, Span sentence, List<Span> sentences) {
    if (Words.anyIn(sentence.of(text))) {
      sentences.add(sentence);
    }
  }

  /** Returns where the model starts a block's second and later sentences. */
  private List<Integer> cuts(String text, Span block) {
    List<Integer> cuts = new ArrayList<>();
    for (int begin = block.begin(); begin < block.end(); ) {
      int end = Math.min(block.end(), begin + PIECE);
      int found = cuts.size();
      if (INNER_STOP.matcher(text).region(begin, end).find()) {
        var spans = detector.get().sentPosDetect(plain(text, begin, end));
        for (int i = 1; i < spans.length; i++) {
          int cut = begin + spans[i].getStart();
          if (Words.isSpace(text.charAt(cut - 1))) {
            cuts.add(cut);
          }
        }
      }
      begin = end < block.end() && cuts.size() > found ? cuts.get(cuts.size() - 1) : end;
    }
    return cuts;
  }

  /**
   * Gives the model the plain spaces and quotation marks it was trained on, at the same offsets.
   */
  private static String plain(String text, int begin, int end) {
    char[] chars = new char[end - begin];
    for (int i = 0; i < chars.length; i++) {
      char c = text.charAt(begin + i);
      chars[i] =
          switch (c) {
            case '“', '”' -> '"';
            case '‘', '’' -> '\'';
            default -> Words.isSpace(c) ? ' ' : c;
          };
    }
    return new String(chars);
  }

  private boolean endsOnAbbreviation(String text, Span sentence, int next) {
    if (sentence.length() == 0 || text.charAt(sentence.end() - 1) != '.') {
      return false;
    }
    int begin = sentence.end() - 1;
    while (begin > sentence.begin()
        && (Character.isLetterOrDigit(text.charAt(begin - 1)) || text.charAt(begin - 1) == '.')) {
      begin--;
    }
    String word = Words.fold(text.substring(begin, sentence.end() - 1));
    if (WordList.ABBREVIATIONS.has(language, word)) {
      return true;
    }
    if (word.equals("no")) {
      return Character.isDigit(text.charAt(next));
    }
    boolean wholeWord = begin == sentence.begin() || !Phrasing.isCloser(text.charAt(begin - 1));
    return wholeWord && INITIALS.matcher(word + ".").matches() && !opensSentence(text, next);
  }

  /** After "U.S." or an initial, only a capitalised function word shows a new sentence. */
  private boolean opensSentence(String text, int begin) {
    int end = begin;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return end == begin
        ? "\"“".indexOf(text.charAt(begin)) >= 0
        : Character.isUpperCase(text.charAt(begin))
            && !text.startsWith(".", end)
            && language.isStopWord(Words.fold(text.substring(begin, end)));
  }

  /** Loads the model on first use. */
  private synchronized SentenceModel model() {
    if (model == null) {
      try (InputStream in = SentenceSplitter.class.getResourceAsStream(resource)) {
        model = new SentenceModel(Objects.requireNonNull(in, resource));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return model;
  }
}
