package org.dkpro.reward.rl.extabs;

import static org.dkpro.reward.internal.Bounds.requireRange;

/**
 * The sizes of one of ExtAbsRL's networks.
 *
 * @param words how many of the most frequent words have an embedding
 * @param embedding the length of a word's or a sentence's vector, as the encoder reads it
 * @param hidden the size of every LSTM and hidden layer
 */
public record Sizes(int words, int embedding, int hidden) {
  public Sizes {
    requireRange("words", words, 0, 200_000);
    requireRange("embedding", embedding, 1, 2048);
    requireRange("hidden", hidden, 1, 2048);
  }
}
