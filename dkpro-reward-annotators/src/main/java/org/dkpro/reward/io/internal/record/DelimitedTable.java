package org.dkpro.reward.io.internal.record;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.internal.Characters;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.io.internal.Limits;
import org.dkpro.reward.text.internal.Words;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV or TSV file. Each is parsed by itself, so a stray quotation mark costs one. */
public final class DelimitedTable implements RowSource {
  private final Characters in;
  private final TableHeader header;
  private final Deque<String> ahead = new ArrayDeque<>();
  private long taken;
  private long line;

  public DelimitedTable(Characters in, ReadOptions options) throws IOException {
    this.in = in;
    String head = in.peek(TableHeader.LINES);
    header = TableHeader.find(head, options).orElseThrow(() -> noHeader(in.checked(head)));
    Set<String> seen = new HashSet<>();
    for (String name : header.names()) {
      if (!in.checked(name).isBlank() && !seen.add(Row.key(name))) {
        throw new RewardException("two columns are named \"" + name.strip() + "\"");
      }
    }
    for (int i = 0; i <= header.line(); i++) {
      take();
    }
  }

  @Override
  public @Nullable JsonNode next() throws IOException {
    while (true) {
      line = taken + 1;
      String first = take();
      if (first == null) {
        return null;
      }
      List<String> cells = cells(first.startsWith("\uFEFF") ? first.substring(1) : first);
      if (!cells.stream().allMatch(DelimitedTable::isEmpty) && !cells.equals(header.names())) {
        return fields(cells);
      }
    }
  }

  @Override
  public long line() {
    return line;
  }

  private List<String> cells(String first) throws IOException {
    Optional<List<String>> cells = TableHeader.cells(first, header.format());
    if (cells.isEmpty() && togglesQuoting(first)) {
      cells = cellsOverSeveralLines(first);
    }
    if (header.format().getDelimiterString().equals("\t")) {
      // Many TSV files know no quoting, and a text in them may open with a quotation.
      cells =
          cells.or(() -> TableHeader.cells(first, header.format().builder().setQuote(null).get()));
    }
    return cells.orElseThrow(
        () ->
            new RewardException(
                "a quoted cell is not closed, or holds a quotation mark that is not doubled"));
  }

  private Optional<List<String>> cellsOverSeveralLines(String first) throws IOException {
    List<String> more = new ArrayList<>();
    long length = first.length();
    for (String next = take(); next != null; next = take()) {
      more.add(next);
      length += next.length();
      if (length > Limits.RECORD) {
        throw new IOException(Characters.tooLong().getMessage());
      }
      if (togglesQuoting(next)) {
        break;
      }
    }
    Optional<List<String>> cells =
        TableHeader.cells(first + String.join("", more), header.format());
    if (cells.isEmpty()) {
      for (int i = more.size() - 1; i >= 0; i--) {
        ahead.push(more.get(i));
      }
      taken -= more.size();
    }
    return cells;
  }

  private ObjectNode fields(List<String> cells) {
    ObjectNode row = Json.MAPPER.createObjectNode();
    List<String> names = header.names();
    for (int i = 0; i < cells.size(); i++) {
      if (i < names.size()) {
        row.put(names.get(i), in.checked(cells.get(i)));
      } else if (!isEmpty(cells.get(i))) {
        throw new RewardException(
            "the row has %s cells and the header %s: put a text that holds '%s' in quotation marks"
                .formatted(cells.size(), names.size(), header.format().getDelimiterString()));
      }
    }
    return row;
  }

  private @Nullable String take() throws IOException {
    taken++;
    String next = ahead.isEmpty() ? in.readLine() : ahead.pop();
    taken -= next == null ? 1 : 0;
    return next;
  }

  private static boolean togglesQuoting(String line) {
    return line.chars().filter(c -> c == '"').count() % 2 == 1;
  }

  /** DOS ends a file with the character 26. */
  private static boolean isEmpty(String cell) {
    return cell.chars().allMatch(c -> Words.isSpace((char) c) || c == 26);
  }

  private static RewardException noHeader(String head) {
    return new RewardException(
        head.isBlank()
            ? "the file is empty"
            : "no header names a column \"text\", \"article\" or \"document\": add one, or name the"
                + " column with --text-field (the first line is: "
                + Row.shorten(head.strip().lines().findFirst().orElse(""))
                + ")");
  }
}
