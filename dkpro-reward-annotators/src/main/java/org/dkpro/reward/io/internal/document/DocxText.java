package org.dkpro.reward.io.internal.document;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.poi.xwpf.usermodel.IBodyElement;
import org.apache.poi.xwpf.usermodel.IRunElement;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFSDT;
import org.apache.poi.xwpf.usermodel.XWPFStyle;
import org.apache.poi.xwpf.usermodel.XWPFStyles;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.apache.poi.xwpf.usermodel.XWPFTableCell;
import org.apache.poi.xwpf.usermodel.XWPFTableRow;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.internal.Limits;
import org.dkpro.reward.io.internal.document.Paragraphs.Kind;

/** The body of a Word file, without its headers, notes, table of contents and deleted text. */
public final class DocxText {
  private static final Pattern NOTE_MARK = Pattern.compile("\\[(?:foot|end)noteRef:-?\\d+]");
  private static final Pattern CONTENTS_LINE = Pattern.compile("\\t\\d+$", Pattern.MULTILINE);

  private final Paragraphs paragraphs = new Paragraphs();

  private DocxText() {}

  public static String read(byte[] file) {
    try (XWPFDocument document = new XWPFDocument(new ByteArrayInputStream(unpacked(file)))) {
      DocxText text = new DocxText();
      text.add(document.getBodyElements());
      return text.paragraphs.toString();
    } catch (RewardException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new RewardException("not a DOCX file, or a damaged one (" + e.getMessage() + ")", e);
    }
  }

  /**
   * Stores the archive again without compression, up to our limit. POI's own guard is a ratio,
   * which refuses repetitive documents, and is set for the whole JVM.
   */
  private static byte[] unpacked(byte[] file) throws IOException {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (ZipFile zip = ZipFile.builder().setByteArray(file).get();
        ZipOutputStream out = new ZipOutputStream(stored)) {
      out.setLevel(Deflater.NO_COMPRESSION);
      long left = Limits.UNPACKED;
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        try (InputStream in = zip.getInputStream(entry)) {
          left -=
              entry.getSize() > left ? entry.getSize() : IOUtils.copyLarge(in, out, 0, left + 1);
        }
        if (left < 0) {
          throw Limits.passed("the unpacked file", Limits.UNPACKED, "bytes");
        }
      }
    }
    return stored.toByteArray();
  }

  private void add(List<IBodyElement> body) {
    for (IBodyElement element : body) {
      if (element instanceof XWPFParagraph paragraph) {
        add(paragraph);
      } else if (element instanceof XWPFTable table) {
        table.getRows().forEach(this::add);
      } else if (element instanceof XWPFSDT control) {
        String text = control.getContent().getText();
        if (!CONTENTS_LINE.matcher(text).find()) {
          text.lines().forEach(line -> paragraphs.add(Kind.PLAIN, line));
        }
      }
    }
  }

  private void add(XWPFParagraph paragraph) {
    String style = style(paragraph);
    if (style.matches("(?i)heading ?\\d|title|subtitle")) {
      paragraphs.add(Kind.HEADING, text(paragraph));
    } else if (!style.matches("(?i)toc.*|caption")) {
      boolean item = paragraph.getNumID() != null || style.matches("(?i)list ?(bullet|number).*");
      paragraphs.add(item ? Kind.ITEM : Kind.PLAIN, text(paragraph));
    }
  }

  /** A row of plain cells is one line. Cells that hold more are there for layout. */
  private void add(XWPFTableRow row) {
    List<XWPFTableCell> cells = row.getTableCells();
    if (cells.stream().anyMatch(cell -> cell.getBodyElements().size() > 1)) {
      cells.forEach(cell -> add(cell.getBodyElements()));
      return;
    }
    paragraphs.add(
        Kind.PLAIN,
        cells.stream()
            .flatMap(cell -> cell.getParagraphs().stream())
            .map(DocxText::text)
            .filter(text -> !text.isBlank())
            .collect(Collectors.joining(Paragraphs.CELL_BREAK)));
  }

  /** A style's id is in the author's language, but the name of a built-in style is English. */
  private static String style(XWPFParagraph paragraph) {
    String id = Objects.requireNonNullElse(paragraph.getStyleID(), "");
    XWPFStyles styles = paragraph.getDocument().getStyles();
    XWPFStyle style = styles == null || id.isEmpty() ? null : styles.getStyle(id);
    return style == null ? id : Objects.requireNonNullElse(style.getName(), id);
  }

  private static String text(XWPFParagraph paragraph) {
    StringBuilder text = new StringBuilder();
    for (IRunElement part : paragraph.getIRuns()) {
      if (part instanceof XWPFRun run && run.getCTR().sizeOfDelTextArray() == 0) {
        text.append(run.text());
      } else if (part instanceof XWPFSDT control) {
        text.append(control.getContent().getText());
      }
    }
    return NOTE_MARK.matcher(text).replaceAll("");
  }
}
