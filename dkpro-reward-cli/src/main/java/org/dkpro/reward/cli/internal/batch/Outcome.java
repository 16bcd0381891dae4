package org.dkpro.reward.cli.internal.batch;

import java.io.IOException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.DocumentResult;
import org.dkpro.reward.io.html.HtmlReport;

/** What became of one record. */
public sealed interface Outcome {
  void writeTo(HtmlReport report) throws IOException;

  record Done(DocumentRecord input, DocumentResult result) implements Outcome {
    @Override
    public void writeTo(HtmlReport report) throws IOException {
      report.write(result);
    }
  }

  record Failed(String id, String message) implements Outcome {
    @Override
    public void writeTo(HtmlReport report) throws IOException {
      report.writeError(id, message);
    }
  }
}
