package org.dkpro.reward.rl.batch.internal;

import java.io.IOException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.html.HtmlReport;

/** What became of one record. */
public sealed interface RecordOutcome {
  void writeTo(HtmlReport report) throws IOException;

  /**
   * A record with its result.
   *
   * @param chosen whether its one summary was picked from those given, so that output must show it
   */
  record Done(DocumentRecord input, DocumentResult result, Fingerprint fingerprint, boolean chosen)
      implements RecordOutcome {
    @Override
    public void writeTo(HtmlReport report) throws IOException {
      report.write(result);
    }
  }

  record Failed(String id, String message) implements RecordOutcome {
    @Override
    public void writeTo(HtmlReport report) throws IOException {
      report.writeError(id, message);
    }
  }
}
