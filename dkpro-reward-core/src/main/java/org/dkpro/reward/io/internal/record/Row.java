package org.dkpro.reward.io.internal.record;

import com.fasterxml.jackson.databind.JsonNode;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Advice;
import org.dkpro.reward.text.internal.Words;

/** A JSON object or a table's row, whose fields are found whatever their case and spacing. */
final class Row {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(?:\\d++[.,]?+\\d*+|[.,]\\d++)(?:[eE][-+]?\\d{1,2})?");
  private static final Set<String> MISSING =
      Set.of("", "-", "na", "n/a", "#n/a", "nan", "null", "none");

  private static final int FEWEST_WORDS_OF_PROSE = 4;

  private final Map<String, Cell> cells = new LinkedHashMap<>();

  /** A field, under the name that the file gives it. */
  record Cell(String name, JsonNode value) {
    /** Whether it is null, or NaN as pandas writes a gap. */
    boolean isNull() {
      return value.isNull() || (value.isDouble() && Double.isNaN(value.doubleValue()));
    }

    /** Whether it is more than the filler of a column that this row does not use. */
    boolean isGiven() {
      return !isNull() && !(value.isArray() && value.isEmpty());
    }

    boolean isBlank() {
      return isNull() || (value.isTextual() && value.textValue().isBlank());
    }

    /** Reads a string, or a list of sentences as one a line. */
    String text() {
      if (value.isArray()) {
        return String.join("\n", items().stream().map(Cell::text).toList());
      }
      if (isNull()) {
        return "";
      }
      if (!value.isTextual()) {
        throw wrong("text");
      }
      return value.textValue();
    }

    /** Counts the characters of its text or texts. */
    int length() {
      if (value.isContainerNode()) {
        return value.isArray()
            ? items().stream().mapToInt(Cell::length).sum()
            : value.toString().length();
      }
      return value.isTextual() ? value.textValue().strip().length() : 0;
    }

    /** Reads a string, a MongoDB id, or a number, with neither an exponent nor a needless ".0". */
    String label() {
      if (value.has("$oid")) {
        return value.get("$oid").asText();
      }
      if (value.isContainerNode()) {
        throw wrong("text or a number");
      }
      return value.isFloatingPointNumber() && Double.isFinite(value.doubleValue())
          ? value.decimalValue().stripTrailingZeros().toPlainString()
          : value.asText().strip();
    }

    /** Reads a number, which may be written as a string, with a point or a comma. */
    Optional<Double> number() {
      if (value.isNumber()) {
        return Optional.of(value.doubleValue()).filter(Double::isFinite);
      }
      String written =
          Normalizer.normalize(value.asText(), Normalizer.Form.NFKC).replace('−', '-').strip();
      return NUMBER.matcher(written).matches()
          ? Optional.of(Double.parseDouble(written.replace(',', '.'))).filter(Double::isFinite)
          : Optional.empty();
    }

    /** Whether it stands for a number that was not given. */
    boolean isMissing() {
      return value.isValueNode()
          && MISSING.contains(value.asText().strip().toLowerCase(Locale.ROOT));
    }

    /** Returns the items of a list, or else this cell alone. */
    List<Cell> items() {
      if (!value.isArray()) {
        return List.of(this);
      }
      List<Cell> items = new ArrayList<>();
      value.forEach(item -> items.add(new Cell(name, item)));
      return items;
    }

    RewardException wrong(String expected) {
      String found = value.toString();
      return new RewardException(
          "\"" + name + "\" must be " + expected + ", not " + shorten(found));
    }
  }

  /** Two fields could hold the same part of a record, and only the user knows which does. */
  static final class UnclearFieldException extends RewardException {
    private static final long serialVersionUID = 1L;

    UnclearFieldException(String part, Cell one, Cell other, Advice advice) {
      super(
          "both \"%s\" and \"%s\" could hold the %s: %s"
              .formatted(one.name(), other.name(), part, advice));
    }
  }

  Row(JsonNode object) {
    if (!object.isObject()) {
      throw new RewardException("a record must be a JSON object, not " + shorten(object + ""));
    }
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      Cell cell = new Cell(field.getKey().strip(), field.getValue());
      // A database's "_id" gives way to the record's own "id".
      cells.merge(
          key(cell.name()), cell, (first, next) -> first.name().startsWith("_") ? next : first);
    }
  }

  /** Returns the form in which names are compared: "Doc ID" and "doc_id" are both "docid". */
  static String key(String name) {
    // Each record is searched for about a hundred names, which a pattern would make slow.
    StringBuilder key = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c != '_' && c != '-' && !Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
        key.append(c);
      }
    }
    return key.toString().toLowerCase(Locale.ROOT);
  }

  /** Removes and returns the first of these fields that has a value, or else the first there is. */
  Optional<Cell> take(List<String> names) {
    List<Cell> found =
        names.stream().map(Row::key).filter(cells::containsKey).map(cells::get).toList();
    Optional<Cell> taken =
        found.stream().filter(Cell::isGiven).findFirst().or(() -> found.stream().findFirst());
    taken.ifPresent(cell -> cells.remove(key(cell.name())));
    return taken;
  }

  /** Returns those of these fields that hold text, in the order of the names, and leaves them. */
  List<Cell> find(List<String> names) {
    return names.stream()
        .map(Row::key)
        .filter(cells::containsKey)
        .map(cells::get)
        .filter(cell -> cell.length() > 0)
        .toList();
  }

  /**
   * Returns the fields left that hold a string of a few words or more, and are not named as
   * metadata.
   */
  List<Cell> prose() {
    return rest().stream()
        .filter(
            cell ->
                cell.value().isTextual()
                    && !FieldNames.METADATA.matcher(key(cell.name())).matches())
        .filter(cell -> Words.count(cell.value().textValue()) >= FEWEST_WORDS_OF_PROSE)
        .toList();
  }

  /** Removes and returns the fields whose keys match. */
  List<Cell> takeAll(Pattern keys) {
    List<String> found = cells.keySet().stream().filter(keys.asMatchPredicate()).toList();
    return found.stream().map(cells::remove).toList();
  }

  /** Returns the fields that have not been taken. */
  List<Cell> rest() {
    return List.copyOf(cells.values());
  }

  static String shorten(String text) {
    return text.length() <= 60 ? text : text.substring(0, 60) + "...";
  }
}
