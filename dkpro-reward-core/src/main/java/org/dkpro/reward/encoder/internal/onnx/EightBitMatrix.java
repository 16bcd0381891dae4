package org.dkpro.reward.encoder.internal.onnx;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A dense layer's weights as eight-bit integers, after their {@link Rotation}.
 *
 * <p>Zeros fill both sides up to whole tiles. Where a processor has AMX, ONNX Runtime 1.22
 * multiplies a part of a tile wrongly, by an amount that depends on the batch.
 *
 * @param values a row for each input
 * @param scales one for each output
 */
record EightBitMatrix(ByteBuffer values, float[] scales) {
  /** So many outputs are worked on at a time, which keeps them in the processor's cache. */
  private static final int SLICE = 128;

  /** An AMX tile has 64 inputs, and ONNX Runtime works on 32 outputs at a time. */
  private static final int TILE = 64;

  /** Returns the length of a side that has so many inputs or outputs. */
  static int padded(long size) {
    return Math.toIntExact((size + TILE - 1) / TILE * TILE);
  }

  /** Rounds a tensor that has a row for each output. */
  static EightBitMatrix of(Safetensors weights, @Nullable Adapter adapter, String name) {
    int outputs = Math.toIntExact(weights.get(name).shape().get(0));
    Rotation rotation = Rotation.of(Math.toIntExact(weights.get(name).shape().get(1)));
    int width = rotation.width();
    EightBitMatrix matrix =
        new EightBitMatrix(
            ByteBuffer.allocate(Math.multiplyExact(padded(width), padded(outputs))),
            new float[padded(outputs)]);
    for (int first = 0; first < outputs; first += SLICE) {
      int count = Math.min(SLICE, outputs - first);
      float[] rows = weights.floats(name, first * width, count * width);
      if (adapter != null && adapter.changes(name)) {
        adapter.merge(name, rows, first, width);
      }
      float[][] inputs = new float[width][];
      Arrays.setAll(inputs, input -> column(rows, input, width));
      rotation.turn(inputs);
      float[] steps = steps(inputs);
      byte[] rounded = new byte[count];
      for (int input = 0; input < width; input++) {
        round(inputs[input], steps, rounded);
        matrix.values.put(input * padded(outputs) + first, rounded);
      }
      for (int i = 0; i < count; i++) {
        matrix.scales[first + i] = steps[i] / rotation.gain();
      }
    }
    return matrix;
  }

  private static float[] column(float[] rows, int place, int width) {
    float[] column = new float[rows.length / width];
    for (int i = 0; i < column.length; i++) {
      column[i] = rows[i * width + place];
    }
    return column;
  }

  /**
   * AVX2 adds the products of each two neighbouring inputs in 16 bits. That cannot overflow if the
   * sum of their weights fits in a byte too, which costs half a bit where the usual seven-bit
   * weights cost one.
   */
  private static float[] steps(float[][] inputs) {
    float[] steps = new float[inputs[0].length];
    Arrays.fill(steps, Float.MIN_NORMAL);
    for (int input = 0; input < inputs.length; input += 2) {
      widen(steps, inputs[input], inputs[Math.min(input + 1, inputs.length - 1)]);
    }
    return steps;
  }

  private static void widen(float[] steps, float[] first, float[] second) {
    for (int i = 0; i < steps.length; i++) {
      float largest =
          Math.max(
              Math.abs(first[i] + second[i]), Math.max(Math.abs(first[i]), Math.abs(second[i])));
      steps[i] = Math.max(steps[i], largest / Byte.MAX_VALUE);
    }
  }

  private static void round(float[] values, float[] steps, byte[] rounded) {
    for (int i = 0; i < values.length; i++) {
      rounded[i] = (byte) ((int) (values[i] / steps[i] + 128.5f) - 128);
    }
  }
}
