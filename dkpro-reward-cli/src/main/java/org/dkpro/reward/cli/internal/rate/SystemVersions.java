package org.dkpro.reward.cli.internal.rate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;

/**
 * Keeps apart the versions of a system that share a name. Two are different if they wrote different
 * summaries of a document. The later ones are named "lead (2)", "lead (3)" and so on.
 */
final class SystemVersions {
  /** The nth text that a system has for each document of one file or session. */
  private record Version(String system, int nth) {}

  /** For each name, its summary of each document. */
  private final Map<String, Map<String, String>> known = new HashMap<>();

  /** Returns one file's documents, with their votes under names that no other version has. */
  List<RatedDocument> ofVotes(Collection<RatedDocument> file) {
    Map<String, List<CandidateSummary>> candidates = new LinkedHashMap<>();
    file.forEach(
        rated ->
            candidates
                .computeIfAbsent(rated.document().text(), text -> new ArrayList<>())
                .addAll(rated.candidates()));
    BiFunction<String, CandidateSummary, CandidateSummary> names = name(candidates);
    return file.stream()
        .map(
            rated ->
                new RatedDocument(
                    rated.document(),
                    rated.votes().stream()
                        .map(
                            vote ->
                                new Vote(
                                    vote.rater(),
                                    new RatingQuestion(
                                        vote.question().criterion(),
                                        vote.question().shown().stream()
                                            .map(
                                                shown ->
                                                    names.apply(rated.document().text(), shown))
                                            .toList()),
                                    vote.value()))
                        .toList()))
        .toList();
  }

  /** Returns the records of a session, with their summaries named likewise. */
  List<DocumentRecord> ofRecords(List<DocumentRecord> records) {
    Map<String, List<CandidateSummary>> candidates = new LinkedHashMap<>();
    records.forEach(
        record ->
            record
                .summaries()
                .forEach(
                    summary ->
                        candidates
                            .computeIfAbsent(record.text(), text -> new ArrayList<>())
                            .add(CandidateSummary.of(summary))));
    BiFunction<String, CandidateSummary, CandidateSummary> names = name(candidates);
    return records.stream()
        .map(
            record ->
                record.withSummaries(
                    record.references(),
                    record.summaries().stream()
                        .map(
                            summary ->
                                new SummaryRecord(
                                    names
                                        .apply(record.text(), CandidateSummary.of(summary))
                                        .system(),
                                    summary.text(),
                                    summary.ratings()))
                        .toList()))
        .toList();
  }

  /** Gives each version the first name under which no other summary of its documents is known. */
  private BiFunction<String, CandidateSummary, CandidateSummary> name(
      Map<String, List<CandidateSummary>> byDocument) {
    Map<Version, Map<String, String>> versions =
        new TreeMap<>(Comparator.comparingInt(Version::nth).thenComparing(Version::system));
    byDocument.forEach(
        (document, candidates) -> {
          Map<String, Integer> counts = new HashMap<>();
          candidates.stream()
              .distinct()
              .forEach(
                  each ->
                      versions
                          .computeIfAbsent(
                              new Version(
                                  each.system(), counts.merge(each.system(), 1, Integer::sum)),
                              version -> new HashMap<>())
                          .put(document, each.text()));
        });
    Map<List<Object>, CandidateSummary> named = new HashMap<>();
    versions.forEach(
        (version, texts) -> {
          String name = version.system;
          for (int number = 2; conflicts(name, texts); number++) {
            name = version.system + " (" + number + ")";
          }
          known.computeIfAbsent(name, unused -> new HashMap<>()).putAll(texts);
          for (Map.Entry<String, String> text : texts.entrySet()) {
            named.put(
                List.of(text.getKey(), new CandidateSummary(version.system, text.getValue())),
                new CandidateSummary(name, text.getValue()));
          }
        });
    return (document, candidate) -> requireNonNull(named.get(List.of(document, candidate)));
  }

  private boolean conflicts(String name, Map<String, String> texts) {
    Map<String, String> others = known.getOrDefault(name, Map.of());
    return texts.entrySet().stream()
        .anyMatch(
            text -> !others.getOrDefault(text.getKey(), text.getValue()).equals(text.getValue()));
  }
}
