package org.dkpro.reward.experiments.extabs.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Deals examples into full batches of like length, which need little padding, anew each epoch. */
final class Batches<T> {
  private final List<T> examples;
  private final ToIntFunction<T> length;
  private final int size;
  private final long seed;
  private List<List<T>> dealt = List.of();
  private int epoch = -1;

  Batches(List<T> examples, ToIntFunction<T> length, int size, long seed) {
    this.examples = examples;
    this.length = length;
    this.size = size;
    this.seed = seed;
  }

  /**
   * Returns a generator that depends on the seed and a count alone, so that training can resume.
   */
  static Random random(long seed, int count) {
    return new Random(new SplittableRandom(seed + ((long) count << 32)).nextLong());
  }

  List<T> at(int step) {
    int perEpoch = (examples.size() + size - 1) / size;
    if (step / perEpoch != epoch) {
      epoch = step / perEpoch;
      Random random = random(seed, epoch);
      List<T> order = new ArrayList<>(examples);
      Collections.shuffle(order, random);
      order.sort(Comparator.comparingInt(length));
      dealt = new ArrayList<>();
      for (int first = order.size() - size; dealt.size() < perEpoch; first -= size) {
        dealt.add(
            IntStream.range(first, first + size)
                .mapToObj(i -> order.get(Math.abs(i) % order.size()))
                .toList());
      }
      Collections.shuffle(dealt, random);
    }
    return dealt.get(step % perEpoch);
  }
}
