package org.dkpro.reward.encoder.internal;

import java.nio.FloatBuffer;

/** Arithmetic on dense vectors. */
public final class Vectors {
  private Vectors() {}

  public static float dot(float[] a, float[] b) {
    // Four sums let the processor overlap additions that one sum would chain.
    float s0 = 0;
    float s1 = 0;
    float s2 = 0;
    float s3 = 0;
    int i = 0;
    for (; i + 3 < a.length; i += 4) {
      s0 += a[i] * b[i];
      s1 += a[i + 1] * b[i + 1];
      s2 += a[i + 2] * b[i + 2];
      s3 += a[i + 3] * b[i + 3];
    }
    for (; i < a.length; i++) {
      s0 += a[i] * b[i];
    }
    return (s0 + s1) + (s2 + s3);
  }

  /** Returns the cosine, or 0 where either vector is zero. */
  public static float cosine(float[] a, float[] b) {
    double norms = Math.sqrt((double) dot(a, a) * dot(b, b));
    return norms == 0 ? 0 : (float) (dot(a, b) / norms);
  }

  /** Returns a copy of length 1, or of zeros where the vector is zero. */
  public static float[] unit(float[] vector) {
    double norm = Math.sqrt(dot(vector, vector));
    float[] unit = new float[vector.length];
    for (int i = 0; norm > 0 && i < unit.length; i++) {
      unit[i] = (float) (vector[i] / norm);
    }
    return unit;
  }

  /** Returns the mean of the vectors, or zeros where there are none. */
  public static float[] mean(float[][] vectors, int dimension) {
    float[] mean = new float[dimension];
    for (float[] vector : vectors) {
      for (int i = 0; i < dimension; i++) {
        mean[i] += vector[i] / vectors.length;
      }
    }
    return mean;
  }

  /** Joins vectors end to end. */
  public static float[] concat(float[]... parts) {
    int length = 0;
    for (float[] part : parts) {
      length += part.length;
    }
    FloatBuffer all = FloatBuffer.allocate(length);
    for (float[] part : parts) {
      all.put(part);
    }
    return all.array();
  }
}
