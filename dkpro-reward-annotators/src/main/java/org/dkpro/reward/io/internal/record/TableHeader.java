package org.dkpro.reward.io.internal.record;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.dkpro.reward.io.ReadOptions;

/**
 * The header of a table: of its first lines, and of the usual separators, the pair that gives the
 * most known field names.
 *
 * @param line the number of lines above it
 * @param known how many of its names are known
 */
public record TableHeader(int line, CSVFormat format, List<String> names, long known) {
  /** How far down a header is looked for. */
  static final int LINES = 30;

  /** Finds the header. The tab comes first, so that a lone column keeps its commas. */
  public static Optional<TableHeader> find(String head, ReadOptions options) {
    Set<String> keys = FieldNames.keys(options);
    List<String> lines = head.lines().toList();
    TableHeader best = null;
    for (int line = 0; line < lines.size(); line++) {
      for (char separator : "\t,;|".toCharArray()) {
        CSVFormat format =
            CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(lines.get(line).contains(separator + " "))
                .get();
        List<String> names = cells(lines.get(line), format).orElse(List.of());
        long known = names.stream().map(Row::key).distinct().filter(keys::contains).count();
        if (known > (best == null ? 0 : best.known())) {
          best = new TableHeader(line, format, names, known);
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** Splits one row into cells. There are none if its quotation marks are wrong. */
  static Optional<List<String>> cells(String row, CSVFormat format) {
    try (CSVParser parser = CSVParser.parse(row, format)) {
      List<List<String>> rows = parser.stream().map(record -> record.toList()).toList();
      return rows.size() > 1 ? Optional.empty() : rows.stream().findFirst();
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }
}
