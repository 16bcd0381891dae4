package org.dkpro.reward.io.internal.document;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.io.internal.Characters;
import org.dkpro.reward.io.internal.Limits;
import org.dkpro.reward.io.internal.document.Paragraphs.Kind;
import org.dkpro.reward.text.internal.Words;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.NodeVisitor;

/** Takes the article out of a web page, and leaves its menus, scripts and other boilerplate. */
public final class HtmlText implements NodeFilter {
  private static final int DECLARATION_BYTES = 8192;
  private static final int LONGEST_DATA_ROW = 300;
  private static final int SHORTEST_ARTICLE = 400;

  private static final Set<String> NEVER_TEXT =
      words(
          "script style noscript template svg math canvas iframe object audio video button select"
              + " textarea dialog nav title rt");
  private static final Set<String> BOILERPLATE_TAGS = words("aside footer form menu figcaption");
  private static final Pattern BOILERPLATE_NAME =
      Pattern.compile(
          "(?<![a-z])(?:nav|navbar|navigation|menu|banner|masthead|sidebar|footer|contentinfo"
              + "|complementary|dialog|breadcrumbs?|cookies?|consent|newsletter|share|sharing|related"
              + "|comments?|ads?|advert|advertisement|promo|caption|byline|toc|pagination|sr-only"
              + "|editsection|reflist)(?![a-z])",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern HIDDEN =
      Pattern.compile("display\\s*:\\s*none|visibility\\s*:\\s*hidden", Pattern.CASE_INSENSITIVE);
  private static final Set<String> BLOCKS =
      words(
          "address article aside blockquote body caption center dd details div dl dt fieldset"
              + " figure footer form h1 h2 h3 h4 h5 h6 header hr li main ol p pre section summary"
              + " table tr ul");

  /** For each element, the characters of text in it that are not links. */
  private final IdentityHashMap<Node, Integer> weights = new IdentityHashMap<>();

  private final Paragraphs paragraphs = new Paragraphs();
  private final StringBuilder block = new StringBuilder();
  private final Element root;
  private Kind kind = Kind.PLAIN;
  private int linked;
  private int openLinks;
  private int openPre;
  private int openArticles;

  private HtmlText(Element body) {
    weigh(body);
    Element title = body.selectFirst("h1");
    Element titled = title == null ? null : title.closest("article");
    root =
        body.select("article, main, [role=main]").stream()
            .filter(
                part -> weight(part) > (part.equals(titled) ? SHORTEST_ARTICLE : weight(body) / 2))
            .min(Comparator.comparingInt(this::weight))
            .orElse(body);
  }

  /** Reads a page in the encoding that it declares, unless the user has named another. */
  public static String read(byte[] page, Charset named) throws IOException {
    Charset declared =
        Jsoup.parse(new ByteArrayInputStream(page, 0, DECLARATION_BYTES), null, "").charset();
    // The HTML standard gives two labels another meaning. Real UTF-16 has a byte-order mark.
    if (declared.equals(StandardCharsets.ISO_8859_1)) {
      declared = Charset.forName("windows-1252");
    } else if (declared.name().startsWith("UTF-16")) {
      declared = StandardCharsets.UTF_8;
    }
    Charset charset = named.equals(StandardCharsets.UTF_8) ? declared : named;
    return of(new Characters(new ByteArrayInputStream(page), charset).readAll(Limits.UNPACKED));
  }

  static String of(String html) {
    HtmlText text = new HtmlText(Jsoup.parse(html).body());
    text.root.filter(text);
    text.endBlock();
    return text.paragraphs.toString();
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode text) {
      String words = text.getWholeText();
      if (text.parentNameIs("sup") && words.matches("[-−]?\\d{1,3}")) {
        // On the line, an exponent or a footnote's mark would join the number before it.
        words = StringUtils.replaceChars(words, "-−0123456789", "⁻⁻⁰¹²³⁴⁵⁶⁷⁸⁹");
      }
      block.append(openPre > 0 ? words : words.replace('\n', ' ').replace('\r', ' '));
      linked += openLinks > 0 ? Words.oneLine(words).length() : 0;
    } else if (node instanceof Element element) {
      if (depth > 0 && isLeftOut(element)) {
        return FilterResult.SKIP_ENTIRELY;
      }
      if (isBlock(element)) {
        endBlock();
      } else if (isCell(element) && element.previousElementSibling() != null) {
        block.append(Paragraphs.CELL_BREAK);
      } else if (element.nameIs("br")) {
        block.append('\n');
      }
      if (element.normalName().matches("h[1-6]")) {
        kind = Kind.HEADING;
      } else if (element.nameIs("li")) {
        kind = Kind.ITEM;
      }
      count(element, 1);
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      count(element, -1);
      if (isBlock(element)) {
        endBlock();
        kind = Kind.PLAIN;
      }
    }
    return FilterResult.CONTINUE;
  }

  private void count(Element element, int step) {
    openLinks += isLink(element) ? step : 0;
    openPre += element.nameIs("pre") ? step : 0;
    openArticles += element.nameIs("article") || element.nameIs("main") ? step : 0;
  }

  /** A block that is mostly links, and no sentence, is a menu or a teaser. */
  private void endBlock() {
    String text = block.toString().strip();
    long letters = text.codePoints().filter(Character::isLetterOrDigit).count();
    if (kind == Kind.HEADING || linked <= 0.7 * letters || text.endsWith(".")) {
      paragraphs.add(kind, text);
    }
    block.setLength(0);
    linked = 0;
  }

  /** What looks like boilerplate stays if it holds most of the text, as a page-wide form does. */
  private boolean isLeftOut(Element element) {
    return isNeverText(element)
        || (element.nameIs("sup") && element.childrenSize() == 1 && isLink(element.child(0)))
        || (2 * weight(element) <= weight(root) && looksLikeBoilerplate(element));
  }

  private boolean looksLikeBoilerplate(Element element) {
    String names = element.attr("role") + " " + element.className();
    // The id of a heading or a section is made from its title, which may hold any word.
    String id = element.nameIs("div") || element.nameIs("ul") ? element.id() : "";
    return BOILERPLATE_TAGS.contains(element.normalName())
        || (element.nameIs("header") && openArticles == 0)
        || (element.nameIs("pre")
            && element.firstElementChild() != null
            && element.child(0).nameIs("code"))
        || (!isLink(element) && BOILERPLATE_NAME.matcher(names + " " + id).find());
  }

  private static boolean isNeverText(Element element) {
    return NEVER_TEXT.contains(element.normalName())
        || element.hasAttr("hidden")
        || element.attr("aria-hidden").equals("true")
        || HIDDEN.matcher(element.attr("style")).find();
  }

  /**
   * The cells of a row of data are read as one line, and those that lay out a page are not. A tag
   * that HTML lacks, as in other XML, ends a block where a sentence ends.
   */
  private boolean isBlock(Element element) {
    boolean afterStop = !block.isEmpty() && ".?!".indexOf(block.charAt(block.length() - 1)) >= 0;
    return BLOCKS.contains(element.normalName())
        || (afterStop && !element.tag().isKnownTag())
        || (isCell(element) && weights.getOrDefault(element.parent(), 0) > LONGEST_DATA_ROW);
  }

  private static boolean isCell(Element element) {
    return element.nameIs("td") || element.nameIs("th");
  }

  private static boolean isLink(Element element) {
    return element.nameIs("a") && element.hasAttr("href");
  }

  private int weight(Node node) {
    return weights.getOrDefault(node, 0);
  }

  private void weigh(Element body) {
    body.traverse(
        new NodeVisitor() {
          @Override
          public void head(Node node, int depth) {}

          @Override
          public void tail(Node node, int depth) {
            if (node instanceof TextNode text) {
              weights.merge(
                  node.parent(), Words.oneLine(text.getWholeText()).length(), Integer::sum);
            } else if (node instanceof Element inner && !isLink(inner) && !isNeverText(inner)) {
              weights.merge(node.parent(), weight(node), Integer::sum);
            }
          }
        });
  }

  private static Set<String> words(String spaced) {
    return Set.of(spaced.split(" "));
  }
}
