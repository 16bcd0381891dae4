package org.dkpro.reward.rl.llm.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.claim.Verdict;
import org.dkpro.reward.llm.internal.ChatClient;
import org.dkpro.reward.reward.Evidence;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.rl.Draft;
import org.dkpro.reward.text.Block;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.SentenceKind;
import org.dkpro.reward.text.internal.Words;
import org.dkpro.reward.text.language.Language;

/**
 * Lets only supported sentences into a summary. One that fails goes back to the model once, with
 * its evidence and marked words. If it fails again it is dropped, or replaced by its source where a
 * number of sentences is due, or that says otherwise and is no row of data.
 *
 * @param judge gives verdicts
 */
record SentenceGate(Judge judge, ChatClient client, Prompts prompts, AnswerReader reader) {
  /** A sentence with its verdict, its marked words, and its sources' indices in the document. */
  private record Checked(String text, Verdict verdict, List<String> marked, List<Integer> sources) {
    boolean passes() {
      return verdict == Verdict.SUPPORTED && !sources.isEmpty();
    }
  }

  /** Returns what is left of a summary, if anything is, and says what was changed. */
  Optional<Draft> pass(SegmentedText summary, List<String> warnings) {
    List<Checked> first =
        check(summary.sentences()).stream()
            .filter(each -> each.verdict != Verdict.NO_CLAIM)
            .toList();
    List<String> sentences = new ArrayList<>(first.stream().map(Checked::text).toList());
    Set<Integer> used =
        first.stream()
            .filter(Checked::passes)
            .map(each -> each.sources.get(0))
            .collect(Collectors.toCollection(HashSet::new));
    for (int i = 0; i < first.size(); i++) {
      Checked failed = first.get(i);
      if (!failed.passes()) {
        int place = i;
        sentences.set(place, "");
        Predicate<Checked> fits =
            other ->
                other.passes()
                    && !used.contains(other.sources.get(0))
                    && reader.fits(
                        Stream.concat(sentences.stream(), Stream.of(other.text))
                            .filter(text -> !text.isEmpty())
                            .toList());
        rewritten(failed)
            .filter(fits)
            .or(() -> source(failed).filter(fits))
            .ifPresent(
                other -> {
                  sentences.set(place, other.text);
                  used.add(other.sources.get(0));
                });
      }
    }
    List<Checked> kept =
        settled(sentences.stream().filter(text -> !text.isEmpty()).distinct().toList());
    if (kept.isEmpty()) {
      return Optional.empty();
    }
    if (kept.size() < first.size()) {
      warnings.add(
          "What the language model wrote was shortened, since the document does not support all of it.");
    }
    return Optional.of(
        Draft.of(
            reader.text(kept.stream().map(Checked::text).toList()),
            kept.stream().map(Checked::sources).toList()));
  }

  private Optional<Checked> rewritten(Checked failed) {
    if (failed.sources.isEmpty()) {
      return Optional.empty();
    }
    List<String> answer =
        reader.sentences(client.ask(prompts.repair(failed.text, failed.marked, failed.sources)));
    return check(answer.stream().filter(sentence -> corrects(sentence, failed)).limit(1).toList())
        .stream()
        .findFirst();
  }

  /**
   * A model may remark on a sentence and not correct it, and a true remark passes the checker. A
   * correction has most of its words from the sentence or its evidence.
   */
  private boolean corrects(String answer, Checked failed) {
    Language language = judge.document().language();
    Set<String> known = Words.contentStems(failed.text, language);
    failed.sources.forEach(
        source -> known.addAll(Words.contentStems(judge.document().quote(source), language)));
    List<String> own = Words.stemOfEachContentWord(answer, language);
    return !answer.equals(failed.text)
        && 2 * own.stream().filter(known::contains).count() > own.size();
  }

  private Optional<Checked> source(Checked failed) {
    SegmentedText document = judge.document();
    return failed.sources.stream()
        .findFirst()
        .filter(
            source ->
                prompts.budget().inSentences()
                    || (failed.verdict == Verdict.CONTRADICTED
                        && document.outline().block(source).kind() != Block.Kind.ROW))
        .filter(source -> document.kind(source) == SentenceKind.PROSE)
        .map(
            source ->
                new Checked(document.quote(source), Verdict.SUPPORTED, List.of(), List.of(source)));
  }

  /**
   * A sentence may read otherwise among new neighbours, so the whole is checked until all of it
   * passes.
   */
  private List<Checked> settled(List<String> sentences) {
    List<Checked> checked = check(sentences);
    return checked.stream().allMatch(Checked::passes)
        ? checked
        : settled(checked.stream().filter(Checked::passes).map(Checked::text).toList());
  }

  private List<Checked> check(List<String> sentences) {
    if (sentences.isEmpty()) {
      return List.of();
    }
    SegmentedText summary = reader.text(sentences);
    List<Evidence.Claim> claims =
        judge.judge(summary).evidence().map(Evidence::claims).orElse(List.of());
    if (claims.size() != sentences.size()) {
      throw new RewardException(
          "the reward gave %d verdicts for %d sentences"
              .formatted(claims.size(), sentences.size()));
    }
    return IntStream.range(0, claims.size())
        .mapToObj(
            i ->
                new Checked(
                    sentences.get(i),
                    claims.get(i).verdict(),
                    claims.get(i).unsupported().stream()
                        .map(mark -> mark.span().of(summary.text()))
                        .toList(),
                    judge.document().sentencesAt(claims.get(i).sources())))
        .toList();
  }
}
