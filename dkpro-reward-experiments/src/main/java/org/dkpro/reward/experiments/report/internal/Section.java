package org.dkpro.reward.experiments.report.internal;

import java.util.List;
import org.dkpro.reward.io.DocumentRecord;
import org.jsoup.nodes.Element;

/** One table's worth of results, with what lies behind its figures. */
public abstract sealed class Section permits RatedSection, SummarySection {
  /** Returns the figures. */
  public abstract ResultTable table();

  /** Returns the heading of {@code predictions.csv}. */
  abstract List<String> predictionColumns();

  /** Returns one line for each summary, system and seed. */
  abstract List<List<Object>> predictions();

  /** Returns the models that were trained. */
  abstract List<Fit> fits();

  /** Draws each system's scores by the ratings that people gave. */
  List<Element> distributions() {
    return List.of();
  }

  /** Returns the documents with the summaries that were written of them. */
  List<DocumentRecord> summaries() {
    return List.of();
  }
}
