package org.dkpro.reward.rl.extabs.internal;

import static org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep.NONE;
import static org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep.flag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dkpro.reward.rl.extabs.internal.pointer.DecoderStep;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode;
import org.dkpro.reward.rl.extabs.internal.pointer.Episode.Move;
import org.dkpro.reward.rl.extabs.internal.pointer.Items;
import org.dkpro.reward.rl.extabs.internal.pointer.PointerShape;
import org.dkpro.reward.text.language.Language;

/**
 * A sentence part-way through its rewriting, and how the abstractor sees it. Each action copies a
 * token that has not been copied yet, generates a word of the output vocabulary, or stops.
 * Immutable.
 */
final class Rewrite {
  static final int FEATURES = 13;
  static final int RELATIONS = 5;
  static final int STATE = 3;

  /** The symbol for a word that can be neither copied nor generated. It is only ever a label. */
  static final int UNKNOWN = 1;

  private static final float LONG_SENTENCE = 30;

  private final List<Token> source;
  private final Vocabulary vocabulary;
  private final PointerShape shape;
  private final int[] actions;
  private final int focus;

  Rewrite(List<Token> source, Vocabulary vocabulary, PointerShape shape) {
    this(source, vocabulary, shape, new int[0], NONE);
  }

  private Rewrite(
      List<Token> source, Vocabulary vocabulary, PointerShape shape, int[] actions, int focus) {
    this.source = source;
    this.vocabulary = vocabulary;
    this.shape = shape;
    this.actions = actions;
    this.focus = focus;
  }

  Rewrite after(int action) {
    int[] longer = Arrays.copyOf(actions, actions.length + 1);
    longer[actions.length] = action;
    return new Rewrite(
        source, vocabulary, shape, longer, position(action) == NONE ? focus : position(action));
  }

  List<Token> source() {
    return source;
  }

  List<Token> written() {
    return Arrays.stream(actions).mapToObj(this::token).toList();
  }

  /** Returns the number of tokens written. */
  int length() {
    return actions.length;
  }

  int action(int index) {
    return actions[index];
  }

  /** Returns the position of the token that was last copied. */
  int focus() {
    return focus;
  }

  /** Returns the position that an action copies, or {@link DecoderStep#NONE}. */
  int position(int action) {
    return action < shape.symbols() ? NONE : action - shape.symbols();
  }

  /** Returns the token that an action writes. */
  Token token(int action) {
    if (position(action) != NONE) {
      return source.get(position(action));
    }
    return Token.of(vocabulary.words().get(action - UNKNOWN - 1), true);
  }

  Items items() {
    int[] words = new int[source.size()];
    float[][] features = new float[source.size()][];
    int commas = 0;
    int quotes = 0;
    for (int i = 0; i < words.length; i++) {
      String key = source.get(i).key();
      words[i] = vocabulary.id(key, shape.words() - 1);
      features[i] =
          new float[] {
            1,
            flag(i == 0),
            Math.min(2, i / LONG_SENTENCE),
            Math.min(2, (words.length - i) / LONG_SENTENCE),
            Math.min(2, commas / 2f),
            quotes % 2,
            flag(!source.get(i).isWord()),
            flag(Language.ENGLISH.isStopWord(key)),
            flag(key.chars().anyMatch(Character::isDigit)),
            flag(key.endsWith("ed")),
            flag(key.endsWith("ing")),
            flag(key.endsWith("ly")),
            flag(key.endsWith("'s"))
          };
      commas += key.equals(",") ? 1 : 0;
      quotes += key.equals(Token.QUOTE) ? 1 : 0;
    }
    return new Items(words, features);
  }

  DecoderStep step() {
    int last = actions.length == 0 ? NONE : actions[actions.length - 1];
    String written = last <= UNKNOWN ? "" : token(last).key();
    float[][] relations = new float[source.size()][];
    for (int i = 0; i < relations.length; i++) {
      int skipped = i - focus - 1;
      relations[i] =
          new float[] {
            2 * flag(skipped == 0),
            flag(skipped > 0),
            skipped > 0 ? 1f / skipped : 0,
            Math.min(2, Math.abs(skipped) / 10f),
            flag(i > 0 && source.get(i - 1).key().equals(written))
          };
    }
    boolean[] allowed = new boolean[shape.symbols() + source.size()];
    Arrays.fill(allowed, true);
    for (int action : actions) {
      allowed[action] = position(action) == NONE;
    }
    float[] state = {
      flag(last == NONE),
      Math.min(2, 2 * actions.length / LONG_SENTENCE),
      Math.min(2, (source.size() - focus) / LONG_SENTENCE)
    };
    return new DecoderStep(focus, position(last) == NONE ? last : NONE, state, relations, allowed);
  }

  /** Returns the episode that writes the target, less its final stop. */
  Episode towards(List<Token> target) {
    List<String> keys = target.stream().filter(token -> !token.isStop()).map(Token::key).toList();
    List<Move> moves = new ArrayList<>();
    Rewrite rewrite = this;
    for (int j = 0; j < keys.size(); j++) {
      DecoderStep step = rewrite.step();
      int action = align(step, keys.subList(j, keys.size()));
      if (action != UNKNOWN || step.symbol() != UNKNOWN) {
        moves.add(Move.label(step, action));
        rewrite = rewrite.after(action);
      }
    }
    moves.add(Move.label(rewrite.step(), DecoderStep.STOP));
    return new Episode(items(), moves);
  }

  /**
   * Chooses how the first of the words is written: by copying on, else from the longest run that
   * the source shares with them. A lone word that can be generated is.
   */
  private int align(DecoderStep step, List<String> words) {
    int best = NONE;
    int longest = 0;
    for (int offset = 0; offset < source.size(); offset++) {
      int i = (step.focus() + 1 + offset) % source.size();
      int run = 0;
      while (run < words.size()
          && i + run < source.size()
          && step.allowed()[shape.symbols() + i + run]
          && source.get(i + run).key().equals(words.get(run))) {
        run++;
      }
      if (run > 0 && i == step.focus() + 1) {
        return shape.symbols() + i;
      }
      if (run > longest) {
        best = i;
        longest = run;
      }
    }
    int generated = UNKNOWN + vocabulary.id(words.get(0), shape.symbols() - UNKNOWN - 1);
    return longest == 0 || (longest == 1 && generated != UNKNOWN)
        ? generated
        : shape.symbols() + best;
  }
}
