package org.dkpro.reward.text.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.WordList;

/**
 * Cuts a text where its layout ends a sentence: at blank lines, before bullets, and at line ends
 * that are not the work of hard wrapping. Bullets and heading marks are left out of the blocks.
 */
final class Blocks {
  private static final Pattern LINE_END = Pattern.compile("\\R");
  private static final Pattern MARKER =
      Pattern.compile("(?:[-*+–—•‣◦▪●·]|#{1,6}|\\(?\\d{1,2}[.)])\\h+|[•‣◦▪●]");
  private static final Pattern RULE = Pattern.compile("[-=_*~ ]{3,}+");

  /** No editor wraps at fewer columns, so a shorter line was ended on purpose. */
  private static final int NARROWEST_WRAP = 30;

  /** A line that the next word would bring to this share of the width was wrapped. */
  private static final double FULL_LINE = 0.9;

  private static final int LONGEST_MARGIN = 80;

  private final String text;
  private final Language language;

  private Blocks(String text, Language language) {
    this.text = text;
    this.language = language;
  }

  static List<Span> of(String text, Language language) {
    return new Blocks(text, language).cut();
  }

  private List<Span> cut() {
    List<Span> lines = lines();
    int width = wrapWidth(lines);
    List<Span> blocks = new ArrayList<>();
    Span previous = null;
    for (Span line : lines) {
      if (line.length() == 0 || RULE.matcher(text).region(line.begin(), line.end()).matches()) {
        previous = null;
        continue;
      }
      Matcher marker = MARKER.matcher(text).region(line.begin(), line.end());
      if (marker.lookingAt() && (previous == null || !isWrappedMarker(previous, line))) {
        blocks.add(trim(text, marker.end(), line.end()));
      } else if (previous != null
          && text.charAt(previous.begin()) != '#'
          && continues(previous, line, width)) {
        int last = blocks.size() - 1;
        blocks.set(last, trim(text, blocks.get(last).begin(), line.end()));
      } else {
        blocks.add(line);
      }
      previous = line;
    }
    return blocks;
  }

  private List<Span> lines() {
    List<Span> lines = new ArrayList<>();
    Matcher end = LINE_END.matcher(text);
    int begin = 0;
    while (end.find()) {
      lines.add(trim(text, begin, end.start()));
      begin = end.end();
    }
    lines.add(trim(text, begin, text.length()));
    return lines;
  }

  /** The median length of the lines that plainly break a sentence, or 0 where none does. */
  private int wrapWidth(List<Span> lines) {
    List<Integer> lengths = new ArrayList<>();
    for (int i = 0; i + 1 < lines.size(); i++) {
      if (breaksSentence(lines.get(i), lines.get(i + 1))) {
        lengths.add(lines.get(i).length());
      }
    }
    lengths.sort(null);
    return lengths.isEmpty() ? 0 : lengths.get(lengths.size() / 2);
  }

  private boolean continues(Span line, Span next, int width) {
    if (breaksSentence(line, next)) {
      return true;
    }
    int room = 1;
    while (room <= next.length() && !Words.isSpace(text.charAt(next.begin() + room - 1))) {
      room++;
    }
    return width > 0 && line.length() + room >= FULL_LINE * width;
  }

  private boolean breaksSentence(Span line, Span next) {
    if (line.length() == 0 || next.length() == 0) {
      return false;
    }
    char last = text.charAt(line.end() - 1);
    if (last == ',') {
      return true;
    }
    return line.length() >= NARROWEST_WRAP
        && Character.isLetterOrDigit(last)
        && (Character.isLowerCase(text.charAt(next.begin())) || endsOpen(line));
  }

  /** A dash or a number that wrapping happened to put first on a line is no bullet. */
  private boolean isWrappedMarker(Span line, Span next) {
    char first = text.charAt(next.begin());
    return (first == '–' || first == '—')
        ? text.charAt(line.begin()) != first && Character.isLetter(text.charAt(line.end() - 1))
        : Character.isDigit(first) && endsOpen(line);
  }

  private boolean endsOpen(Span line) {
    int begin = line.end();
    while (begin > line.begin() && Character.isLetter(text.charAt(begin - 1))) {
      begin--;
    }
    return WordList.OPEN_ENDS.has(language, Words.fold(text.substring(begin, line.end())));
  }

  /** Whether Markdown's marks for a heading stand before a block. */
  static boolean isMarkedHeading(String text, Span block) {
    return marker(text, block).filter(marker -> marker.startsWith("#")).isPresent();
  }

  /** Returns the bullet, number or heading marks before a span, if it opens its line. */
  static Optional<String> marker(String text, Span span) {
    int begin = span.begin();
    while (begin > 0 && "\n\r".indexOf(text.charAt(begin - 1)) < 0) {
      if (span.begin() - --begin > LONGEST_MARGIN) {
        return Optional.empty();
      }
    }
    Span margin = trim(text, begin, span.begin());
    return margin.length() == 0
            || MARKER.matcher(text).region(margin.begin(), span.begin()).matches()
        ? Optional.of(margin.of(text))
        : Optional.empty();
  }

  static Span trim(String text, int begin, int end) {
    while (begin < end && Words.isSpace(text.charAt(begin))) {
      begin++;
    }
    while (end > begin && Words.isSpace(text.charAt(end - 1))) {
      end--;
    }
    return new Span(begin, end);
  }
}
