package org.dkpro.reward.cli.internal.rate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Field;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.internal.RecordReaders;

/** A file of one system's summaries by document id, as {@code summarize} writes it. */
record SystemOutputs(Path file) {
  String system() {
    return FilenameUtils.getBaseName(file.toString().replaceFirst("\\.gz$", ""));
  }

  /** Returns the documents, each with this system's summary of it if there is one. */
  List<DocumentRecord> addTo(List<DocumentRecord> documents, Consumer<String> warning) {
    Map<String, String> texts = new HashMap<>();
    documents.forEach(document -> putOnce(texts, document, "two documents have the id "));
    Map<String, String> summaries = read(warning);
    long matched = texts.keySet().stream().filter(summaries::containsKey).count();
    if (matched == 0) {
      throw new RewardException(file + " holds no summary with the id of one of the documents");
    }
    if (matched < summaries.size()) {
      long unmatched = summaries.size() - matched;
      warning.accept(file + ": no document has the id of " + unmatched + " of its summaries");
    }
    return documents.stream().map(each -> with(each, summaries)).toList();
  }

  private Map<String, String> read(Consumer<String> warning) {
    Map<String, String> summaries = new HashMap<>();
    // These lines hold no document, so the summary is read in its place.
    ReadOptions options = ReadOptions.DEFAULT.withName(Field.TEXT, "summary");
    RecordReaders.forEach(
        Records.open(file, options),
        line -> putOnce(summaries, line, "two of its summaries have the id "),
        bad -> warning.accept("left out " + bad.getMessage()));
    return summaries;
  }

  private void putOnce(Map<String, String> texts, DocumentRecord record, String clash) {
    if (!texts.computeIfAbsent(record.id(), id -> record.text()).equals(record.text())) {
      throw new RewardException("cannot match " + file + " by id: " + clash + record.id());
    }
  }

  private DocumentRecord with(DocumentRecord document, Map<String, String> summaries) {
    String summary = summaries.get(document.id());
    if (summary == null) {
      return document;
    }
    List<SummaryRecord> all = new ArrayList<>(document.summaries());
    all.add(new SummaryRecord(system(), summary, Map.of()));
    return RatingStudy.withSummaries(document, all);
  }
}
