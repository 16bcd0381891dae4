package org.dkpro.reward.io.internal.document;

import java.util.List;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.dkpro.reward.io.internal.Limits;

/**
 * Takes the markup, code and images out of Markdown. What is left is padded with blanks, so that
 * each sentence begins where it does in the file, and offsets can be used on the file.
 */
public final class MarkdownText {
  private static final Parser PARSER =
      Parser.builder()
          .extensions(List.of(TablesExtension.create(), YamlFrontMatterExtension.create()))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .build();

  private final String source;
  private final StringBuilder text = new StringBuilder();

  /** Whether the next word opens a block or a sentence, and so is to be put in its place. */
  private boolean opening = true;

  private MarkdownText(String source) {
    this.source = source;
  }

  public static String of(String markdown) {
    MarkdownText reader = new MarkdownText(markdown);
    reader.visit(PARSER.parse(markdown), 0);
    return reader.text.toString();
  }

  private void visit(Node node, int depth) {
    if (depth > Limits.NESTING) {
      throw Limits.passed("the Markdown", Limits.NESTING, "levels of nesting");
    }
    if (node instanceof Text words) {
      write(words.getLiteral(), start(node));
    } else if (node instanceof Code code) {
      write(code.getLiteral(), start(node));
    } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
      breakLine(node);
    } else if (node instanceof HtmlBlock html) {
      padTo(start(node));
      text.append(HtmlText.of(html.getLiteral()));
    } else if (node instanceof TableCell && node.getPrevious() != null) {
      text.append(Paragraphs.CELL_BREAK);
    } else if (node instanceof Heading || node instanceof ListItem || node instanceof TableRow) {
      padTo(start(node));
      mark(node);
      opening = true;
    } else if (node instanceof Paragraph) {
      opening = true;
    }
    if (!(node instanceof Image)) {
      for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
        visit(child, depth + 1);
      }
    }
  }

  /** Keeps the mark by which the segmenter knows a heading or an item. */
  private void mark(Node block) {
    int at = text.length();
    while (at < source.length() && " \t".indexOf(source.charAt(at)) >= 0) {
      at++;
    }
    if (block instanceof ListItem || (block instanceof Heading && source.startsWith("#", at))) {
      padTo(at);
      text.append(block instanceof Heading ? '#' : '•');
    }
  }

  /** A line cut short by lost markup would seem ended on purpose, so its end becomes a space. */
  private void breakLine(Node lineBreak) {
    Node before = lineBreak.getPrevious();
    boolean inPlace =
        before instanceof Text line && text.length() == start(before) + line.getLiteral().length();

    if (inPlace) {
      opening = true;
    } else {
      write(lineBreak instanceof HardLineBreak ? "\n" : " ", 0);
    }
  }

  private void write(String words, int start) {
    for (int i = 0; i < words.length(); i++) {
      char c = words.charAt(i);
      if (Character.isWhitespace(c)) {
        opening |= endsSentence();
      } else if (opening) {
        padTo(start + i);
        opening = false;
      }
      text.append(c);
    }
  }

  private boolean endsSentence() {
    int last = text.length() - 1;
    if (last > 0 && "\"”’)".indexOf(text.charAt(last)) >= 0) {
      last--;
    }
    return last >= 0 && ".?!".indexOf(text.charAt(last)) >= 0;
  }

  private void padTo(int index) {
    for (int i = text.length(); i < index; i++) {
      text.append(Character.isWhitespace(source.charAt(i)) ? source.charAt(i) : ' ');
    }
  }

  private static int start(Node node) {
    return node.getSourceSpans().isEmpty() ? 0 : node.getSourceSpans().get(0).getInputIndex();
  }
}
