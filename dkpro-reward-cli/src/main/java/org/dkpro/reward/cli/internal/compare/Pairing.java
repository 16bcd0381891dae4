package org.dkpro.reward.cli.internal.compare;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.dkpro.reward.io.internal.record.RecordJson;

/** Which summaries are of the same document. */
enum Pairing {
  /**
   * Those of the same text and query, whatever their ids. Output that has no fingerprints goes by
   * id.
   */
  TEXT,
  ID;

  /** Returns the function that names the document of each of these summaries. */
  Function<ScoredSummary, String> documents(List<ScoredSummary> summaries) {
    return this == TEXT && summaries.stream().allMatch(each -> each.fingerprint() != null)
        ? each -> requireNonNull(each.fingerprint()).document()
        : ScoredSummary::id;
  }

  /**
   * Where two files have a system of one name on the same document, these are two systems, named
   * after the files.
   */
  List<ScoredSummary> withSystemsApart(List<ScoredSummary> summaries) {
    Function<ScoredSummary, String> document = documents(summaries);
    Map<List<String>, String> files = new HashMap<>();
    Set<String> clashing = new HashSet<>();
    for (ScoredSummary each : summaries) {
      if (!files
          .computeIfAbsent(List.of(each.system(), document.apply(each)), key -> each.file())
          .equals(each.file())) {
        clashing.add(each.system());
      }
    }
    return summaries.stream()
        .map(
            each ->
                !clashing.contains(each.system())
                    ? each
                    : each.withSystem(
                        each.system().equals(RecordJson.UNNAMED_SYSTEM)
                            ? each.file()
                            : each.system() + " (" + each.file() + ")"))
        .toList();
  }
}
