package org.dkpro.reward.salience.internal;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.dkpro.reward.analysis.internal.DocumentIndex;
import org.dkpro.reward.analysis.internal.Ramp;
import org.dkpro.reward.model.internal.SoftsignNetwork;
import org.dkpro.reward.text.Block;
import org.dkpro.reward.text.Outline;

/**
 * How much each sentence of a document matters.
 *
 * @param pointed how far a few key sentences hold all that matters, from 0 to 1. A meeting's or a
 *     contract's do, where a news report's content is spread. It goes by the document's form, since
 *     a network would go by the style of those who wrote its examples.
 */
record SentenceSalience(double[] probabilities, double pointed) {
  /** In words. The key sentences of longer texts were not learned, and are guessed badly. */
  private static final Ramp FAMILIAR = new Ramp(3500, 2000);

  /** In sections. A news report has one, under its title. */
  private static final Ramp SECTIONED = new Ramp(1, 3);

  // In shares of the sentences.
  private static final Ramp LISTED = new Ramp(0, 0.3);
  private static final Ramp PERSONAL = new Ramp(0.2, 0.4);

  /**
   * Takes each sentence's log-odds of reaching a person's summary. In a pointed document, those of
   * being a key sentence count as much.
   */
  static SentenceSalience of(SalienceInputs inputs, float[] odds, boolean knowsKeys) {
    DocumentIndex index = inputs.index();
    double pointed =
        knowsKeys ? index.pastANote() * FAMILIAR.at(index.length()) * workaday(index) : 0;
    return new SentenceSalience(
        IntStream.range(0, odds.length)
            .mapToDouble(
                i -> SoftsignNetwork.sigmoid(odds[i] + pointed * (inputs.key(i) - odds[i]) / 2))
            .toArray(),
        pointed);
  }

  /** Returns how far a document is talk, a letter, or made of sections or lists, from 0 to 1. */
  private static double workaday(DocumentIndex index) {
    Outline outline = index.text().outline();
    double sections =
        (double)
            IntStream.range(0, index.size())
                .mapToObj(i -> outline.context(i).section())
                .filter(section -> !section.isEmpty())
                .distinct()
                .count();
    double listed =
        IntStream.range(0, index.size())
            .mapToObj(i -> outline.block(i).kind())
            .mapToDouble(kind -> kind == Block.Kind.ITEM || kind == Block.Kind.ROW ? 1 : 0)
            .average()
            .orElse(0);
    return DoubleStream.of(
            index.genre().spoken(),
            PERSONAL.at(index.genre().personal()),
            SECTIONED.at(sections),
            LISTED.at(listed))
        .max()
        .orElseThrow();
  }
}
