import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dkpro.reward.io.DocumentRecord;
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
 * returns.
 */
final class LlmStudy {
  private static final int RECORDS = 30;
  private static final Length LENGTH = new Length.Words(80);
  private static final Metrics ROUGE =
      Metrics.of(List.of("rouge1", "rouge2", "rougeLsum")).withReferencesAveraged(true);

  private LlmStudy() {}

  public static void main(String[] args) {
    if (args.length != 3) {
      System.err.println("usage: LlmStudy RECORDS URL MODEL");
      System.exit(2);
    }
    LanguageModel model = LanguageModel.of(args[1], args[2]);
    ScoreSheet sheet = new ScoreSheet();
    try (DkproReward dkpro =
        DkproReward.builder()
            .method(Method.LLM)
            .languageModel(model)
            .length(LENGTH)
            .metrics(ROUGE)
            .build()) {
      for (DocumentRecord record :
          StudySets.sample(
              StudySets.forReporting(args[0]).stream()
                  .filter(each -> each.query().isEmpty())
                  .toList(),
              RECORDS)) {
        SegmentedText document = record.segment();
        String sample =
            new ChatClient(model)
                .ask(
                    new Prompts(document, Budget.of(LENGTH, document), 0)
                        .candidate(document.text(), 0))
                .text();
        SummaryResult picked = dkpro.summarize(record).summaries().get(0);
        add(
            sheet,
            "first",
            record,
            dkpro
                .score(
                    record.withSummaries(
                        record.references(), List.of(new SummaryRecord("", sample, Map.of()))))
                .best());
        add(sheet, "pick", record, picked);
        System.err.printf(
            "first: %s%npick:  %s %s%n",
            Words.oneLine(sample),
            Words.oneLine(picked.summary().text()),
            picked.judgement().warnings());
      }
    }
    System.out.println("| Measure, times 100 | First sample | Pick | Gain |");
    for (String measure : sheet.measures()) {
      System.out.printf(
          "| %s | %s | %s | %s |%n",
          measure,
          StudySets.percent(sheet.mean("first", measure)),
          StudySets.percent(sheet.mean("pick", measure)),
          StudySets.percent(
              PairedDifference.of(sheet.column("pick", measure), sheet.column("first", measure))
                  .difference()));
    }
  }

  private static void add(
      ScoreSheet sheet, String system, DocumentRecord record, SummaryResult result) {
    Map<String, Double> scores = new LinkedHashMap<>(result.metrics());
    scores.put(ScoreSheet.PASSED, result.judgement().passes().orElseThrow() ? 1.0 : 0.0);
    scores.put("words / 100", Words.count(result.summary().text()) / 100.0);
    scores.put(
        "is an extract",
        result.judgement().warnings().stream()
                .anyMatch(warning -> warning.endsWith("is an extract."))
            ? 1.0
            : 0.0);
    sheet.add(system, record.id(), scores);
  }
}
