package org.dkpro.reward.cli.internal.study;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.dkpro.reward.experiments.data.internal.Chaganty;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.rl.batch.internal.options.ConsoleProgress;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code data} command. */
@Command(
    name = "data",
    description = "Downloads a public data set, checks it and writes it as records.")
public final class DataCommand implements Callable<Integer> {
  private static final String CREDIT =
      "The ratings are by Chaganty, Mussmann and Liang (2018) and their crowd workers.";

  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "SET",
      description = "chaganty: the crowd ratings that the paper learns from.")
  private String set;

  @Option(
      names = {"-o", "--output", "--data"},
      paramLabel = "DIR",
      description = "The folder to write chaganty.jsonl.gz into (default: data).")
  private Path folder = Path.of("data");

  @Option(
      names = "--source",
      paramLabel = "URL",
      description = "A mirror of the authors' GitHub repository, to download from in its place.")
  private URI source = URI.create(Chaganty.GITHUB);

  @Override
  public Integer call() throws IOException {
    if (!set.equalsIgnoreCase("chaganty")) {
      throw new ParameterException(
          command.commandLine(), "there is no data set '" + set + "'; there is chaganty");
    }
    if (source.getHost() == null
        || !List.of("http", "https").contains(String.valueOf(source.getScheme()))) {
      throw new ParameterException(
          command.commandLine(), "--source takes an http or https address, not " + source);
    }
    Path file = Files.createDirectories(folder).resolve("chaganty.jsonl.gz");
    List<DocumentRecord> records =
        new Chaganty(source).fetch(folder, new ConsoleProgress(command.commandLine().getErr()));
    Records.write(file, records);
    String wrote = "Wrote " + records.size() + " articles to " + file + ". ";
    command.commandLine().getOut().println(wrote + CREDIT);
    return ExitCode.OK;
  }
}
