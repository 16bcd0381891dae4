package org.dkpro.reward.text.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.text.Block;
import org.dkpro.reward.text.SegmentedText;
import org.dkpro.reward.text.Span;
import org.dkpro.reward.text.language.Language;
import org.dkpro.reward.text.language.internal.WordList;

/**
 * Who says each sentence of a text, and in which words. Speech loses its hesitations, false starts
 * and notes on noises.
 */
public record Speech(List<Speakers.Utterance> utterances, Set<String> speakers) {
  /** A text in which this share of the sentences hesitate is a verbatim transcript. */
  private static final double HESITANT = 0.05;

  private static final int FEWEST_CONTENT_WORDS = 2;

  private static final Pattern INNER_LABEL =
      Pattern.compile(" ([^\\s:]{1,30}(?: [^\\s:]{1,30}){0,3}): ");

  public static Speech of(SegmentedText text, List<Block> blocks) {
    List<Speakers.Utterance> utterances = Speakers.of(text, blocks);
    Language language = text.language();
    long hesitant =
        text.sentences().stream().filter(sentence -> hesitates(sentence, language)).count();
    boolean verbatim = hesitant >= Math.max(2, HESITANT * text.size());
    utterances =
        utterances.stream()
            .map(
                each ->
                    each.speaker().isEmpty() && !verbatim
                        ? each
                        : new Speakers.Utterance(
                            each.speaker(),
                            each.time(),
                            Disfluencies.remove(each.words(), language, verbatim)))
            .toList();
    return new Speech(
        utterances,
        utterances.stream().map(Speakers.Utterance::speaker).collect(Collectors.toSet()));
  }

  /** Whether a sentence is spoken, and only greets, thanks, assents or hesitates. */
  public boolean isSmallTalk(int sentence, Language language) {
    Speakers.Utterance said = utterances.get(sentence);
    return !said.speaker().isEmpty()
        && Words.folded(said.words()).stream()
                .filter(
                    word ->
                        !language.isStopWord(word)
                            && !WordList.SMALL_TALK.has(language, word)
                            && !WordList.FILLERS.has(language, word))
                .count()
            < FEWEST_CONTENT_WORDS;
  }

  /**
   * Cuts a summary's sentences where a turn of this dialogue opens, as in one that quotes it on one
   * line.
   */
  public List<Span> cutAtTurns(String summary, List<Span> sentences) {
    boolean quotesTurns =
        summary.contains(": ")
            && speakers.contains(StringUtils.substringBefore(summary, ": ").strip());
    List<Span> pieces = new ArrayList<>();
    for (Span sentence : sentences) {
      int begin = sentence.begin();
      Matcher label = INNER_LABEL.matcher(summary).region(begin, sentence.end());
      for (; label.find(); label.region(label.start(1), sentence.end())) {
        if (speakers.contains(label.group(1))
            && label.start() > begin
            && (quotesTurns
                || summary.charAt(label.start() - 1) == '.'
                || summary.substring(begin, label.start()).contains(": "))) {
          pieces.add(Blocks.trim(summary, begin, label.start()));
          begin = label.start(1);
        }
      }
      pieces.add(new Span(begin, sentence.end()));
    }
    return pieces;
  }

  private static boolean hesitates(String sentence, Language language) {
    return Words.folded(sentence).stream().anyMatch(word -> WordList.FILLERS.has(language, word));
  }
}
