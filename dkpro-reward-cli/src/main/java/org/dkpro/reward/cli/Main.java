package org.dkpro.reward.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Objects;
import org.dkpro.reward.cli.internal.batch.ScoreCommand;
import org.dkpro.reward.cli.internal.batch.SummarizeCommand;
import org.dkpro.reward.cli.internal.compare.CompareCommand;
import org.dkpro.reward.cli.internal.output.NamedOutputStream;
import org.dkpro.reward.cli.internal.rate.RateCommand;
import org.dkpro.reward.cli.internal.serve.ServeCommand;
import org.dkpro.reward.cli.internal.study.DataCommand;
import org.dkpro.reward.cli.internal.study.ExperimentCommand;
import org.dkpro.reward.cli.internal.study.RobustnessCommand;
import org.dkpro.reward.cli.internal.study.TrainCommand;
import org.dkpro.reward.cli.internal.study.TrainExtAbsCommand;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.llm.internal.NoLanguageModelException;
import org.dkpro.reward.rl.batch.internal.options.FlagParser;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * The {@code dkpro-reward} command. It exits with 0 on success, 1 if a record or the job failed,
 * and 2 for a wrong call, which a subcommand reports by a {@link ParameterException}.
 */
@Command(
    name = "dkpro-reward",
    description = "Judges a summary with no reference, and uses that judge to write summaries.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    subcommands = {
      SummarizeCommand.class,
      ScoreCommand.class,
      CompareCommand.class,
      TrainCommand.class,
      RobustnessCommand.class,
      TrainExtAbsCommand.class,
      RateCommand.class,
      ServeCommand.class,
      ExperimentCommand.class,
      DataCommand.class,
      CommandLine.HelpCommand.class
    })
public final class Main {
  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of a failure.")
  private boolean debug;

  private Main() {}

  /** Runs a command, and ends the process with its exit status. */
  public static void main(String[] args) {
    if (List.of(args).contains("--debug")) {
      System.setProperty("org.slf4j.simpleLogger.log.org.dkpro.reward", "debug");
    }
    System.setErr(
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8));
    PrintWriter out =
        new PrintWriter(
            new NamedOutputStream(new FileOutputStream(FileDescriptor.out), "standard output"),
            true,
            StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    // What libraries print must not get among the results.
    System.setOut(System.err);
    System.exit(run(out, err, args));
  }

  /** Runs a command, and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    Main main = new Main();
    CommandLine command =
        FlagParser.of(main)
            .setOut(out)
            .setErr(err)
            .setParameterExceptionHandler((e, unused) -> wrongCall(e, err))
            .setExecutionExceptionHandler((e, line, parsed) -> main.failed(e, err));
    try {
      if (args.length == 0) {
        command.usage(err);
        return ExitCode.USAGE;
      }
      int status = command.execute(args);
      if (status == ExitCode.OK) {
        out.flush();
      }
      return status;
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      return main.failed(e, err);
    } finally {
      err.flush();
    }
  }

  private static int wrongCall(ParameterException e, PrintWriter err) {
    err.println("error: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private int failed(Throwable e, PrintWriter err) {
    if (e instanceof NamedOutputStream.BrokenPipeException) {
      return ExitCode.SOFTWARE;
    }
    String file = e instanceof FileSystemException system ? system.getFile() + ": " : "";
    err.println("error: " + file + Failures.reason(e));
    if (debug) {
      e.printStackTrace(err);
    }
    return e instanceof NoLanguageModelException ? ExitCode.USAGE : ExitCode.SOFTWARE;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"dkpro-reward " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
