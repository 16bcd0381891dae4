package org.dkpro.reward.io.internal.document;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDocument;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.internal.Limits;
import org.dkpro.reward.io.internal.document.PageLayout.Line;
import org.dkpro.reward.text.internal.Words;

/** Finds the lines of a PDF, with their places and sizes. */
public final class PdfText extends PDFTextStripper {
  private static final int TAIL_BYTES = 4096;

  private final List<List<Line>> pages = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();
  private final List<TextPosition> glyphs = new ArrayList<>();
  private long length;

  private PdfText() {}

  public static String read(byte[] file) {
    try (PDDocument document = Loader.loadPDF(file)) {
      checkWhole(file);
      checkUnpackedSize(document.getDocument());
      PdfText lines = new PdfText();
      lines.writeText(document, Writer.nullWriter());
      String text = PageLayout.text(lines.pages);
      if (text.isEmpty()) {
        throw new RewardException("the PDF holds no text: if it is a scan, run OCR on it first");
      }
      if (text.chars().filter(c -> c < '\t' || c == '\uFFFD').count() > text.length() / 20) {
        throw new RewardException(
            "the PDF's fonts do not say which letters they draw: run OCR on it first");
      }
      return text;
    } catch (InvalidPasswordException e) {
      throw new RewardException("the PDF needs a password: save a copy without one", e);
    } catch (RewardException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new RewardException("not a PDF file, or a damaged one (" + e.getMessage() + ")", e);
    }
  }

  /** PDFBox reads what it can of half a file, and does not say that pages or fonts are missing. */
  private static void checkWhole(byte[] file) {
    int length = Math.min(file.length, TAIL_BYTES);
    if (!new String(file, file.length - length, length, StandardCharsets.ISO_8859_1)
        .contains("%%EOF")) {
      throw new RewardException("the PDF is cut short");
    }
  }

  /** PDFBox unpacks a stream whole into memory. It leaves images packed when it reads text. */
  private static void checkUnpackedSize(COSDocument document) {
    long left = Limits.UNPACKED;
    for (COSObjectKey key : List.copyOf(document.getXrefTable().keySet())) {
      if (document.getObjectFromPool(key).getObject() instanceof COSStream stream
          && !COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE))) {
        left -= inflatedSize(stream, left + 1);
      }
      if (left < 0) {
        throw Limits.passed("the unpacked file", Limits.UNPACKED, "bytes");
      }
    }
  }

  private static long inflatedSize(COSStream stream, long most) {
    try (InputStream in = new InflaterInputStream(stream.createRawInputStream())) {
      return IOUtils.skip(in, most);
    } catch (IOException e) {
      return stream.getLength();
    }
  }

  @Override
  protected void startPage(PDPage page) {
    pages.add(new ArrayList<>());
  }

  @Override
  protected void writeString(String word, List<TextPosition> positions) {
    line.append(word);
    glyphs.addAll(positions);
  }

  @Override
  protected void writeWordSeparator() {
    line.append(' ');
  }

  @Override
  protected void writeLineSeparator() {
    String text = Words.oneLine(line.toString());
    if (!text.isEmpty() && !glyphs.isEmpty()) {
      // Code, formulas and note marks are set smaller than the line that they are in.
      TextPosition largest =
          Collections.max(glyphs, Comparator.comparingDouble(TextPosition::getYScale));
      pages.get(pages.size() - 1).add(new Line(text, largest.getYDirAdj(), largest.getYScale()));
    }
    line.setLength(0);
    glyphs.clear();
    length += text.length();
    if (length > Limits.DOCUMENT) {
      throw Limits.passed("the text", Limits.DOCUMENT, "characters");
    }
  }

  @Override
  protected void endPage(PDPage page) {
    writeLineSeparator();
  }
}
