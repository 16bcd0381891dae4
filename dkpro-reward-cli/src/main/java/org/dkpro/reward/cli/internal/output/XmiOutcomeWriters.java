package org.dkpro.reward.cli.internal.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dkpro.reward.internal.WholeFile;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.dkpro.reward.uima.internal.Xmi;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** One XMI file for each document, with the type system beside them. Failures have no file. */
final class XmiOutcomeWriters {
  /** Names have at most 255 bytes, and a letter up to four. */
  private static final int LONGEST_NAME = 60;

  private static final int MOST_NAMED = 10;

  private XmiOutcomeWriters() {}

  /**
   * Writes into a folder, names each file after its record, and says which older files lie among
   * them.
   */
  static OutcomeWriter toFolder(Path folder, CommandLine command) {
    Map<String, Integer> uses = new HashMap<>();
    Set<String> written = new HashSet<>();
    return new OutcomeWriter() {
      @Override
      public void write(RecordOutcome outcome) throws IOException {
        if (outcome instanceof RecordOutcome.Done done) {
          if (uses.isEmpty()) {
            writeTypeSystem(folder.resolve("TypeSystem.xml"));
          }
          String name = fileName(done.result().id());
          int use = uses.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum);
          String file = name + (use == 1 ? "" : "~" + use) + ".xmi";
          XmiOutcomeWriters.write(folder.resolve(file), xmi(done));
          written.add(file);
        }
      }

      @Override
      public void close() {
        String[] stale =
            folder
                .toFile()
                .list(
                    (parent, name) ->
                        name.toLowerCase(Locale.ROOT).endsWith(".xmi") && !written.contains(name));
        if (stale != null && stale.length > 0) {
          String names =
              Arrays.stream(stale).sorted().limit(MOST_NAMED).collect(Collectors.joining(", "));
          command
              .getErr()
              .println(
                  TextOutcomeWriter.printable(
                      "warning: %s also holds older XMI files, which this run did not write (%d): %s%s"
                          .formatted(
                              folder,
                              stale.length,
                              names,
                              stale.length > MOST_NAMED ? ", ..." : "")));
        }
      }
    };
  }

  /** Writes a batch's only document to a file, or else to standard output. */
  static OutcomeWriter ofOne(Optional<Path> file, CommandLine command) {
    return new OutcomeWriter() {
      private RecordOutcome.@Nullable Done only;

      @Override
      public void write(RecordOutcome outcome) {
        if (outcome instanceof RecordOutcome.Done done) {
          if (only != null) {
            throw new ParameterException(
                command, "an XMI file holds one document: for several, name a folder with -o");
          }
          only = done;
        }
      }

      @Override
      public void finish() throws IOException {
        if (only != null && file.isPresent()) {
          XmiOutcomeWriters.write(file.get(), xmi(only));
          if (Files.isRegularFile(file.get())) {
            writeTypeSystem(file.get().resolveSibling("TypeSystem.xml"));
          }
        } else if (only != null) {
          command.getOut().print(new String(xmi(only), StandardCharsets.UTF_8));
        }
      }
    };
  }

  private static String fileName(String id) {
    String name = id.replaceFirst("\\.xmi$", "").replaceAll("[^\\p{L}\\p{N}._-]|^\\.|^$", "_");
    int letters = Math.min(LONGEST_NAME, name.codePointCount(0, name.length()));
    return name.substring(0, name.offsetByCodePoints(0, letters));
  }

  private static byte[] xmi(RecordOutcome.Done done) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Xmi.write(done.input(), done.result(), bytes);
    return bytes.toByteArray();
  }

  private static void writeTypeSystem(Path file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Xmi.writeTypeSystem(bytes);
    if (Files.notExists(file)) {
      write(file, bytes.toByteArray());
    } else if (!Arrays.equals(Files.readAllBytes(file), bytes.toByteArray())) {
      LoggerFactory.getLogger(XmiOutcomeWriters.class)
          .warn("{} is another type system, and is left as it is", file);
    }
  }

  private static void write(Path file, byte[] bytes) {
    WholeFile.save(file, partial -> Files.write(partial, bytes));
  }
}
