package org.dkpro.reward.rl.extabs.internal;

import static org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep.NONE;
import static org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep.flag;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dkpro.reward.encoder.internal.Vectors;
import org.dkpro.reward.rl.extabs.internal.ExtractorInput.Sentence;
import org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode.Move;

/** The items of an article that have been chosen so far, and how the extractor sees them. */
public final class Selection {
  static final int RELATIONS = 8;
  static final int STATE = 3;

  private static final Set<String> LEANING =
      Set.of(
          "he", "she", "they", "it", "his", "her", "their", "this", "that", "these", "but",
          "however", "and");

  private final List<Sentence> sentences;
  private final BitSet chosen = new BitSet();
  private final Set<String> covered = new HashSet<>();
  private final float[] nearest;
  private int last = NONE;
  private int words;

  public Selection(ExtractorInput article) {
    sentences = article.sentences();
    nearest = new float[sentences.size()];
  }

  /** Returns the episode that chooses these items, in this order, and stops. */
  public static Episode example(ExtractorInput article, int[] items) {
    Selection selection = new Selection(article);
    List<Move> moves = new ArrayList<>();
    for (int item : items) {
      moves.add(Move.label(selection.step(), action(item)));
      selection.add(item, article.sentences().get(item).words().size());
    }
    moves.add(Move.label(selection.step(), DecoderStep.STOP));
    return new Episode(article.items(), moves);
  }

  public static int action(int item) {
    return item + 1;
  }

  public static int item(int action) {
    return action - 1;
  }

  /** Chooses an item, which takes so many words in the summary. */
  public void add(int item, int length) {
    Sentence sentence = sentences.get(item);
    chosen.set(item);
    covered.addAll(sentence.stems());
    covered.addAll(sentence.bigrams());
    for (int i = 0; i < nearest.length; i++) {
      nearest[i] = Math.max(nearest[i], Vectors.dot(sentence.vector(), sentences.get(i).vector()));
    }
    last = item;
    words += length;
  }

  /** Returns the chosen items, in the order of the document. */
  public int[] items() {
    return chosen.stream().toArray();
  }

  public int words() {
    return words;
  }

  /** Allows each item that is not yet chosen, and the stop once one is. */
  public DecoderStep step() {
    float[][] relations = new float[sentences.size()][];
    boolean[] allowed = new boolean[action(sentences.size())];
    allowed[DecoderStep.STOP] = last != NONE;
    for (int i = 0; i < relations.length; i++) {
      Sentence sentence = sentences.get(i);
      allowed[action(i)] = !chosen.get(i);
      boolean follows = i == 0 || chosen.get(i - 1);
      relations[i] =
          new float[] {
            2 * ExtractorInput.share(sentence.stems(), covered::contains),
            3 * ExtractorInput.share(sentence.bigrams(), covered::contains),
            2 * nearest[i],
            flag(i == last + 1),
            flag(i < last),
            (float) Math.log(Math.min(60, Math.max(1, Math.abs(i - last)))) / 2,
            flag(follows),
            flag(!follows && sentence.words().stream().limit(1).anyMatch(LEANING::contains))
          };
    }
    float[] state = {
      flag(last == NONE), Math.min(2, words / 40f - 1), Math.min(2, chosen.cardinality() / 2f - 1)
    };
    return new DecoderStep(last, NONE, state, relations, allowed);
  }
}
