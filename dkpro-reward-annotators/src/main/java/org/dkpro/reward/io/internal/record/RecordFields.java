package org.dkpro.reward.io.internal.record;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Field;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.internal.Limits;
import org.dkpro.reward.io.internal.record.Row.Cell;

/** Finds the parts of one record among its fields. */
final class RecordFields {
  private static final List<String> TEXT_OF_ITEM = List.of("text", "summary", "content");

  private final Row row;
  private final ReadOptions options;
  private final String names;
  private final List<String> references = new ArrayList<>();
  private final List<SummaryRecord> summaries = new ArrayList<>();
  private final Set<String> flags = new HashSet<>();

  private RecordFields(Row row, ReadOptions options) {
    this.row = row;
    this.options = options;
    this.names = row.rest().stream().limit(20).map(Cell::name).collect(Collectors.joining(", "));
  }

  static DocumentRecord read(JsonNode json, String defaultId, ReadOptions options) {
    String id = defaultId;
    try {
      RecordFields fields = new RecordFields(new Row(json), options);
      id = label(fields.take(Field.ID), defaultId);
      return fields.toRecord(id);
    } catch (RewardException e) {
      throw new BadRecordException(id, String.valueOf(e.getMessage()), e);
    }
  }

  private DocumentRecord toRecord(String id) {
    // What the user names is taken first, so that no usual name claims it.
    Optional<Cell> summary = takeIfNamed(Field.SUMMARY);
    Optional<Cell> reference = takeIfNamed(Field.REFERENCE);
    Optional<Cell> system = take(Field.SYSTEM);
    String query =
        take(Field.QUERY).filter(cell -> !cell.isBlank()).map(RecordFields::text).orElse("");
    String language = label(take(Field.LANGUAGE), "");
    DocumentRecord document = document(id);
    readSummaries(
        summary.or(() -> take(Field.SUMMARY).filter(Cell::isGiven)),
        reference.or(() -> take(Field.REFERENCE).filter(Cell::isGiven)),
        system);
    row.rest().stream()
        .filter(cell -> cell.value().booleanValue())
        .forEach(cell -> flags.add(cell.name()));
    return document
        .withSummaries(references, summaries)
        .withFlags(flags)
        .withLanguage(language)
        .withQuery(query)
        .withDefaults(document.language(), document.query());
  }

  private DocumentRecord document(String id) {
    Optional<Cell> named = takeIfNamed(Field.TEXT);
    Optional<Cell> several =
        named.isPresent() ? Optional.empty() : row.take(FieldNames.DOCUMENTS).filter(Cell::isGiven);
    if (several.isPresent()) {
      List<DocumentRecord> parts = new ArrayList<>();
      for (Cell item : several.get().items()) {
        String place = Integer.toString(parts.size() + 1);
        parts.add(
            item.value().isObject()
                ? read(item.value(), place, ReadOptions.DEFAULT)
                : DocumentRecord.of(place, item.text(), List.of(), List.of()));
      }
      return Grouping.together(id, parts);
    }
    Cell text =
        named
            .or(() -> take(Field.TEXT))
            .orElseThrow(() -> absent("\"text\", \"article\" or \"document\""));
    return DocumentRecord.of(id, text(text), List.of(), List.of());
  }

  private void readSummaries(
      Optional<Cell> summary, Optional<Cell> reference, Optional<Cell> system) {
    Optional<Cell> chosen =
        summary.isEmpty() ? row.take(FieldNames.CHOSEN).filter(Cell::isGiven) : Optional.empty();
    if (chosen.isPresent()) {
      Cell rejected = row.take(FieldNames.REJECTED).orElseThrow(() -> absent("\"rejected\""));
      summaries.add(new SummaryRecord("chosen", text(chosen.get()), Map.of("overall", 1.0)));
      summaries.add(new SummaryRecord("rejected", text(rejected), Map.of("overall", -1.0)));
      flags.add(DocumentRecord.RANKED);
    }
    boolean onlyReference = options.prefers(Field.REFERENCE) && reference.isEmpty();
    Optional<Cell> likelyReference = row.take(FieldNames.LIKELY_REFERENCE).filter(Cell::isGiven);
    Optional<Cell> likelySummary = row.take(FieldNames.LIKELY_SUMMARY).filter(Cell::isGiven);
    if (summary.isPresent() || chosen.isPresent()) {
      reference = reference.or(() -> likelyReference).or(() -> likelySummary);
    } else if (likelySummary.isEmpty() && options.prefers(Field.SUMMARY)) {
      summary = likelyReference;
    } else if (likelyReference.isEmpty() && onlyReference) {
      reference = likelySummary;
    } else {
      summary = likelySummary;
      reference = reference.or(() -> likelyReference);
    }
    Stream.concat(reference.stream(), row.takeAll(FieldNames.NUMBERED_REFERENCE).stream())
        .flatMap(cell -> texts(cell).stream())
        .map(RecordFields::text)
        .filter(text -> !text.isBlank())
        .forEach(references::add);
    summary.filter(Cell::isGiven).ifPresent(cell -> addSummaries(cell, system));
    if (options.name(Field.SUMMARY).isEmpty()) {
      row.takeAll(FieldNames.NUMBERED_SUMMARY).stream()
          .filter(cell -> !cell.isBlank())
          .forEach(cell -> summaries.add(summary(cell, cell.name())));
    }
  }

  private void addSummaries(Cell cell, Optional<Cell> system) {
    if (cell.value().isObject() && new Row(cell.value()).take(TEXT_OF_ITEM).isEmpty()) {
      new Row(cell.value()).rest().forEach(item -> summaries.add(summary(item, item.name())));
    } else if (cell.value().isObject()) {
      summaries.add(summary(cell, label(system, "summary")));
    } else if (cell.value().isArray()) {
      for (Cell item : texts(cell)) {
        summaries.add(summary(item, "summary-" + (summaries.size() + 1)));
      }
    } else {
      summaries.add(new SummaryRecord(label(system, "summary"), text(cell), ratings(row)));
    }
  }

  private SummaryRecord summary(Cell item, String defaultSystem) {
    if (!item.value().isObject()) {
      return new SummaryRecord(defaultSystem, text(item), Map.of());
    }
    Row fields = new Row(item.value());
    Cell text =
        fields
            .take(TEXT_OF_ITEM)
            .or(() -> fields.take(FieldNames.usual(Field.SUMMARY)))
            .orElseThrow(() -> item.wrong("summaries that each have a \"text\""));
    Optional<Cell> id = fields.take(List.of("id", "name"));
    String system =
        label(fields.take(FieldNames.of(Field.SYSTEM, options)).or(() -> id), defaultSystem);
    return new SummaryRecord(system, text(text), ratings(fields));
  }

  private static List<Cell> texts(Cell cell) {
    return FieldNames.SENTENCE_LIST.contains(Row.key(cell.name())) ? List.of(cell) : cell.items();
  }

  /** Scoring and summarising use no ratings, so a wrong one does not stop them. */
  private Map<String, Double> ratings(Row fields) {
    try {
      return RatingFields.of(fields);
    } catch (RewardException e) {
      if (options.prefers(Field.SUMMARY) || options.prefers(Field.REFERENCE)) {
        return Map.of();
      }
      throw e;
    }
  }

  /** Reads a text, which may be an object with a text, or a chat whose last message holds it. */
  private static String text(Cell cell) {
    List<Cell> items = cell.items();
    Cell last = items.isEmpty() ? cell : items.get(items.size() - 1);
    Cell text = cell;
    if (last.value().isObject()) {
      Row fields = new Row(last.value());
      if (items.size() == 1 || fields.take(List.of("role")).isPresent()) {
        text = fields.take(TEXT_OF_ITEM).orElse(cell);
      }
    }
    return Limits.checkLength(text.text(), "\"" + cell.name() + "\"");
  }

  private static String label(Optional<Cell> cell, String otherwise) {
    return cell.filter(found -> !found.isBlank()).map(Cell::label).orElse(otherwise);
  }

  private Optional<Cell> takeIfNamed(Field field) {
    return options.name(field).isPresent() ? take(field) : Optional.empty();
  }

  private Optional<Cell> take(Field field) {
    Optional<Cell> cell = row.take(FieldNames.of(field, options));
    if (cell.isEmpty() && options.name(field).isPresent() && field != Field.SYSTEM) {
      throw absent("\"" + options.name(field).get() + "\"");
    }
    return cell;
  }

  private RewardException absent(String name) {
    return new RewardException(
        "no field is named " + name + (names.isEmpty() ? "" : " (there are: " + names + ")"));
  }
}
