package org.dkpro.reward.salience.internal;

import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.Ramp;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.text.SentenceKind;

/**
 * How much each sentence of a document matters.
 *
 * @param pointed how far a few key sentences hold all that matters, from 0 to 1. A meeting's or a
 *     contract's do, where a news report's content is spread.
 */
record SentenceSalience(double[] probabilities, double pointed) {
  /**
   * So many of the most salient sentences tell whether any stand out, by their mean probability.
   */
  private static final int SUREST = 3;

  private static final Ramp STAND_OUT = new Ramp(0.25, 0.45);

  /** In words. Everything in a shorter text is to the point. */
  private static final Ramp LONG = new Ramp(190, 260);

  /**
   * In words. The key sentences of longer texts were not learned, and those guessed fit people's
   * summaries worse.
   */
  private static final Ramp FAMILIAR = new Ramp(3500, 2000);

  /** A news report has one heading, its title. */
  private static final Ramp SECTIONED = new Ramp(1, 3);

  /**
   * Takes each sentence's log-odds of reaching a person's summary. The network that gives them
   * learned every genre, and in one that it does not know it falls back on what suits news. So in
   * talk and in a text of sections, those of being a key sentence count as much.
   */
  static SentenceSalience of(SalienceInputs inputs, float[] odds, boolean knowsKeys) {
    DocumentIndex index = inputs.index();
    double pointed =
        knowsKeys
            ? Math.max(
                standOut(index, odds),
                LONG.at(index.length()) * FAMILIAR.at(index.length()) * parted(index))
            : 0;
    return new SentenceSalience(
        IntStream.range(0, odds.length)
            .mapToDouble(
                i -> SoftsignNetwork.sigmoid(odds[i] + pointed * (inputs.key(i) - odds[i]) / 2))
            .toArray(),
        pointed);
  }

  private static double standOut(DocumentIndex index, float[] odds) {
    return STAND_OUT.at(
        IntStream.range(0, odds.length)
            .filter(i -> index.text().kind(i) == SentenceKind.PROSE)
            .mapToDouble(i -> -odds[i])
            .sorted()
            .limit(SUREST)
            .map(negated -> SoftsignNetwork.sigmoid(-negated))
            .average()
            .orElse(0));
  }

  /** Returns how far a document is made of turns or of sections, from 0 to 1. */
  private static double parted(DocumentIndex index) {
    long sections =
        IntStream.range(0, index.size())
            .mapToObj(i -> index.text().outline().context(i).section())
            .filter(section -> !section.isEmpty())
            .distinct()
            .count();
    return Math.max(index.genre().spoken(), SECTIONED.at((double) sections));
  }
}
