package org.dkpro.reward.cli.internal.rate;

import org.dkpro.reward.io.SummaryRecord;

/** A summary, known by who wrote it and what it says, wherever it stands in its record. */
record CandidateSummary(String system, String text) {
  static CandidateSummary of(SummaryRecord summary) {
    return new CandidateSummary(summary.system(), summary.text());
  }
}
