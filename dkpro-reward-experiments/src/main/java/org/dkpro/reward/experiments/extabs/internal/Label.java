package org.dkpro.reward.experiments.extabs.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.dkpro.reward.metric.internal.Lexicon;
import org.dkpro.reward.metric.internal.Rouge;
import org.dkpro.reward.metric.internal.Tokens;

/**
 * A reference sentence, and the source sentence that it is taken to rewrite.
 *
 * @param item the source sentence's index
 * @param recall its ROUGE-L recall of the reference sentence
 */
record Label(int item, String source, String target, double recall) {
  /** Gives each reference sentence in turn the unused source sentence of highest recall. */
  static List<Label> align(List<String> sources, List<String> reference) {
    Lexicon lexicon = new Lexicon();
    List<Tokens> tokens = lexicon.tokens(sources);
    BitSet used = new BitSet();
    List<Label> labels = new ArrayList<>();
    for (String target : reference.subList(0, Math.min(reference.size(), sources.size()))) {
      Tokens wanted = lexicon.tokens(target);
      int best = 0;
      double highest = -1;
      for (int i = used.nextClearBit(0); i < sources.size(); i = used.nextClearBit(i + 1)) {
        double recall = Rouge.L.score(tokens.get(i), wanted).recall();
        if (recall > highest) {
          best = i;
          highest = recall;
        }
      }
      used.set(best);
      labels.add(new Label(best, sources.get(best), target, highest));
    }
    return labels;
  }
}
