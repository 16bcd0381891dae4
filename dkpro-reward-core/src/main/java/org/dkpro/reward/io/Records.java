package org.dkpro.reward.io;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.dkpro.reward.internal.WholeFile;
import org.dkpro.reward.io.internal.Folders;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.io.internal.Readers;
import org.dkpro.reward.io.internal.RecordReaders;
import org.dkpro.reward.io.internal.record.Grouping;
import org.dkpro.reward.io.internal.record.RecordJson;

/** Reads and writes files of records. {@code docs/formats.md} lists the formats and field names. */
public final class Records {
  private Records() {}

  /** Reads all records with the {@linkplain ReadOptions#DEFAULT default options}. */
  public static List<DocumentRecord> read(Path input) {
    return read(input, ReadOptions.DEFAULT);
  }

  /**
   * Reads all records of a file or a folder. Rows that each hold one summary of the same text
   * become one record, in which a summary that several rows rate has their mean rating.
   *
   * @throws BadRecordException at the first record that cannot be read
   */
  public static List<DocumentRecord> read(Path input, ReadOptions options) {
    return Grouping.byDocument(RecordReaders.all(open(input, options)));
  }

  /** Opens a file or a folder, to read its records one at a time and just as they are written. */
  public static RecordReader open(Path input, ReadOptions options) {
    return new Readers(options).records(Folders.list(List.of(input)));
  }

  /** Returns a record as one line of JSON, without a line end. */
  public static String toJson(DocumentRecord record) {
    return Json.line(RecordJson.write(record));
  }

  /**
   * Writes JSON Lines, gzipped if the name ends in {@code .gz}. The file is replaced only once the
   * new one is whole.
   */
  public static void write(Path file, Iterable<DocumentRecord> records) {
    WholeFile.save(
        file,
        partial -> {
          try (OutputStream bytes = Files.newOutputStream(partial);
              OutputStream out =
                  file.toString().endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes) {
            for (DocumentRecord record : records) {
              out.write((toJson(record) + "\n").getBytes(StandardCharsets.UTF_8));
            }
          }
        });
  }
}
