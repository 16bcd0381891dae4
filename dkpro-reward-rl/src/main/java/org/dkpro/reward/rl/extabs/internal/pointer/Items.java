package org.dkpro.reward.rl.extabs.internal.pointer;

/** What a pointer network reads and points at: a document's sentences, or a sentence's tokens. */
public record Items(int[] words, float[][] features) {
  public int size() {
    return words.length;
  }
}
