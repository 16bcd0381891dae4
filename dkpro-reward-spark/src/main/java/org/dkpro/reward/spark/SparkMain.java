package org.dkpro.reward.spark;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.sql.SparkSession;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Failures;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import scala.jdk.javaapi.OptionConverters;

/**
 * The class that {@code spark-submit} runs. It exits with 0 on success, 1 if a record or the job
 * failed, and 2 for a wrong call.
 */
public final class SparkMain {
  private SparkMain() {}

  /** Runs the job, and stops Spark. */
  public static void main(String[] args) {
    int status = run(new PrintWriter(System.err, true, StandardCharsets.UTF_8), args);
    OptionConverters.toJava(SparkSession.getDefaultSession()).ifPresent(SparkSession::stop);
    if (status != ExitCode.OK) {
      System.exit(status);
    }
  }

  /** Runs the job in the JVM's Spark session, which it starts if there is none. */
  static int run(PrintWriter err, String... args) {
    SparkOptions flags = new SparkOptions();
    CommandLine command = flags.parser();
    try {
      command.parseArgs(args);
      if (flags.help) {
        command.usage(command.getOut());
        return ExitCode.OK;
      }
      flags.check();
      SparkSession spark = SparkSession.builder().appName("DKPro Reward").getOrCreate();
      var lines = SparkInput.read(spark, flags).flatMap(new ExecutorFunction(List.of(args)));
      long failed = SparkOutput.write(spark, lines, flags);
      if (failed > 0) {
        err.println("error: " + failed + " failed: see the rows with an error in " + flags.output);
      }
      return failed == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    } catch (ParameterException e) {
      err.println("error: " + e.getMessage());
      err.println("See --help.");
      return ExitCode.USAGE;
    } catch (Exception e) {
      Throwable ours = ExceptionUtils.throwableOfType(e, RewardException.class);
      err.println("error: " + (ours == null ? e.getMessage() : Failures.reason(ours)));
      return ExitCode.SOFTWARE;
    }
  }
}
