package org.dkpro.reward.io.internal.document;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dkpro.reward.io.internal.Limits;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.Evaluator;
import org.jsoup.select.QueryParser;

/**
 * Edits the XML of Word, PowerPoint and OpenDocument files before Tika reads it. Tika would keep
 * hidden and deleted text, and join superscripts, notes and text boxes to the words around them.
 */
final class OfficeMarkup {
  private static final String NO_BODY =
      "w|footnoteReference, w|endnoteReference, w|commentReference, w|rt, mc|Fallback, w|sdt:has(> w|sdtPr w|docPartGallery[w:val^=Table of]), "
          + "text|tracked-changes, text|note, office|annotation, office|master-styles, text|table-of-content, text|ruby-text, text|section[text:display=none], svg|title, svg|desc, "
          + "p|sld[show~=0|false] p|spTree > *, p|sp:has(p|ph[type~=^(?:sldNum|dt|ftr|hdr)$])";

  private static final String ON = ":not([w:val~=^(?:0|false|off)$])";
  private static final String HIDDEN =
      "w|vanish"
          + ON
          + ", w|strike"
          + ON
          + ", w|dstrike"
          + ON
          + ", style|text-properties[text:display=none], style|text-properties[style:text-line-through-style~=^(?!none)], a|rPr[strike~=^(?:sng|dbl)]";
  private static final String RAISED =
      "w|vertAlign[w:val=superscript], style|text-properties[style:text-position~=^(?:super|[1-9])], a|rPr[baseline~=^[1-9]]";
  private static final Evaluator IS_HIDDEN = QueryParser.parse(HIDDEN);
  private static final Evaluator IS_RAISED = QueryParser.parse(RAISED);
  private static final int LONGEST_INHERITANCE = 20;

  private final Map<String, Element> styles = new HashMap<>();

  /** Takes the part that defines a file's named styles. */
  OfficeMarkup(String stylesXml) {
    addStyles(parse(stylesXml));
  }

  /** Whether an entry holds the text that is read. */
  static boolean isBody(String name) {
    return name.matches(
        "word/document\\d*\\.xml|ppt/slides/[^/]+\\.xml|content\\.xml|styles\\.xml");
  }

  String edited(String xml) {
    Document part = parse(xml);
    addStyles(part);
    part.select(NO_BODY).remove();
    for (Element run : part.select("w|r, a|r, text|span, text|p, text|h")) {
      if (has(run, IS_HIDDEN)) {
        run.remove();
      } else if (has(run, IS_RAISED)) {
        run.nodeStream(TextNode.class)
            .toList()
            .forEach(text -> text.text(Superscripts.raised(text.getWholeText())));
      }
    }
    List<Element> boxes = part.select("w|txbxContent, draw|text-box").asList();
    Collections.reverse(boxes);
    boxes.forEach(OfficeMarkup::moveBehindParagraph);
    part.select("p|sp:has(p|ph)").forEach(OfficeMarkup::markPlaceholder);
    return part.outerHtml();
  }

  private static Document parse(String xml) {
    Limits.checkHeap(xml.length());
    return Jsoup.parse(xml, Parser.xmlParser());
  }

  private void addStyles(Document part) {
    part.select("w|style, style|style")
        .forEach(style -> styles.put(style.attr("w:styleId") + style.attr("style:name"), style));
  }

  /** Whether a run has a property: by itself, by its style, or by that of its paragraph in Word. */
  private boolean has(Element run, Evaluator property) {
    Element own = run.firstElementChild();
    if (own != null
        && own.tagName().endsWith(":rPr")
        && (own.is(property) || own.children().stream().anyMatch(each -> each.is(property)))) {
      return true;
    }
    Element paragraph = run.nameIs("w:r") ? run.closest("w|p") : null;
    return Stream.of(
            run.attr("text:style-name"),
            styleOf(run, "w:rStyle"),
            paragraph == null ? "" : styleOf(paragraph, "w:pStyle"))
        .anyMatch(style -> inherits(style, property));
  }

  private static String styleOf(Element element, String tag) {
    Element properties = element.firstElementChild();
    return properties == null
        ? ""
        : properties.children().stream()
            .filter(each -> each.tagName().equals(tag))
            .map(each -> each.attr("w:val"))
            .findFirst()
            .orElse("");
  }

  private boolean inherits(String name, Evaluator property) {
    Element style = styles.get(name);
    for (int depth = 0; style != null && depth < LONGEST_INHERITANCE; depth++) {
      if (style.selectFirst(property) != null) {
        return true;
      }
      style =
          styles.get(
              style.attr("style:parent-style-name") + style.select("w|basedOn").attr("w:val"));
    }
    return false;
  }

  private static void moveBehindParagraph(Element box) {
    Element paragraph = box.closest("w|p, text|p, text|h");
    if (paragraph != null) {
      List<Element> blocks = box.children().asList();
      Collections.reverse(blocks);
      blocks.forEach(paragraph::after);
    }
  }

  /** Tika gives a slide's title and its bullets as plain paragraphs. */
  private static void markPlaceholder(Element shape) {
    String type = shape.select("p|ph").attr("type");
    String mark = type.matches("title|ctrTitle") ? "# " : type.matches("|body") ? "• " : "";
    for (Element paragraph : shape.select("a|p")) {
      Element first = paragraph.selectFirst("a|t");
      if (first != null && paragraph.hasText()) {
        first.prependText(mark);
      }
    }
  }
}
