import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.SentenceKind;
import org.dkpro.reward.text.Span;

/**
 * Writes the English entries of the corpus as records for {@code train --corpus}: one for each
 * document, and one for each question.
 */
final class CorpusRecords {
  private static final Pattern KEY = Pattern.compile("«(.*?)»|‹(.*?)›");

  private CorpusRecords() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      System.err.println("usage: CorpusRecords CORPUS OUTPUT");
      System.exit(2);
    }
    List<DocumentRecord> records =
        Corpus.read(Path.of(args[0])).stream()
            .filter(Corpus.Entry::isEnglish)
            .flatMap(CorpusRecords::of)
            .toList();
    Records.write(Path.of(args[1]), records);
    System.out.println(records.size() + " records");
  }

  /** The document's references are its summaries, its « » sentences, and all its key sentences. */
  static Stream<DocumentRecord> of(Corpus.Entry entry) {
    boolean learned = Collections.disjoint(entry.flags(), List.of("calibrate", "report"));
    DocumentRecord record = entry.record().withFlags(learned ? Set.of("tune") : entry.flags());
    Map<String, List<String>> references = new LinkedHashMap<>(Map.of("", new ArrayList<>()));
    List<SummaryRecord> useless = new ArrayList<>();
    for (Corpus.Output output : entry.outputs()) {
      if (output.part().matches("summary|answer")) {
        references.computeIfAbsent(output.query(), unused -> new ArrayList<>()).add(output.text());
      } else {
        useless.add(new SummaryRecord(output.part(), output.text(), Map.of("useful", 0.0)));
      }
    }
    SegmentedText document = record.segment();
    Stream.of(keySentences(entry, document, "«"), keySentences(entry, document, "«‹"))
        .filter(keys -> keys.length > 0)
        .forEach(keys -> references.get("").add(document.extract(keys).text()));
    return references.entrySet().stream()
        .map(each -> record.withQuery(each.getKey()).withSummaries(each.getValue(), useless));
  }

  /** Returns the sentences that are marked with one of these opening marks. */
  static int[] keySentences(Corpus.Entry entry, SegmentedText document, String marks) {
    List<Span> spans = new ArrayList<>();
    int from = 0;
    for (var key : KEY.matcher(entry.marked()).results().toList()) {
      String words = key.group().substring(1, key.group().length() - 1);
      int begin = document.text().indexOf(words, from);
      if (begin < 0) {
        throw new IllegalArgumentException(entry.id() + ": the marks are nested in " + key.group());
      }
      from = begin + words.length();
      if (marks.indexOf(key.group().charAt(0)) >= 0) {
        spans.add(new Span(begin, from));
      }
    }
    List<Integer> touched = document.sentencesAt(spans);
    return IntStream.range(0, document.size())
        .filter(i -> touched.contains(i) && document.kind(i) != SentenceKind.HEADING)
        .toArray();
  }
}
