package org.dkpro.reward.cli.internal.rate;

import org.dkpro.reward.io.SummaryRecord;

/** A summary, known by who wrote it and what it says, wherever it stands in its record. */
record Candidate(String system, String text) {
  static Candidate of(SummaryRecord summary) {
    return new Candidate(summary.system(), summary.text());
  }
}
