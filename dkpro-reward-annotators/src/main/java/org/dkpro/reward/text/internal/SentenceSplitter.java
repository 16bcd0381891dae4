package org.dkpro.reward.text.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.sentdetect.SentenceModel;
import org.dkpro.reward.text.Span;

/**
 * Finds English sentences: layout first ({@link Blocks}), then OpenNLP's model inside each block,
 * less its cuts after abbreviations. The model, unlike rules, also reads lower-cased text.
 */
public final class SentenceSplitter {
  private static final Set<String> ABBREVIATIONS =
      Set.copyOf(
          Words.folded(
              """
              mr mrs ms dr prof sr st mt ft rev fr hon gov sen rep pres gen lt col maj capt sgt cpl
              pvt adm cmdr det supt insp vs v approx dept fig figs vol cf
              jan feb aug sept sep oct nov dec
              """));
  private static final Pattern INITIALS = Pattern.compile("(?:\\p{L}\\.){1,5}");

  /** A stop that might end a sentence inside a block. Most blocks have none, and skip the model. */
  private static final Pattern INNER_STOP = Pattern.compile("[.!?][\"'”’)\\]»]{0,3}[\\h\\v]");

  /** The model's time grows faster than its input, so long blocks reach it in pieces. */
  private static final int PIECE = 4_000;

  private SentenceSplitter() {}

  /** Returns the sentences in order, without the white space around them. */
  public static List<Span> split(String text) {
    List<Span> sentences = new ArrayList<>();
    for (Span block : Blocks.of(text)) {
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
  private static List<Integer> cuts(String text, Span block) {
    List<Integer> cuts = new ArrayList<>();
    for (int begin = block.begin(); begin < block.end(); ) {
      int end = Math.min(block.end(), begin + PIECE);
      int found = cuts.size();
      if (INNER_STOP.matcher(text).region(begin, end).find()) {
        var spans = Model.DETECTOR.get().sentPosDetect(plain(text, begin, end));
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

  private static boolean endsOnAbbreviation(String text, Span sentence, int next) {
    if (sentence.length() == 0 || text.charAt(sentence.end() - 1) != '.') {
      return false;
    }
    int begin = sentence.end() - 1;
    while (begin > sentence.begin()
        && (Character.isLetterOrDigit(text.charAt(begin - 1)) || text.charAt(begin - 1) == '.')) {
      begin--;
    }
    String word = Words.fold(text.substring(begin, sentence.end() - 1));
    if (ABBREVIATIONS.contains(word)) {
      return true;
    }
    if (word.equals("no")) {
      return Character.isDigit(text.charAt(next));
    }
    boolean wholeWord = begin == sentence.begin() || !Phrasing.isCloser(text.charAt(begin - 1));
    return wholeWord && INITIALS.matcher(word + ".").matches() && !opensSentence(text, next);
  }

  /** After "U.S." or an initial, only a capitalised function word shows a new sentence. */
  private static boolean opensSentence(String text, int begin) {
    int end = begin;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return end == begin
        ? "\"“".indexOf(text.charAt(begin)) >= 0
        : Character.isUpperCase(text.charAt(begin))
            && !text.startsWith(".", end)
            && StopWords.contains(Words.fold(text.substring(begin, end)));
  }

  /** Loads the model on first use. */
  private static final class Model {
    private static final String RESOURCE = "/opennlp-en-ud-ewt-sentence-1.3-2.5.4.bin";
    private static final SentenceModel MODEL = load();
    static final ThreadLocal<SentenceDetectorME> DETECTOR =
        ThreadLocal.withInitial(() -> new SentenceDetectorME(MODEL));

    private static SentenceModel load() {
      try (InputStream in = SentenceSplitter.class.getResourceAsStream(RESOURCE)) {
        return new SentenceModel(Objects.requireNonNull(in, RESOURCE));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
