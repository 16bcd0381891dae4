package org.dkpro.reward.experiments.training.grounded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dkpro.reward.Progress;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.SentenceAnalyzer;
import org.dkpro.reward.claim.internal.CheckedDocument;
import org.dkpro.reward.claim.internal.lexical.Grounding;
import org.dkpro.reward.claim.internal.lexical.WordChecker;
import org.dkpro.reward.experiments.robustness.internal.Corruption;
import org.dkpro.reward.experiments.robustness.internal.Edits;
import org.dkpro.reward.experiments.robustness.internal.Specimen;
import org.dkpro.reward.experiments.training.internal.softsign.Examples;
import org.dkpro.reward.experiments.training.internal.softsign.Fitting;
import org.dkpro.reward.experiments.training.internal.softsign.NetworkShape;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;

/**
 * Fits the network of the {@link WordChecker}. A reference's sentence, or a source sentence less an
 * aside, is supported. One that is spliced, has a foreign word or clause, is of another article, or
 * has had its sources cut from the document, is not.
 */
final class SupportTrainer {
  private static final int ARTICLES = 300;
  private static final int UNITS = 8;
  private static final int STEPS = 600;
  private static final double DECAY = 2e-4;

  /** A reference's sentence with fewer of its words in the document often adds facts of its own. */
  private static final double FEWEST_KNOWN_WORDS = 0.55;

  /** The target of a spliced sentence, since some splices are true. */
  private static final double SPLICED = 0.2;

  private static final Pattern ASIDE =
      Pattern.compile(", (?:who|which|an?|the) [^,]+,| \\([^()]+\\)|, [^,]+(?=\\.$)");

  private final SentenceAnalyzer analyzer;
  private final Random random;
  private final Examples supported = new Examples();
  private final Examples unsupported = new Examples();

  private SupportTrainer(SentenceAnalyzer analyzer, long seed) {
    this.analyzer = analyzer;
    random = new Random(seed);
  }

  static SoftsignNetwork fit(
      List<TrainingDocument> entries,
      SentenceAnalyzer analyzer,
      Fitting fitting,
      Progress progress) {
    SupportTrainer trainer = new SupportTrainer(analyzer, fitting.seed());
    int count = Math.min(ARTICLES, entries.size());
    for (int i = 0; i < count; i++) {
      progress.update("Learning support", i, count);
      trainer.study(entries.get(i), entries.get((i + 1) % entries.size()).references().get(0));
    }
    int[] signs = Arrays.stream(Grounding.Input.values()).mapToInt(Grounding.Input::sign).toArray();
    Examples all = new Examples().with(trainer.supported, 0.65).with(trainer.unsupported, 0.35);
    SoftsignNetwork net = fitting.fit(all, NetworkShape.signed(signs, UNITS, STEPS, DECAY), null);
    progress.update("Learning support", count, count);
    return net;
  }

  private void study(TrainingDocument entry, SegmentedText foreign) {
    DocumentIndex index = analyzer.index(entry.document());
    SegmentedText reference = entry.references().get(0);
    List<Grounding> groundings = Grounding.of(reference, index);
    WordChecker words = new WordChecker(CheckedDocument.of(index));
    List<Integer> sound =
        IntStream.range(0, reference.size())
            .filter(
                i -> groundings.get(i).get(Grounding.Input.WORDS_IN_DOCUMENT) >= FEWEST_KNOWN_WORDS)
            .filter(i -> groundings.get(i).isRewritten() && words.findsNothing(groundings.get(i)))
            .boxed()
            .toList();
    if (sound.isEmpty()) {
      return;
    }
    int chosen = Edits.any(sound, random);
    String written = reference.sentence(chosen);
    String copied =
        entry.document().sentence(groundings.get(Edits.any(sound, random)).sources()[0]);
    List<String> good = new ArrayList<>(sound.stream().map(reference::sentence).toList());
    good.add(ASIDE.matcher(copied).replaceFirst(""));
    add(good, index, supported, 1);

    Specimen specimen = new Specimen(entry.document(), List.of(copied), List.of());
    Corruption.SPLICE
        .apply(specimen, random)
        .ifPresent(spliced -> add(spliced, index, unsupported, SPLICED));
    List<String> bad = new ArrayList<>();
    String alien = Edits.any(foreign.sentences(), random);
    bad.add(
        switch (random.nextInt(5)) {
          case 0 -> alien;
          case 1 -> written.replaceFirst("\\.$", "") + " and " + alien;
          case 2 -> withForeignWord(copied, alien);
          default -> withForeignWord(written, alien);
        });
    bad.removeAll(List.of(written, copied));
    add(bad, index, unsupported, 0);
    withoutSources(entry.document(), groundings.get(chosen))
        .ifPresent(cut -> add(List.of(written), analyzer.index(cut), unsupported, 0));
  }

  private void add(List<String> sentences, DocumentIndex index, Examples examples, double target) {
    Grounding.of(SegmentedText.ofSentences(sentences), index).stream()
        .filter(Grounding::isRewritten)
        .forEach(claim -> examples.add(claim.inputs(), target));
  }

  /**
   * Cuts a claim's sources, and then those that it would rest on next, since news repeats itself.
   */
  private Optional<SegmentedText> withoutSources(SegmentedText document, Grounding claim) {
    SegmentedText rest = without(document, claim.sources());
    if (rest.size() == 0) {
      return Optional.empty();
    }
    SegmentedText alone = SegmentedText.ofSentences(List.of(claim.claim().text()));
    rest =
        without(rest, Arrays.copyOf(Grounding.of(alone, analyzer.index(rest)).get(0).sources(), 1));
    return Optional.of(rest).filter(text -> text.size() > 0);
  }

  private static SegmentedText without(SegmentedText document, int[] sentences) {
    return document.extract(
        IntStream.range(0, document.size())
            .filter(i -> Arrays.stream(sentences).noneMatch(cut -> cut == i))
            .toArray());
  }

  private String withForeignWord(String sentence, String alien) {
    List<Span> own = contentWords(sentence);
    List<Span> other = contentWords(alien);
    if (own.isEmpty() || other.isEmpty()) {
      return alien;
    }
    Span span = Edits.any(own, random);
    return sentence.substring(0, span.begin())
        + Edits.any(other, random).of(alien)
        + sentence.substring(span.end());
  }

  private static List<Span> contentWords(String sentence) {
    return Words.spans(sentence).stream()
        .filter(
            span ->
                span.length() > 3 && !Language.ENGLISH.isStopWord(Words.fold(span.of(sentence))))
        .toList();
  }
}
