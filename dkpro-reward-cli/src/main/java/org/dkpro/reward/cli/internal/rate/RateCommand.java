package org.dkpro.reward.cli.internal.rate;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.cli.internal.OverwriteGuard;
import org.dkpro.reward.cli.internal.web.ListenOptions;
import org.dkpro.reward.cli.internal.web.Route;
import org.dkpro.reward.cli.internal.web.WebServer;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.internal.Folders;
import org.dkpro.reward.io.internal.Readers;
import org.dkpro.reward.io.internal.RecordReaders;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import org.dkpro.reward.rl.batch.internal.options.InputOptions;
import org.dkpro.reward.text.internal.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code rate} command. */
@Command(
    name = "rate",
    customSynopsis = {
      "dkpro-reward rate INPUT... -o RATINGS.jsonl [OPTIONS]",
      "       dkpro-reward rate --report RATINGS.jsonl..."
    },
    description = {
      "Has people rate summaries blind, on a local web page.",
      "The output is a file of rated records for train and experiment. Run it again to go on."
    })
public final class RateCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "Documents and their summaries; with --report, the ratings.")
  private List<Path> inputs;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The .jsonl file that every vote is saved to.")
  private @Nullable Path output;

  @Option(
      names = "--summaries",
      paramLabel = "FILE",
      description =
          "Add what summarize --format jsonl wrote, as a system with the file's name. May be"
              + " repeated.")
  private List<Path> summaries = new ArrayList<>();

  @Option(names = "--pairs", description = "Ask which of two is better, not for a 3-point rating.")
  private boolean pairs;

  @Option(
      names = "--facts",
      description =
          "Ask of each sentence whether it is true, beside its sources. train fits the gate to these labels.")
  private boolean facts;

  @Option(
      names = "--reward",
      paramLabel = "NAME|FILE",
      defaultValue = Rewards.DEFAULT,
      description = "With --facts, what finds the sources (default: ${DEFAULT-VALUE}).")
  private String reward;

  @Option(
      names = "--criteria",
      paramLabel = "NAME",
      split = ",",
      defaultValue = RatedDocument.OVERALL,
      description =
          "What to ask about, such as informativeness,conciseness,grammar,faithfulness (default:"
              + " ${DEFAULT-VALUE}).")
  private List<String> criteria;

  @Option(
      names = "--articles",
      paramLabel = "N",
      converter = FlagParser.Positive.class,
      description = "Rate a random sample of N documents (default: all).")
  private int articles = Integer.MAX_VALUE;

  @Option(names = "--seed", paramLabel = "N", description = "Fixes the sample and the order.")
  private long seed;

  @Option(
      names = "--report",
      description =
          "Print each system's mean, Best%% and Pref%%, paired tests and raters' agreement.")
  private boolean report;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "The report as text or jsonl (default: text).")
  private RatingReportFormat format = RatingReportFormat.TEXT;

  @Mixin private ListenOptions listen;
  @Mixin private InputOptions input;

  @Override
  public Integer call() throws IOException {
    if (report) {
      report();
    } else {
      collect();
    }
    return ExitCode.OK;
  }

  private void report() {
    if (output != null) {
      throw wrongCall("--report reads the files that it is given, and takes no -o");
    }
    List<RatingStatistics> findings =
        RatingStatistics.of(RatingsFile.read(inputs, new SystemVersions()).values());
    if (findings.isEmpty()) {
      throw new RewardException("there are no votes yet");
    }
    format.print(findings, command.commandLine().getOut());
  }

  private void collect() throws IOException {
    Path file = checkedOutput();
    RatingMode mode = checkedMode();
    List<String> asked = checkedCriteria();
    List<DocumentRecord> records = readRecords();
    SystemVersions versions = new SystemVersions();
    long texts = records.stream().map(DocumentKey::of).distinct().count();
    try (RatingsFile ratings = RatingsFile.open(file, mode, versions)) {
      RatingStudy study =
          RatingStudy.draw(versions.ofRecords(records), articles, asked, mode, seed);
      say(
          "Documents to rate: %s of %s. Questions for each rater: %s. Votes are saved to %s"
              .formatted(study.documents().size(), texts, study.itemsFor("").size(), file));
      RatingPage page = new RatingPage(study, ratings);
      if (facts) {
        try (DkproReward judge = DkproReward.builder().reward(reward).build()) {
          serve(page.routes(new SourceFinder(judge)));
        }
      } else {
        serve(page.routes());
      }
    }
  }

  private void serve(List<Route> routes) throws IOException {
    try (WebServer server = listen.listen(routes)) {
      server.serveUntilStopped();
    }
  }

  private RatingMode checkedMode() {
    if (facts && (pairs || !criteria.equals(List.of(RatedDocument.OVERALL)))) {
      throw wrongCall("--facts asks one thing of one sentence, and takes no --pairs or --criteria");
    }
    return facts ? RatingMode.FACTS : pairs ? RatingMode.PAIRS : RatingMode.SCALE;
  }

  private List<DocumentRecord> readRecords() {
    List<DocumentRecord> records =
        RecordReaders.all(new Readers(input.readOptions()).records(Folders.list(inputs)));
    List<SystemOutputs> systems = summaries.stream().map(SystemOutputs::new).toList();
    if (systems.stream().map(SystemOutputs::system).distinct().count() < systems.size()) {
      throw wrongCall("each file of --summaries needs a name of its own, which names its system");
    }
    for (SystemOutputs system : systems) {
      records = system.addTo(records, warning -> say("warning: " + warning));
    }
    return records;
  }

  private Path checkedOutput() {
    Path file = output;
    if (file == null || !file.toString().endsWith(".jsonl")) {
      throw wrongCall("name a .jsonl file to save the ratings to, as in -o ratings.jsonl");
    }
    OverwriteGuard.refuse(
        command.commandLine(), file, Stream.concat(inputs.stream(), summaries.stream()).toList());
    return file;
  }

  private List<String> checkedCriteria() {
    List<String> names = criteria.stream().map(Words::oneLine).map(Words::fold).distinct().toList();
    if (names.isEmpty() || names.contains("")) {
      throw wrongCall("--criteria takes names with commas between them");
    }
    return names;
  }

  private void say(String line) {
    PrintWriter err = command.commandLine().getErr();
    err.println(line);
    err.flush();
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
