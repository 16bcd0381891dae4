package org.dkpro.reward.experiments.report.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;

/**
 * All that an experiment found.
 *
 * @param provenance facts about the run, by their subjects
 */
public record ExperimentResults(
    String name, List<Section> sections, Map<String, String> provenance) {
  public List<ResultTable> tables() {
    return sections.stream().map(Section::table).toList();
  }

  public String markdown() {
    return TextTables.markdown(name, tables());
  }

  /** Writes every report into a folder, over those of an earlier run. */
  public void write(Path folder) throws IOException {
    new CsvReports(folder, sections).write();
    Files.writeString(folder.resolve("results.md"), markdown());
    Files.writeString(folder.resolve("results.tex"), TextTables.latex(name, tables()));
    Files.writeString(folder.resolve("report.html"), ReportPage.of(this));
    List<DocumentRecord> summaries =
        sections.stream().flatMap(section -> section.summaries().stream()).toList();
    if (!summaries.isEmpty()) {
      Records.write(folder.resolve("summaries.jsonl"), summaries);
    }
  }
}
