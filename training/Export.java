import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.claim.internal.CheckedDocument;
import org.dkpro.reward.claim.internal.entailment.CheckerSettings;
import org.dkpro.reward.claim.internal.entailment.Inquiry;
import org.dkpro.reward.claim.internal.reading.Alignment;
import org.dkpro.reward.claim.internal.reading.ClaimReader;
import org.dkpro.reward.claim.internal.reading.SummaryClaim;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.encoder.Entailment;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.io.internal.Json;
import org.dkpro.reward.statistics.internal.Sampling;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.language.Language;

/** Writes a seeded sample of claims with their passages, as scoring makes them, for train.py. */
final class Export {
  private static final String USAGE =
      """
      usage: Export CORPUS OUTPUT SAMPLE...
      A sample is FILES:KIND:COUNT. FILES is a regular expression for names in the corpus, or a .jsonl.gz file,
      which #GENRES, a regular expression, may follow.
      KIND is twins, misprints, true, false or no-claim.""";

  private final Encoders encoders;
  private final Map<String, CheckedDocument> documents = new HashMap<>();

  private final Map<String, List<List<LabelledSentence>>> sets = new HashMap<>();

  Export(Encoders encoders) {
    this.encoders = encoders;
  }

  public static void main(String[] args) throws IOException {
    if (args.length < 3) {
      System.err.println(USAGE);
      System.exit(2);
    }
    List<Corpus.Entry> corpus = Corpus.read(Path.of(args[0]));
    List<String> lines = new ArrayList<>();
    try (Encoders encoders = Encoders.open()) {
      Export export = new Export(encoders);
      for (String sample : List.of(args).subList(2, args.length)) {
        for (List<LabelledSentence> group : export.draw(sample, corpus)) {
          int number = lines.size();
          group.forEach(
              sentence ->
                  export
                      .question(sentence)
                      .ifPresent(
                          pair ->
                              lines.add(
                                  example(sentence, pair)
                                      .put("group", Integer.toString(number))
                                      .toString())));
        }
      }
    }
    Files.write(Path.of(args[1]), lines);
    System.out.println(lines.size() + " examples");
  }

  /** Reads what is set aside neither for calibration nor for reporting. */
  private static List<List<LabelledSentence>> read(String files, List<Corpus.Entry> corpus)
      throws IOException {
    String[] set = files.split("#", 2);
    return set[0].endsWith(".jsonl.gz")
        ? SpanSets.forTuning(Path.of(set[0]), set.length == 2 ? set[1] : ".*").stream()
            .map(List::of)
            .toList()
        : corpus.stream()
            .filter(entry -> entry.file().matches("(?:" + files + ").*"))
            .filter(entry -> Collections.disjoint(entry.flags(), List.of("calibrate", "report")))
            .filter(Corpus.Entry::teachesChecker)
            .flatMap(entry -> entry.sentences().stream())
            .toList();
  }

  List<List<LabelledSentence>> draw(String sample, List<Corpus.Entry> corpus) throws IOException {
    String[] parts = sample.split(":(?=[^:]*(?::[^:]*)?$)", -1);
    if (parts.length != 3) {
      throw new IllegalArgumentException(USAGE);
    }
    if (!sets.containsKey(parts[0])) {
      sets.put(parts[0], read(parts[0], corpus));
    }
    List<List<LabelledSentence>> groups = sets.get(parts[0]);
    if (parts[1].equals("misprints")) {
      groups = groups.stream().flatMap(group -> Misprints.twins(group.get(0)).stream()).toList();
    }
    Predicate<List<LabelledSentence>> wanted =
        switch (parts[1]) {
          case "twins", "misprints" -> group -> group.size() == 2;
          case "true" ->
              group ->
                  group.size() == 1 && group.get(0).label() == LabelledSentence.Label.SUPPORTED;
          case "false" -> group -> !group.get(0).isTrue();
          case "no-claim" -> group -> group.get(0).label() == LabelledSentence.Label.NO_CLAIM;
          default -> throw new IllegalArgumentException(USAGE);
        };
    return Sampling.of(groups.stream().filter(wanted).toList(), Integer.parseInt(parts[2]), 1);
  }

  /** Returns what a model reads for a sentence, or nothing where none is asked. */
  Optional<Entailment.Pair> question(LabelledSentence sentence) {
    ClaimReader reader = new ClaimReader(sentence.document());
    Language language = reader.language(sentence.summary());
    return reader
        .claims(sentence.summary().withLanguage(language))
        .get(sentence.index())
        .filter(claim -> reader.copies().sourceOf(claim.text()) < 0)
        .map(claim -> question(sentence, claim, language));
  }

  private Entailment.Pair question(
      LabelledSentence sentence, SummaryClaim claim, Language language) {
    boolean english =
        language == Language.ENGLISH && sentence.document().language() == Language.ENGLISH;
    SentenceAnalyzer analyzer =
        SentenceAnalyzer.of(
            encoders.get(
                english ? EncoderSpec.MINILM_EIGHT_BITS : EncoderSpec.MULTILINGUAL_MINILM));
    CheckedDocument document =
        documents.computeIfAbsent(
            sentence.id() + " " + english,
            unused -> CheckedDocument.of(analyzer.index(sentence.document())));
    return new Inquiry(
            analyzer.sentences(List.of(claim.text()), language, List.of()).get(0),
            document,
            CheckerSettings.PLAIN)
        .question();
  }

  private static ObjectNode example(LabelledSentence sentence, Entailment.Pair pair) {
    ObjectNode row =
        Json.MAPPER
            .createObjectNode()
            .put("id", sentence.id())
            .put("label", Labels.of(sentence.label()))
            .put("claim", pair.hypothesis())
            .put("passage", pair.premise());
    ArrayNode wrong = row.putArray("wrong");
    String[] words = pair.hypothesis().split(" ", -1);
    for (int i = 0, at = 0; i < words.length && !sentence.isTrue(); at += words[i++].length() + 1) {
      Span word = new Span(at, at + words[i].length());
      if (Alignment.locate(
              word,
              pair.hypothesis(),
              sentence.summary().text(),
              sentence.summary().spans().get(sentence.index()))
          .filter(sentence::isWrong)
          .isPresent()) {
        wrong.add(i);
      }
    }
    return row;
  }
}
