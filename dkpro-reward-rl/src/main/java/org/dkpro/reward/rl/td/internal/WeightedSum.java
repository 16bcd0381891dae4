package org.dkpro.reward.rl.td.internal;

/**
 * A sum of multiples of short vectors. It adds four in one pass, since starting a loop costs more
 * than running it.
 */
final class WeightedSum {
  private static final int WIDTH = 4;

  private final float[] sum;

  // The terms that wait for a fourth.
  private float[] a;
  private float[] b;
  private float[] c;
  private float timesA;
  private float timesB;
  private float timesC;

  private int terms;

  WeightedSum(int size) {
    sum = new float[size];
    a = sum;
    b = sum;
    c = sum;
  }

  boolean isEmpty() {
    return terms == 0;
  }

  /** Adds a multiple of a vector, which must not change before {@link #take}. */
  void add(float[] vector, float times) {
    switch (terms++ % WIDTH) {
      case 0 -> {
        a = vector;
        timesA = times;
      }
      case 1 -> {
        b = vector;
        timesB = times;
      }
      case 2 -> {
        c = vector;
        timesC = times;
      }
      default -> flush(vector, times);
    }
  }

  /** Returns the sum of one term or more, in an array that the next sum overwrites. */
  float[] take() {
    if (terms > WIDTH && terms % WIDTH == 1) {
      addOne(sum, a, timesA);
    } else {
      while (terms % WIDTH != 0) {
        add(a, 0);
      }
    }
    terms = 0;
    return sum;
  }

  private void flush(float[] d, float timesD) {
    if (terms == WIDTH) {
      for (int i = 0; i < sum.length; i++) {
        sum[i] = timesA * a[i] + timesB * b[i] + timesC * c[i] + timesD * d[i];
      }
    } else {
      for (int i = 0; i < sum.length; i++) {
        sum[i] += timesA * a[i] + timesB * b[i] + timesC * c[i] + timesD * d[i];
      }
    }
  }

  private static void addOne(float[] sum, float[] vector, float times) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += times * vector[i];
    }
  }
}
