package org.dkpro.reward.rl.batch.internal;

import java.io.IOException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.html.HtmlReport;

/** What became of one record. */
public sealed interface RecordOutcome {
  void writeTo(HtmlReport report) throws IOException;

  record Done(DocumentRecord input, DocumentResult result) implements RecordOutcome {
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
