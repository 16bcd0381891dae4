import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.internal.record.Grouping;
import org.dkpro.reward.statistics.internal.Sampling;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Span;

/** Reads the workplace corpus, whose format is in its README, as sentences with labels. */
final class Corpus {
  private static final Pattern ENTRY = Pattern.compile("(?m)^=== ");
  private static final Pattern PART =
      Pattern.compile("(?m)^--- (?=document$|summary$|answer \\||vague$|trivia$)");
  static final Pattern MARK = Pattern.compile("\\[\\[(.*?)([=~])>(.*?)]](?!])|⟦(.*?)⟧");

  /** An edit, with the place of its true side in the true text. */
  private record Edit(Span place, String falseSide, boolean contradicts) {}

  /**
   * One document.
   *
   * @param flags the words of its header after the genre, such as its language
   * @param marked the document with the marks on its key sentences
   * @param outputs its summaries and answers, as they are marked up
   */
  record Entry(
      String file,
      String id,
      Set<String> flags,
      String marked,
      DocumentRecord record,
      List<Output> outputs) {
    boolean isEnglish() {
      return record.language().equals("en");
    }

    /** Whether its claims are labelled. Where they are not, a heading would pass for one. */
    boolean teachesChecker() {
      return outputs.stream().anyMatch(output -> MARK.matcher(output.marked).find());
    }

    /** Returns the true text of each part whose name matches a regular expression. */
    List<String> texts(String parts) {
      return outputs.stream().filter(each -> each.part.matches(parts)).map(Output::text).toList();
    }

    /** Returns its sentences in groups: a true one, and then its false twin if it has one. */
    List<List<LabelledSentence>> sentences() {
      return outputs.stream().flatMap(output -> sentences(output).stream()).toList();
    }

    List<List<LabelledSentence>> sentences(Output output) {
      return read(id, record.withQuery(output.query).segment(), output.marked);
    }
  }

  /**
   * A summary, or the answer to a question.
   *
   * @param part the word that heads it, such as "summary" or "trivia"
   */
  record Output(String part, String query, String marked) {
    /** Returns the text with the true side of each edit. */
    String text() {
      return MARK.matcher(marked)
          .replaceAll(mark -> Matcher.quoteReplacement(mark.group(mark.group(4) == null ? 1 : 4)));
    }
  }

  private Corpus() {}

  static List<Entry> read(Path folder) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".txt")).sorted().toList()) {
        ENTRY
            .splitAsStream(Files.readString(file))
            .filter(text -> !text.isBlank())
            .forEach(text -> entries.add(entry(file.getFileName().toString(), text)));
      }
    }
    return entries;
  }

  /** Returns a seeded sample of at most so many entries. A larger one holds a smaller. */
  static List<Entry> sample(Path folder, Predicate<Entry> wanted, int most) throws IOException {
    return Sampling.of(read(folder).stream().filter(wanted).toList(), most, 1);
  }

  private static Entry entry(String file, String text) {
    List<String> parts = PART.splitAsStream(text).toList();
    List<String> header = Arrays.stream(parts.get(0).split("\\|", -1)).map(String::strip).toList();
    String id = header.get(0);
    if (header.size() < 2 || parts.size() < 3 || !parts.get(1).startsWith("document")) {
      throw new IllegalArgumentException(
          file + ", " + id + ": an entry has a genre, a document, and a summary or answer");
    }
    Set<String> flags = Set.copyOf(header.subList(2, header.size()));
    List<DocumentRecord> passages =
        Pattern.compile("(?m)^~~~$")
            .splitAsStream(body(parts.get(1)).replaceAll("[«»‹›]", ""))
            .map(passage -> DocumentRecord.of(id, passage.strip(), List.of(), List.of()))
            .toList();
    List<Output> outputs =
        parts.stream()
            .skip(2)
            .map(
                part ->
                    new Output(
                        part.split("\\s", 2)[0],
                        part.startsWith("answer")
                            ? part.substring(part.indexOf('|') + 1, part.indexOf('\n'))
                            : "",
                        body(part)))
            .toList();
    DocumentRecord record =
        passages.size() == 1 ? passages.get(0) : Grouping.together(id, passages);
    String language = flags.stream().filter(flag -> flag.length() == 2).findFirst().orElse("en");
    return new Entry(file, id, flags, body(parts.get(1)), record.withLanguage(language), outputs);
  }

  private static String body(String part) {
    return part.substring(part.indexOf('\n') + 1).strip();
  }

  private static List<List<LabelledSentence>> read(
      String id, SegmentedText document, String marked) {
    StringBuilder text = new StringBuilder();
    List<Edit> edits = new ArrayList<>();
    List<Span> idle = new ArrayList<>();
    int done = 0;
    for (MatchResult mark : MARK.matcher(marked).results().toList()) {
      int begin = text.append(marked, done, mark.start()).length();
      Span place = new Span(begin, text.append(mark.group(mark.group(4) == null ? 1 : 4)).length());
      if (mark.group(4) == null) {
        edits.add(new Edit(place, mark.group(3), mark.group(2).equals("=")));
      } else {
        idle.add(place);
      }
      done = mark.end();
    }
    SegmentedText summary = document.summary(text.append(marked, done, marked.length()).toString());
    List<List<LabelledSentence>> groups = new ArrayList<>();
    List<Integer> idleSentences = summary.sentencesAt(idle);
    for (int i = 0; i < summary.size(); i++) {
      Span span = summary.spans().get(i);
      int limit = i + 1 < summary.size() ? summary.spans().get(i + 1).begin() : Integer.MAX_VALUE;
      List<Edit> own =
          edits.stream()
              .filter(edit -> edit.place.begin() >= span.begin() && edit.place.begin() < limit)
              .toList();
      LabelledSentence.Label label =
          idleSentences.contains(i)
              ? LabelledSentence.Label.NO_CLAIM
              : LabelledSentence.Label.SUPPORTED;
      List<LabelledSentence> group =
          new ArrayList<>(
              List.of(new LabelledSentence(id, document, summary, i, label, List.of())));
      if (!own.isEmpty()) {
        group.add(edited(id, document, summary.text(), own));
      }
      groups.add(group);
    }
    return groups;
  }

  /** The false sentence is the one in which the last edit ends. */
  private static LabelledSentence edited(
      String id, SegmentedText document, String right, List<Edit> edits) {
    StringBuilder text = new StringBuilder();
    List<Span> spans = new ArrayList<>();
    int done = 0;
    for (Edit edit : edits) {
      int begin = text.append(right, done, edit.place.begin()).length();
      spans.add(new Span(begin, text.append(edit.falseSide).length()));
      done = edit.place.end();
    }
    int end = text.length();
    SegmentedText summary = document.summary(text.append(right, done, right.length()).toString());
    int sentence = summary.size() - 1;
    while (sentence > 0
        && summary.spans().get(sentence).begin()
            > Math.max(end - 1, spans.get(spans.size() - 1).begin())) {
      sentence--;
    }
    return new LabelledSentence(
        id,
        document,
        summary,
        sentence,
        edits.stream().anyMatch(Edit::contradicts)
            ? LabelledSentence.Label.CONTRADICTED
            : LabelledSentence.Label.NOT_FOUND,
        spans);
  }
}
