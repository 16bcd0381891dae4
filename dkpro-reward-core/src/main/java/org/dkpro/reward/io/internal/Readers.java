package org.dkpro.reward.io.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.InputFormat;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.internal.document.MailText;
import org.dkpro.reward.io.internal.document.MarkdownText;
import org.dkpro.reward.io.internal.document.SubtitleText;
import org.dkpro.reward.io.internal.document.office.OfficeText;
import org.dkpro.reward.io.internal.document.pdf.PdfText;
import org.dkpro.reward.io.internal.record.JsonShape;
import org.dkpro.reward.io.internal.record.RecordJson;
import org.dkpro.reward.io.internal.record.RowReader;
import org.dkpro.reward.io.internal.record.RowSource;
import org.dkpro.reward.io.internal.recordfile.AlignedLines;
import org.dkpro.reward.io.internal.recordfile.DelimitedTable;
import org.dkpro.reward.io.internal.recordfile.DucReader;
import org.dkpro.reward.io.internal.recordfile.JsonValues;
import org.dkpro.reward.io.internal.recordfile.Workbook;
import org.dkpro.reward.text.internal.Blocks;

/** Reads inputs of any format. */
public final class Readers {
  /** Reads a CAS, of which this package knows nothing. */
  @FunctionalInterface
  public interface XmiParser {
    DocumentRecord read(InputStream xmi, String name) throws IOException;
  }

  private final ReadOptions options;
  private final XmiParser xmi;
  private final Consumer<String> chosen;

  /** Reads every format but XMI. */
  public Readers(ReadOptions options) {
    this(
        options,
        (bytes, name) -> {
          throw new RewardException("XMI is read by summarize, score and UIMA's readers only");
        },
        chosen -> {});
  }

  /** Tells {@code chosen} from which fields the texts of each record came. */
  public Readers(ReadOptions options, XmiParser xmi, Consumer<String> chosen) {
    this.chosen = chosen;
    this.options = options;
    this.xmi = xmi;
  }

  /** Returns an input's format. One that cannot be read passes for text, and fails when it is. */
  public InputFormat format(Input input) {
    try {
      return input.format(options);
    } catch (IOException | RewardException e) {
      input.fail(bad(input, e));
      return InputFormat.TEXT;
    }
  }

  /** Whether an input holds any number of records, and not a single document. */
  public boolean holdsRecords(Input input) {
    return EnumSet.of(InputFormat.JSON, InputFormat.CSV, InputFormat.XLSX, InputFormat.LINES)
            .contains(format(input))
        && input.shape() != JsonShape.DOCUMENT;
  }

  /** Whether an input is JSON that can be read as a single document, where one is expected. */
  public boolean isData(Input input) {
    return format(input) == InputFormat.JSON && input.shape() != JsonShape.RECORDS;
  }

  /** Reads the records of all inputs in turn. */
  public RecordReader records(List<Input> inputs) {
    return DucReader.open(inputs, options)
        .orElseGet(() -> RecordReaders.chain(inputs, input -> records(input, inputs.size() > 1)));
  }

  /**
   * Reads an input that is a single document.
   *
   * @throws BadRecordException if it cannot be read, or holds records
   */
  public DocumentRecord document(Input input) {
    return document(input, isData(input));
  }

  /**
   * Reads a file that holds one summary. Its JSON is part of what a model wrote, even where a field
   * is named like a record's or a code fence stands around it.
   */
  public DocumentRecord summary(Input input) {
    InputFormat format = format(input);
    if (!input.isRepeatable() || (format != InputFormat.JSON && format != InputFormat.MARKDOWN)) {
      return document(input, format == InputFormat.JSON);
    }
    DocumentRecord plain = document(input, true);
    boolean json =
        format == InputFormat.MARKDOWN
            ? Blocks.hasFencedJson(plain.text())
            : isLoneObject(plain.text());
    return json ? plain : document(input);
  }

  private boolean isLoneObject(String text) {
    try {
      JsonNode json = Json.parse(text);
      return json.isObject() && !RecordJson.holdsDocument(json, options);
    } catch (RewardException severalOrBroken) {
      return false;
    }
  }

  private DocumentRecord document(Input input, boolean asText) {
    try {
      Input.Opened opened = input.open(options);
      try (InputStream bytes = opened.bytes()) {
        DocumentRecord record =
            opened.format() == InputFormat.XMI
                ? xmi.read(new ByteArrayInputStream(whole(bytes)), input.id())
                : record(input, extract(bytes, asText ? InputFormat.TEXT : opened.format()));
        Limits.checkLength(record.text(), "the text");
        return record;
      }
    } catch (StackOverflowError e) {
      throw bad(input, new RewardException("it is nested too deeply", e));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      throw bad(input, e);
    }
  }

  private static DocumentRecord record(Input input, Extracted read) {
    return DocumentRecord.of(input.id(), read.text(), List.of(), List.of())
        .withBlocks(read.blocks())
        .withWarnings(read.warnings());
  }

  private Extracted extract(InputStream bytes, InputFormat format) throws IOException {
    return switch (format) {
      case TEXT ->
          Extracted.plain(new Characters(bytes, options.charset()).readAll(Limits.DOCUMENT));
      case MARKDOWN ->
          MarkdownText.of(new Characters(bytes, options.charset()).readAll(Limits.DOCUMENT));
      case HTML -> MailText.readPage(whole(bytes), options.charset());
      case DOCX, PPTX, ODT, RTF, EPUB -> OfficeText.read(whole(bytes), format);
      case EMAIL -> MailText.read(whole(bytes), options.charset());
      case SUBTITLES ->
          SubtitleText.of(new Characters(bytes, options.charset()).readAll(Limits.RECORD));
      case PDF -> PdfText.read(whole(bytes));
      case XMI, JSON, CSV, XLSX, LINES ->
          throw new RewardException("it holds records, where one text is expected");
    };
  }

  private static byte[] whole(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(Limits.UNPACKED + 1);
    if (bytes.length > Limits.UNPACKED) {
      throw Limits.passed("the file", Limits.UNPACKED, "bytes");
    }
    return bytes;
  }

  /**
   * Reads the records of one input. Among several, one with no id is known by its file and its
   * number.
   */
  public RecordReader records(Input input, boolean amongSeveral) {
    String idPrefix = amongSeveral ? input.id() + ":" : "";
    if (!holdsRecords(input)) {
      return RecordReaders.single(() -> document(input));
    }
    if (format(input) == InputFormat.LINES) {
      return new AlignedLines(input, List.of(), List.of(), options, idPrefix);
    }
    InputStream bytes = null;
    try {
      Input.Opened opened = input.open(options);
      bytes = opened.bytes();
      RowSource rows =
          switch (opened.format()) {
            case CSV -> new DelimitedTable(new Characters(bytes, options.charset()), options);
            case XLSX -> {
              try (InputStream file = bytes) {
                yield new Workbook(whole(file), options);
              }
            }
            default -> JsonValues.open(new Characters(bytes, options.charset()));
          };
      return new RowReader(input.toString(), idPrefix, rows, options, chosen);
    } catch (IOException | RewardException | OutOfMemoryError e) {
      IOUtils.closeQuietly(bytes);
      throw bad(input, e);
    }
  }

  public static BadRecordException bad(Input input, Throwable cause) {
    if (cause instanceof BadRecordException named) {
      return named;
    }
    String reason = Failures.reason(cause);
    return new BadRecordException(
        input.id(),
        reason.matches("(?s)" + Pattern.quote(input.id()) + "[:,].*")
            ? reason
            : input + ": " + reason,
        cause);
  }
}
