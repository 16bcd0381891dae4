package org.dkpro.reward.cli.internal.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.dkpro.reward.rl.batch.internal.BatchJob;
import org.dkpro.reward.rl.batch.internal.options.SummaryOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "summarize",
    aliases = "summarise",
    description = "Write a summary of each document, one sentence a line.",
    footer = {
      "",
      "Examples:",
      "  dkpro-reward summarize article.txt --words 60",
      "  dkpro-reward summarize reports/ --together --sentences 5",
      "  dkpro-reward summarize news.jsonl --metrics rouge1,rouge2,rougeLsum -o summaries.jsonl"
    })
public final class SummarizeCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description =
          "A document (text, Markdown, HTML, PDF, DOCX and others), records (JSON Lines, JSON, CSV, XLSX),"
              + " a folder of these, or - for standard input.")
  private List<Path> inputs;

  @Mixin private SummaryOptions summary;

  @Option(names = "--together", description = "Write one summary of all the documents.")
  private boolean together;

  @Mixin private BatchRunner batch;

  @Override
  public Integer call() throws IOException, InterruptedException {
    return batch.run(
        new BatchRunner.Task(
            BatchJob.SUMMARIZE,
            inputs,
            together ? InputPlanner::toSummarizeTogether : InputPlanner::toSummarize,
            summary::applyTo,
            List.of(),
            false));
  }
}
