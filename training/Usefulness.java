import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.metric.internal.Lexicon;
import org.dkpro.reward.metric.internal.Rouge;
import org.dkpro.reward.metric.internal.Tokens;
import org.dkpro.reward.rl.DkproReward;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.text.SegmentedText;

/** Measures how a reward ranks the corpus's summaries and answers, and what its extracts hold. */
final class Usefulness {
  private static final Length EXTRACT = new Length.Words(100);

  private final DkproReward standard;
  private final DkproReward brief;
  private final Map<String, List<Double>> measures = new LinkedHashMap<>();

  private Usefulness(DkproReward standard, DkproReward brief) {
    this.standard = standard;
    this.brief = brief;
  }

  public static void main(String[] args) throws IOException {
    if (args.length != 3) {
      System.err.println("usage: Usefulness CORPUS REWARD calibrate|report");
      System.exit(2);
    }
    try (DkproReward standard = DkproReward.builder().reward(args[1]).build();
        DkproReward brief = standard.toBuilder().length(EXTRACT).build()) {
      Usefulness study = new Usefulness(standard, brief);
      Corpus.read(Path.of(args[0])).stream()
          .filter(entry -> entry.isEnglish() && entry.flags().contains(args[2]))
          .forEach(study::add);
      study.print();
    }
  }

  private void add(Corpus.Entry entry) {
    DocumentRecord record = entry.record();
    List<String> useless = entry.texts("vague|trivia");
    double extract = standard.summarize(record).best().judgement().value();
    for (double good : scores(record, entry.texts("summary")).toArray()) {
      note("A summary beats the vague one and trivia", beats(good, scores(record, useless)));
      note("A summary beats our extract", good > extract);
    }
    addKeySentences(entry);
    for (Corpus.Output output : entry.outputs()) {
      if (!output.query().isEmpty()) {
        DocumentRecord asked = record.withQuery(output.query());
        double right = scores(asked, List.of(output.text())).sum();
        note("An answer beats the vague summary and trivia", beats(right, scores(asked, useless)));
        note("An answer scores above 0", right > 0);
        note(
            "Of an answer's words, our extract for the query has",
            recall(standard.summarize(asked).best().summary().text(), output.text()));
      }
    }
  }

  private void addKeySentences(Corpus.Entry entry) {
    SegmentedText document = entry.record().segment();
    int[] keys = CorpusRecords.keySentences(entry, document, "«");
    if (keys.length > 0) {
      List<String> extract = brief.summarize(entry.record()).best().summary().sentences();
      note(
          "Of the key sentences, our extract of 100 words has",
          (double) Arrays.stream(keys).mapToObj(document::quote).filter(extract::contains).count()
              / keys.length);
    }
  }

  private DoubleStream scores(DocumentRecord record, List<String> texts) {
    List<SummaryRecord> summaries =
        texts.stream().map(text -> new SummaryRecord("", text, Map.of())).toList();
    return texts.isEmpty()
        ? DoubleStream.empty()
        : standard.score(record.withSummaries(List.of(), summaries)).summaries().stream()
            .mapToDouble(result -> result.judgement().value());
  }

  private static double recall(String extract, String answer) {
    List<Tokens> tokens = new Lexicon().tokens(List.of(extract, answer));
    return Rouge.ONE.mean(tokens.get(0), tokens.subList(1, 2)).recall();
  }

  private static boolean beats(double score, DoubleStream others) {
    return others.allMatch(other -> score > other);
  }

  private void note(String measure, boolean holds) {
    note(measure, holds ? 1 : 0);
  }

  private void note(String measure, double share) {
    measures.computeIfAbsent(measure, unused -> new ArrayList<>()).add(share);
  }

  private void print() {
    measures.forEach(
        (measure, values) ->
            System.out.printf(
                Locale.ROOT,
                "%s: %.1f%% of %d%n",
                measure,
                100 * values.stream().mapToDouble(each -> each).average().orElseThrow(),
                values.size()));
  }
}
