package org.dkpro.reward.cli.internal.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dkpro.reward.cli.internal.output.TextOutcomeWriter;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.internal.WholeFile;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * Writes gates as the test cases that build servers display. A record that failed is a case with an
 * error.
 */
final class JUnitReport {
  private JUnitReport() {}

  static void write(Path file, List<GateResult> gates, List<RecordOutcome.Failed> failures) {
    Document xml =
        Jsoup.parse("<?xml version=\"1.0\" encoding=\"UTF-8\"?><testsuites/>", Parser.xmlParser());
    xml.outputSettings().prettyPrint(true);
    Element suite =
        xml.expectFirst("testsuites")
            .appendElement("testsuite")
            .attr("name", "dkpro-reward compare")
            .attr("tests", Integer.toString(gates.size() + failures.size()))
            .attr("failures", Long.toString(gates.stream().filter(gate -> !gate.passed()).count()))
            .attr("errors", Integer.toString(failures.size()));
    for (GateResult gate : gates) {
      Element test = testCase(suite, gate.system(), gate.gate());
      (gate.passed()
              ? test.appendElement("system-out")
              : test.appendElement("failure").attr("message", legal(gate.message())))
          .text(legal(gate.message()));
    }
    failures.forEach(
        failed ->
            testCase(suite, "records", failed.id())
                .appendElement("error")
                .attr("message", legal(failed.message())));
    try {
      WholeFile.write(file, partial -> Files.writeString(partial, xml.outerHtml() + "\n"));
    } catch (IOException e) {
      throw Failures.cannot("write", file, e);
    }
  }

  private static Element testCase(Element suite, String owner, String name) {
    return suite
        .appendElement("testcase")
        .attr("classname", legal(owner))
        .attr("name", legal(name));
  }

  private static String legal(String text) {
    return TextOutcomeWriter.printable(text).replaceAll("[\uFFFE\uFFFF]", "\uFFFD");
  }
}
