package org.dkpro.reward.io.internal.recordfile;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.io.BadRecordException;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.ReadOptions;
import org.dkpro.reward.io.RecordReader;
import org.dkpro.reward.io.internal.Characters;
import org.dkpro.reward.io.internal.Input;
import org.dkpro.reward.io.internal.Limits;
import org.dkpro.reward.io.internal.RecordReaders;
import org.dkpro.reward.io.internal.record.Grouping;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.internal.Words;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.Elements;

/**
 * Reads the data of NIST's Document Understanding Conferences as it unpacks, one record for each
 * topic. Its documents are the SGML files in a folder such as {@code d061j} or {@code d30001t}. Its
 * references are the model summaries of 100 words: {@code d061jb/100} in 2001 and 2002, and {@code
 * D30001.M.100.T.A} in 2004.
 */
public final class DucReader {
  private static final Pattern DOCUMENT =
      Pattern.compile("(?:.*/)?(d\\d{2,5})[a-z]/(?:docs/)?[a-z]{2,4}[\\d.-]{5,}\\d(?:\\.s)?");
  private static final Pattern MODEL =
      Pattern.compile("(?:.*/)?(d\\d{2,5})(?:[a-z]{1,2}/100|\\.m\\.100\\.[a-z]\\.[a-z])");

  /** A paragraph is marked by an indented line, or in the San Jose Mercury News by a semicolon. */
  private static final Pattern PARAGRAPH = Pattern.compile("\\R\\h{2,}+|(?<=[.?!\"]);\\s");

  private final ReadOptions options;
  private final Map<String, List<Path>> models;

  private DucReader(ReadOptions options, Map<String, List<Path>> models) {
    this.options = options;
    this.models = models;
  }

  /** Opens the files of a folder as DUC topics, if any of them is named as a DUC document is. */
  public static Optional<RecordReader> open(List<Input> files, ReadOptions options) {
    Map<String, List<Path>> documents = byTopic(files, DOCUMENT);
    if (documents.isEmpty()) {
      return Optional.empty();
    }
    DucReader duc = new DucReader(options, byTopic(files, MODEL));
    return Optional.of(
        RecordReaders.chain(
            List.copyOf(documents.entrySet()),
            topic -> RecordReaders.single(() -> duc.read(topic.getKey(), topic.getValue()))));
  }

  private static Map<String, List<Path>> byTopic(List<Input> files, Pattern kind) {
    Map<String, List<Path>> topics = new TreeMap<>();
    for (Input file : files) {
      String path = file.path().toAbsolutePath().toString().replace('\\', '/');
      Matcher name = kind.matcher(path.toLowerCase(Locale.ROOT));
      if (name.matches()) {
        topics.computeIfAbsent(name.group(1), unused -> new ArrayList<>()).add(file.path());
      }
    }
    return topics;
  }

  private DocumentRecord read(String topic, List<Path> files) {
    // DUC 2002 has each document twice, the second time as NAME.S with its sentences marked.
    Map<String, DocumentRecord> documents = new TreeMap<>();
    for (Path file : files.stream().sorted(Comparator.comparing(Path::getFileName)).toList()) {
      documents.computeIfAbsent(
          String.valueOf(file.getFileName()).replaceFirst("(?i)\\.s$", ""),
          id -> DocumentRecord.of(id, read(topic, file, DucReader::body), List.of(), List.of()));
    }
    List<String> references =
        models.getOrDefault(topic, List.of()).stream()
            .map(file -> read(topic, file, DucReader::summary))
            .distinct()
            .toList();
    try {
      DocumentRecord all = Grouping.together(topic, documents.values());
      return new DocumentRecord(
          topic, all.text(), all.sources(), references, List.of(), all.flags());
    } catch (RewardException e) {
      throw new BadRecordException(topic, files.get(0).getParent() + ": " + e.getMessage(), e);
    }
  }

  private String read(String topic, Path file, UnaryOperator<String> parse) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return parse.apply(new Characters(bytes, options.charset()).readAll(Limits.DOCUMENT));
    } catch (IOException | RewardException e) {
      throw new BadRecordException(topic, file + ": " + Failures.reason(e), e);
    }
  }

  private static String body(String sgml) {
    Elements parts = parse(sgml).select("leadpara, lp, text");
    if (parts.isEmpty()) {
      throw new RewardException("it is named as a DUC document, but has no <TEXT> element");
    }
    parts.select("p").before("\n  ");
    return parts.stream()
        .flatMap(part -> PARAGRAPH.splitAsStream(part.wholeText()))
        .map(Words::oneLine)
        .filter(paragraph -> !paragraph.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }

  private static String summary(String text) {
    Element marked = parse(text).selectFirst("sum");
    return marked == null
        ? text.lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .collect(Collectors.joining("\n"))
        : String.join("\n", SegmentedText.of(marked.text()).sentences());
  }

  private static Element parse(String sgml) {
    return Jsoup.parse(sgml, Parser.xmlParser());
  }
}
