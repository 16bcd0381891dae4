package org.dkpro.reward.cli.internal.compare;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.cli.internal.OverwriteGuard;
import org.dkpro.reward.cli.internal.batch.BatchSetup;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.internal.WholeFile;
import org.dkpro.reward.io.internal.Input;
import org.dkpro.reward.rl.batch.internal.RecordOutcome;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import org.dkpro.reward.statistics.internal.ScoreSheet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "compare",
    preprocessor = JUnitReport.Invalidator.class,
    description =
        "Compare systems on the same documents, with no ratings, and gate a build on the result.",
    customSynopsis = {
      "dkpro-reward compare [OPTIONS] RECORDS...",
      "       dkpro-reward compare [OPTIONS] SCORES.jsonl...",
      "       dkpro-reward compare [OPTIONS] DOCUMENTS/ SUMMARIES/..."
    },
    footer = {
      "",
      "Examples:",
      "  dkpro-reward compare old-prompt.jsonl new-prompt.jsonl",
      "  dkpro-reward compare scores.jsonl --min-pass-rate 90%% --junit gates.xml",
      "  dkpro-reward compare news/ old/ new/ --baseline old --fail-on-regression"
    })
public final class CompareCommand implements Callable<Integer> {
  private static final int MOST_NAMED = 5;

  enum FindingsFormat {
    TEXT,
    JSONL,
    HTML
  }

  @Spec private CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "What score takes, or the JSON Lines that score or summarize wrote.")
  private List<Path> inputs;

  @Mixin private GateOptions gates;

  @Option(
      names = "--pair-by",
      paramLabel = "text|id",
      description = "What makes two summaries those of one document (default: text).")
  private Pairing pairing = Pairing.TEXT;

  @Option(
      names = "--examples",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "How many worst summaries and regressions to list (default: ${DEFAULT-VALUE}).")
  private int examples = 5;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "text, jsonl or html (default: as OUT ends, or else text).")
  private @Nullable FindingsFormat format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "Write to this file, not to standard output.")
  private @Nullable Path output;

  @Mixin private BatchSetup setup;

  @Override
  public Integer call() throws IOException, InterruptedException {
    gates.check(setup.allRead(inputs), output);
    if (output != null) {
      OverwriteGuard.refuse(command.commandLine(), output, setup.allRead(inputs));
    }
    try {
      return compare();
    } catch (RuntimeException | IOException e) {
      gates.reportError(Failures.reason(e));
      throw e;
    }
  }

  private int compare() throws IOException, InterruptedException {
    ScoreCollector.Collected scored =
        ScoreCollector.collect(setup, inputs, format() == FindingsFormat.HTML);
    if (scored.summaries().isEmpty()) {
      throw new RewardException("no summary was scored, so there is nothing to compare");
    }
    List<String> scores =
        scored.summaries().stream()
            .flatMap(each -> each.scores().keySet().stream())
            .distinct()
            .toList();
    Findings found =
        new Findings(scored.summaries(), pairing, gates.gate(scores), gates.baseline());
    List<GateResult> results = gates.apply(found);
    write(found, results, scored.failures());
    gates.report(results, scored.failures());
    found.sheet().systems().forEach(system -> warnOfMissing(system, found));
    found.sheet().systems().forEach(system -> noteRepeats(system, found));
    results.forEach(
        gate ->
            setup.say(
                "%s: %s, %s: %s"
                    .formatted(
                        gate.passed() ? "passed" : "failed",
                        gate.system(),
                        gate.gate(),
                        gate.message())));
    return scored.failures().isEmpty() && results.stream().allMatch(GateResult::passed)
        ? ExitCode.OK
        : ExitCode.SOFTWARE;
  }

  private FindingsFormat format() {
    if (format != null) {
      return format;
    }
    return switch (FilenameUtils.getExtension(String.valueOf(output).toLowerCase(Locale.ROOT))) {
      case "jsonl", "ndjson", "json" -> FindingsFormat.JSONL;
      case "html", "htm" -> FindingsFormat.HTML;
      default -> FindingsFormat.TEXT;
    };
  }

  private void write(Findings found, List<GateResult> results, List<RecordOutcome.Failed> failures)
      throws IOException {
    StringWriter text = new StringWriter();
    switch (format()) {
      case TEXT -> new FindingsText(new PrintWriter(text)).print(found, examples);
      case JSONL -> new FindingsJson(new PrintWriter(text)).print(found, examples, results);
      case HTML -> new FindingsPage(text).print(found, failures);
    }
    if (output == null || output.equals(Input.STANDARD)) {
      command.commandLine().getOut().append(text.getBuffer()).flush();
      return;
    }
    WholeFile.save(output, partial -> Files.writeString(partial, text.getBuffer()));
  }

  private void noteRepeats(String system, Findings found) {
    int documents = found.sheet().values(system, ScoreSheet.REWARD).length;
    if (found.summaries(system) > documents) {
      setup.say(
          String.format(
              Locale.ROOT,
              "note: the %,d summaries of %s are of %,d documents. In means and tests, those of one document count as their mean.",
              found.summaries(system),
              system,
              documents));
    }
  }

  private void warnOfMissing(String system, Findings found) {
    List<String> ids = found.missing(system);
    if (!ids.isEmpty()) {
      boolean unpaired =
          pairing == Pairing.TEXT
              && found.pairs().stream().allMatch(pair -> pair.result().pairs() == 0);
      setup.say(
          String.format(
              Locale.ROOT,
              "warning: %,d of %,d documents are missing for %s (%s%s). %s",
              ids.size(),
              found.sheet().documents().size(),
              system,
              ids.stream().limit(MOST_NAMED).collect(Collectors.joining(", ")),
              ids.size() > MOST_NAMED ? ", ..." : "",
              unpaired
                  ? "If the systems read different texts under the same ids, add --pair-by id."
                  : "Its pairs are compared on the others."));
    }
  }
}
