package org.dkpro.reward.cli.internal.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "score",
    description = "Judge summaries against their document, with no reference.",
    customSynopsis = {
      "dkpro-reward score [OPTIONS] DOCUMENT SUMMARY...",
      "       dkpro-reward score [OPTIONS] RECORDS..."
    },
    footer = {
      "",
      "Examples:",
      "  dkpro-reward score article.txt mine.txt yours.txt",
      "  dkpro-reward score report.pdf draft.md --fail-below faithfulness=0.8",
      "  dkpro-reward score --lines test.source test.hypo --reference test.target --metrics rougeL",
      "  dkpro-reward score outputs.jsonl --metrics rouge1,rouge2 -o scores.csv"
    })
public final class ScoreCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description =
          "A document and then its summaries, or records that hold both. Each is a file, a"
              + " folder, or - for standard input.")
  private List<Path> inputs;

  @Option(
      names = "--fail-below",
      paramLabel = "SCORE=X",
      split = ",(?=\\s*[A-Za-z])",
      splitSynopsisLabel = ",",
      converter = Threshold.Converter.class,
      description = "Exit with 1 if a summary's reward, aspect or metric is below X.")
  private List<Threshold> thresholds = new ArrayList<>();

  @Option(
      names = "--best",
      description = "Keep only each document's best summary, and show its text.")
  private boolean best;

  @Mixin private BatchRunner batch;

  @Override
  public Integer call() throws IOException, InterruptedException {
    return batch.run(
        new BatchRunner.Task(
            BatchJob.SCORE,
            inputs,
            InputPlanner::toScore,
            UnaryOperator.identity(),
            thresholds,
            best));
  }
}
