package org.dkpro.reward.rl.batch.internal.options;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.dkpro.reward.io.Field;
import org.dkpro.reward.io.InputFormat;
import org.dkpro.reward.io.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of every command that reads documents or records. */
public final class InputOptions {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of all inputs, such as windows-1252 (default: UTF-8).")
  private Charset charset = StandardCharsets.UTF_8;

  @Option(
      names = "--input-format",
      paramLabel = "NAME",
      description =
          "text, markdown, html, pdf, docx, pptx, odt, rtf, epub, email, subtitles, xmi, json, csv or xlsx (default: by name and content).")
  private @Nullable InputFormat format;

  @Option(
      names = "--text-field",
      paramLabel = "NAME",
      description = "The field or column with the document, if its name is not a usual one.")
  private @Nullable String text;

  @Option(
      names = "--summary-field",
      paramLabel = "NAME",
      description = "Likewise for the summary to judge.")
  private @Nullable String summary;

  @Option(
      names = "--reference-field",
      paramLabel = "NAME",
      description = "Likewise for the reference.")
  private @Nullable String reference;

  @Option(names = "--id-field", paramLabel = "NAME", description = "Likewise for the id.")
  private @Nullable String id;

  @Option(
      names = "--system-field",
      paramLabel = "NAME",
      description = "Likewise for who wrote the summary.")
  private @Nullable String system;

  @Option(names = "--query-field", paramLabel = "NAME", description = "Likewise for the query.")
  private @Nullable String query;

  @Option(
      names = "--language-field",
      paramLabel = "NAME",
      description = "Likewise for the language.")
  private @Nullable String language;

  public ReadOptions readOptions() {
    ReadOptions options = ReadOptions.DEFAULT.withCharset(charset);
    for (Field field : Field.values()) {
      String name = name(field);
      options = name == null ? options : options.withName(field, name);
    }
    return format == null ? options : options.withFormat(format);
  }

  private @Nullable String name(Field field) {
    return switch (field) {
      case ID -> id;
      case TEXT -> text;
      case SUMMARY -> summary;
      case REFERENCE -> reference;
      case SYSTEM -> system;
      case QUERY -> query;
      case LANGUAGE -> language;
    };
  }
}
