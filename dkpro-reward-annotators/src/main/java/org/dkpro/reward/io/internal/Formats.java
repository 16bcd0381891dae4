package org.dkpro.reward.io.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.InputFormat;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.internal.record.TableHeader;

/** Tells a file's format by its name and, where that says little, by its first bytes. */
public final class Formats {
  private static final Pattern JSON =
      Pattern.compile("\\s*+(?:\\[\\s*+)?\\{\\s*+\"|[^\n]*+\n\\{\"\\w++\"\\s*+:");
  private static final Pattern XMI = Pattern.compile("\\s*+(?:<\\?xml[^>]*+>\\s*+)?<xmi:XMI");
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?i)\\s*+<(?:!doctype|!--|\\?xml|(?:html|head|body|article|div|p|h1|doc)[\\s>])");

  private Formats() {}

  /** Returns the format that an extension, or the format's own name, stands for. */
  public static Optional<InputFormat> named(String name) {
    return Optional.ofNullable(
        switch (name.toLowerCase(Locale.ROOT)) {
          case "text" -> InputFormat.TEXT;
          case "markdown", "md" -> InputFormat.MARKDOWN;
          case "html", "htm", "xhtml" -> InputFormat.HTML;
          case "pdf" -> InputFormat.PDF;
          case "docx" -> InputFormat.DOCX;
          case "xmi" -> InputFormat.XMI;
          case "json", "jsonl", "ndjson" -> InputFormat.JSON;
          case "csv", "tsv" -> InputFormat.CSV;
          case "lines", "source", "src" -> InputFormat.LINES;
          default -> null;
        });
  }

  /**
   * Returns the format of a file that opens with these bytes.
   *
   * @throws RewardException if it is none that can be read
   */
  static InputFormat of(Path file, byte[] head, ReadOptions options) throws IOException {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    String extension = FilenameUtils.getExtension(name.replaceFirst("\\.gz$", ""));
    Optional<InputFormat> given = options.format().or(() -> named(extension));
    String start =
        IOUtils.toString(new Characters(new ByteArrayInputStream(head), options.charset()));
    if (start.startsWith("%PDF-")) {
      return InputFormat.PDF;
    }
    refuseKnownOthers(extension, start);
    if (start.startsWith("PK\3\4")) {
      return InputFormat.DOCX;
    }
    if (given.filter(format -> format == InputFormat.PDF || format == InputFormat.DOCX).isEmpty()
        && start.chars().filter(c -> c < '\t').count() > 8 + start.length() / 20) {
      throw new RewardException(
          "not text in a format that can be read; if it is UTF-16, give --encoding UTF-16LE");
    }
    return given.orElseGet(() -> byContent(start, options));
  }

  private static void refuseKnownOthers(String extension, String start) {
    String remedy =
        switch (start.startsWith("{\\rtf") ? "rtf" : extension) {
          case "doc", "rtf", "odt", "pages", "epub", "ppt", "pptx" ->
              "save it as DOCX, PDF or text";
          case "xls", "xlsx", "ods", "numbers" -> "save it as CSV";
          case "parquet", "arrow", "pkl" -> "export it as JSON Lines";
          case "zip", "tar", "tgz", "bz2", "xz", "zst", "7z" -> "unpack it first";
          case "png", "jpg", "jpeg", "gif", "tif", "tiff", "webp" -> "it is an image";
          default -> "";
        };
    if (!remedy.isEmpty()) {
      throw new RewardException("this kind of file cannot be read: " + remedy);
    }
  }

  private static InputFormat byContent(String start, ReadOptions options) {
    if (JSON.matcher(start).lookingAt()) {
      return InputFormat.JSON;
    } else if (XMI.matcher(start).lookingAt()) {
      return InputFormat.XMI;
    } else if (MARKUP.matcher(start).lookingAt()) {
      return InputFormat.HTML;
    }
    // Prose has lines such as "Summary, abstract, text" too, but seldom at its top.
    boolean table =
        TableHeader.find(start, options)
            .filter(header -> header.known() > 1 && header.line() < 4)
            .filter(header -> header.names().stream().allMatch(cell -> cell.length() < 40))
            .isPresent();
    return table ? InputFormat.CSV : InputFormat.TEXT;
  }
}
