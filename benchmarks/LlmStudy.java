import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.io.SummaryResult;
import org.dkpro.reward.llm.LanguageModel;
import org.dkpro.reward.llm.internal.ChatClient;
import org.dkpro.reward.metric.Metrics;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Method;
import org.dkpro.reward.rl.internal.Budget;
import org.dkpro.reward.rl.llm.internal.Prompts;
import org.dkpro.reward.statistics.internal.PairedDifference;
import org.dkpro.reward.statistics.internal.ScoreSheet;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;

/**
 * Measures the ROUGE of a language model's first sample, beside the summary that the method llm
 * returns. Both are kept in a file of records, to be read, and a run that was stopped goes on from
 * it.
 */
final class LlmStudy {
  private static final int RECORDS = 30;

  /** A server on a processor writes several answers in little more time than one. */
  private static final int AT_ONCE = 4;

  private static final Duration TIMEOUT = Duration.ofMinutes(10);
  private static final Length LENGTH = new Length.Words(80);
  private static final Metrics ROUGE =
      Metrics.of(List.of("rouge1", "rouge2", "rougeLsum")).withReferencesAveraged(true);
  private static final String FIRST = "first";
  private static final String PICK = "pick";

  private LlmStudy() {}

  public static void main(String[] args) {
    if (args.length != 4) {
      System.err.println("usage: LlmStudy RECORDS URL MODEL OUTPUT");
      System.exit(2);
    }
    LanguageModel model = LanguageModel.of(args[1], args[2]).withTimeout(TIMEOUT);
    Path output = Path.of(args[3]);
    List<DocumentRecord> done =
        new ArrayList<>(Files.exists(output) ? Records.read(output) : List.of());
    List<DocumentRecord> open =
        StudySets.sample(
                StudySets.forReporting(args[0]).stream()
                    .filter(each -> each.query().isEmpty())
                    .toList(),
                RECORDS)
            .stream()
            .filter(record -> done.stream().noneMatch(each -> each.id().equals(record.id())))
            .toList();
    ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
    try (DkproReward dkpro =
        DkproReward.builder()
            .method(Method.LLM)
            .languageModel(model)
            .length(LENGTH)
            .metrics(ROUGE)
            .build()) {

      open.stream()
          .map(
              record ->
                  CompletableFuture.runAsync(
                      () -> keep(summarised(record, model, dkpro), done, output), pool))
          .toList()
          .forEach(CompletableFuture::join);
      print(done, dkpro);
    } finally {
      pool.shutdownNow();
    }
  }

  private static DocumentRecord summarised(
      DocumentRecord record, LanguageModel model, DkproReward dkpro) {
    SegmentedText document = record.segment();
    String first =
        new ChatClient(model)
            .ask(
                new Prompts(document, Budget.of(LENGTH, document), 0).candidate(document.text(), 0))
            .text();
    String pick = dkpro.summarize(record).best().summary().text();
    return record.withSummaries(
        record.references(),
        List.of(
            new SummaryRecord(FIRST, first, Map.of()), new SummaryRecord(PICK, pick, Map.of())));
  }

  private static synchronized void keep(
      DocumentRecord record, List<DocumentRecord> done, Path output) {
    done.add(record);
    Records.write(output, done);
  }

  private static void print(List<DocumentRecord> records, DkproReward dkpro) {
    ScoreSheet sheet = new ScoreSheet();
    for (DocumentRecord record :
        records.stream().sorted(Comparator.comparing(DocumentRecord::id)).toList()) {
      for (SummaryResult result : dkpro.score(record).summaries()) {
        Map<String, Double> scores = new LinkedHashMap<>(result.metrics());
        scores.put(ScoreSheet.PASSED, result.judgement().passes().orElseThrow() ? 1.0 : 0.0);
        scores.put("words / 100", Words.count(result.summary().text()) / 100.0);
        sheet.add(result.system(), record.id(), scores);
      }
    }
    System.out.println("| Measure, times 100 | First sample | Pick | Gain |");
    for (String measure : sheet.measures()) {
      System.out.printf(
          "| %s | %s | %s | %s |%n",
          measure,
          StudySets.percent(sheet.mean(FIRST, measure)),
          StudySets.percent(sheet.mean(PICK, measure)),
          StudySets.percent(
              PairedDifference.of(sheet.column(PICK, measure), sheet.column(FIRST, measure))
                  .difference()));
    }
  }
}
