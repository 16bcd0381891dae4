package org.dkpro.reward.cli.internal.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.dkpro.reward.cli.internal.output.TextOutcomeWriter;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.internal.WholeFile;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Writes gates as the test cases that build servers display. A record that failed is a case with an
 * error.
 */
final class JUnitReport {
  private static final String SUITE = "dkpro-reward compare";
  private static final String FLAG = "--junit";
  private static final int HEAD_BYTES = 200;

  private JUnitReport() {}

  /**
   * Turns the last run's report into a failed one before the flags are read, so that no wrong call
   * and no crash can leave it green. Any other file is left alone.
   */
  static final class Invalidator implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // picocli's interface has a Stack.
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec arg, Map<String, Object> info) {
      boolean help = args.contains("--help") || args.contains("-h");
      for (int i = 0; !help && i < args.size(); i++) {
        // The first argument is on top.
        if (args.get(i).startsWith(FLAG + "=")) {
          invalidate(Path.of(args.get(i).substring(FLAG.length() + 1)));
        } else if (args.get(i).equals(FLAG) && i > 0) {
          invalidate(Path.of(args.get(i - 1)));
        }
      }
      return false;
    }

    private static void invalidate(Path file) {
      if (!Files.isRegularFile(file)) {
        return;
      }
      String head;
      try (InputStream in = Files.newInputStream(file)) {
        head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
      } catch (IOException e) {
        throw Failures.cannot("read", file, e);
      }
      if (head.startsWith("<?xml") && head.contains(SUITE)) {
        writeError(file, "the comparison did not finish");
      }
    }
  }

  static void writeError(Path file, String reason) {
    write(file, List.of(), List.of(new RecordOutcome.Failed("all", reason)));
  }

  static void write(Path file, List<GateResult> gates, List<RecordOutcome.Failed> failures) {
    Document xml =
        Jsoup.parse("<?xml version=\"1.0\" encoding=\"UTF-8\"?><testsuites/>", Parser.xmlParser());
    xml.outputSettings().prettyPrint(true);
    Element suite =
        xml.expectFirst("testsuites")
            .appendElement("testsuite")
            .attr("name", SUITE)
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
    WholeFile.save(file, partial -> Files.writeString(partial, xml.outerHtml() + "\n"));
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
