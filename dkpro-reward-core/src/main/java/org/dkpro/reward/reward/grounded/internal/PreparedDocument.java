package org.dkpro.reward.reward.grounded.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.claim.ClaimCheck;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.claim.internal.CheckedDocument;
import org.dkpro.reward.claim.internal.lexical.Grounding;
import org.dkpro.reward.claim.internal.lexical.WordChecker;
import org.dkpro.reward.claim.internal.reading.ClaimReader;
import org.dkpro.reward.claim.internal.reading.SummaryClaim;
import org.dkpro.reward.internal.Interruption;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.salience.internal.ExpectedContent;
import org.dkpro.reward.salience.internal.SalienceModel;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.language.Language;
import org.jspecify.annotations.Nullable;

/** A document that a grounded reward has read, ready to measure summaries. For one thread. */
public final class PreparedDocument {
  final DocumentIndex index;
  final ExpectedContent expected;
  private final SalienceModel salience;
  private final @Nullable SoftsignNetwork support;
  private final @Nullable SentenceProfile[] own;
  private @Nullable ClaimReader reader;
  private @Nullable CheckedDocument checked;
  private @Nullable WordChecker byWords;
  private @Nullable PreparedDocument forTranslations;

  PreparedDocument(DocumentIndex index, SalienceModel salience, @Nullable SoftsignNetwork support) {
    this.index = index;
    this.salience = salience;
    this.support = support;
    expected = salience.of(index);
    own = new SentenceProfile[index.size()];
  }

  public SegmentedText document() {
    return index.text();
  }

  /** Whether its summaries are judged as answers to its query. */
  public boolean expectsAnswer() {
    return expected.expectsAnswer();
  }

  /** Returns the signals of each summary, by ordinal. */
  public List<float[]> signals(List<SegmentedText> summaries) {
    return read(summaries).stream().map(ReadSummary::signals).toList();
  }

  /** Returns the signals of an extract. */
  public float[] signals(int[] sentences) {
    return signalsOf(profiles(sentences));
  }

  float[] signalsOf(List<SentenceProfile> claims) {
    return SignalMeter.of(claims, index, expected);
  }

  List<SentenceProfile> profiles(int[] sentences) {
    List<SentenceProfile> profiles = new ArrayList<>(sentences.length);
    for (int sentence : sentences) {
      profiles.add(own(sentence));
    }
    return profiles;
  }

  /** Reads summaries, those of one language together. */
  List<ReadSummary> read(List<SegmentedText> summaries) {
    ReadSummary[] read = new ReadSummary[summaries.size()];
    IntStream.range(0, read.length)
        .boxed()
        .collect(
            Collectors.groupingBy(
                i -> language(summaries.get(i)), LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (language, places) -> {
              Iterator<ReadSummary> each =
                  in(language)
                      .read(places.stream().map(summaries::get).toList(), language)
                      .iterator();
              places.forEach(place -> read[place] = each.next());
            });
    return List.of(read);
  }

  /** Encodes in one batch each distinct claim that the document lacks. */
  private List<ReadSummary> read(List<SegmentedText> summaries, Language language) {
    List<List<Optional<SummaryClaim>>> claims =
        summaries.stream().map(summary -> claims(summary, language)).toList();
    List<String> unknown =
        claims.stream()
            .flatMap(List::stream)
            .flatMap(Optional::stream)
            .map(SummaryClaim::words)
            .filter(words -> index.spelt(words) < 0)
            .distinct()
            .toList();
    Map<String, SentenceProfile> profiled = new HashMap<>();
    for (SentenceAnalyzer.Sentence claim :
        index.analyzer().sentences(unknown, language, summaries)) {
      Interruption.check();
      profiled.put(
          claim.tokens().text(), profile(claim, Grounding.of(claim, index, reader().copies())));
    }
    return claims.stream()
        .map(
            summary ->
                summary.stream().map(each -> each.map(claim -> sentence(claim, profiled))).toList())
        .map(sentences -> new ReadSummary(this, language, sentences))
        .toList();
  }

  private ReadSummary.Sentence sentence(SummaryClaim claim, Map<String, SentenceProfile> profiled) {
    int spelt = index.spelt(claim.text());
    return new ReadSummary.Sentence(
        claim,
        Objects.requireNonNullElseGet(
            profiled.get(claim.words()), () -> own(index.spelt(claim.words()))),
        spelt >= 0 ? spelt : reader().copies().sourceOf(claim.text()),
        !claim.heads());
  }

  private Language language(SegmentedText summary) {
    return isExtract(summary) ? document().language() : reader().language(summary);
  }

  /**
   * An English document is read again, by the multilingual encoder, for a summary that is not
   * English.
   */
  private PreparedDocument in(Language language) {
    if (language == document().language() || !index.analyzer().knowsWords()) {
      return this;
    }
    if (forTranslations == null) {
      forTranslations =
          new PreparedDocument(
              index.analyzer().forAnyLanguage().index(document()), salience, support);
    }
    return forTranslations;
  }

  /** An extract's sentences stand as they are, headings too: they were chosen as its content. */
  private List<Optional<SummaryClaim>> claims(SegmentedText summary, Language language) {
    return isExtract(summary)
        ? summary.sentences().stream()
            .map(each -> Optional.of(new SummaryClaim(each, each, false)))
            .toList()
        : reader().claims(summary.withLanguage(language));
  }

  private boolean isExtract(SegmentedText summary) {
    return summary.sentences().stream().allMatch(sentence -> index.spelt(sentence) >= 0)
        && IntStream.range(0, summary.size())
            .allMatch(i -> summary.outline().context(i).leadIns().isEmpty());
  }

  /** Only summaries in other words need it, and extracts never do. */
  private ClaimReader reader() {
    if (reader == null) {
      reader = new ClaimReader(document());
    }
    return reader;
  }

  /** Returns the document as a checker reads it for claims in a language. */
  CheckedDocument checked(Language language) {
    return in(language).checked();
  }

  private CheckedDocument checked() {
    if (checked == null) {
      checked = CheckedDocument.of(index);
    }
    return checked;
  }

  /** A copy is certain. Where no network weighs words, any other claim is left to the checker. */
  private ClaimCheck checkWords(Grounding claim) {
    if (claim.verbatim() || support == null) {
      return new ClaimCheck(Verdict.SUPPORTED, 1, List.of(claim.sources()[0]));
    }
    if (byWords == null) {
      byWords = new WordChecker(checked());
    }
    return byWords.check(claim, support);
  }

  private SentenceProfile own(int sentence) {
    SentenceProfile profile = own[sentence];
    if (profile == null) {
      SentenceAnalyzer.Sentence read = index.sentences().get(sentence);
      profile = profile(read, Grounding.ofCopy(read.tokens(), index.spelt(read.tokens().text())));
      own[sentence] = profile;
    }
    return profile;
  }

  private SentenceProfile profile(SentenceAnalyzer.Sentence sentence, Grounding grounding) {
    return new SentenceProfile(
        sentence.tokens(),
        sentence.vector(),
        grounding,
        checkWords(grounding),
        FluencyFeatures.of(sentence.tokens(), grounding, index),
        expected.offer(
            sentence,
            grounding.sources(),
            grounding.get(Grounding.Input.COSINE_WITH_BEST),
            grounding.get(Grounding.Input.COSINE_WITH_SOURCES)));
  }
}
