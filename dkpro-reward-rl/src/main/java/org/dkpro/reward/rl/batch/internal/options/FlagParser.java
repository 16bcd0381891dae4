package org.dkpro.reward.rl.batch.internal.options;

import java.nio.charset.Charset;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.io.InputFormat;
import org.dkpro.reward.io.internal.Formats;
import org.dkpro.reward.rl.Length;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags, and says what is expected where one is wrong. */
public final class FlagValues {
  private static final int MOST_THREADS = 1024;

  private FlagValues() {}

  public static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return whole(value, Integer.MAX_VALUE, "of 1 or more");
    }
  }

  static final class ThreadsConverter implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return whole(value, MOST_THREADS, "from 1 to " + MOST_THREADS);
    }
  }

  public static final class Decimal implements ITypeConverter<Double> {
    @Override
    public Double convert(String value) {
      return decimal(value);
    }
  }

  static final class RatioConverter implements ITypeConverter<Length.Ratio> {
    @Override
    public Length.Ratio convert(String value) {
      double share = value.endsWith("%") ? decimal(value.replace("%", "")) / 100 : decimal(value);
      if (share <= 0 || share > 1) {
        throw expected("a share above 0 and up to 100%, such as 20% or 0.2", value);
      }
      return new Length.Ratio(share);
    }
  }

  static final class InputFormatConverter implements ITypeConverter<InputFormat> {
    @Override
    public InputFormat convert(String value) {
      return Formats.named(value).orElseGet(() -> constant(InputFormat.class, value));
    }
  }

  static final class EncodingConverter implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String value) {
      try {
        return Charset.forName(
            switch (Labels.normal(value)) {
              // Python's names for them.
              case "latin-1" -> "ISO-8859-1";
              case "utf-8-sig" -> "UTF-8";
              case "utf-16-le" -> "UTF-16LE";
              case "utf-16-be" -> "UTF-16BE";
              case "mac-roman" -> "MacRoman";
              default -> value;
            });
      } catch (IllegalArgumentException e) {
        throw expected("an encoding, such as UTF-8, windows-1252 or UTF-16LE", value);
      }
    }
  }

  /** Finds the constant that a flag's value, such as {@code neural-td}, names. */
  public static <E extends Enum<E>> E constant(Class<E> type, String value) {
    return Labels.find(type, value)
        .orElseThrow(() -> expected("one of " + String.join(", ", Labels.all(type)), value));
  }

  public static double decimal(String value) {
    if (!value.strip().matches("[-+]?(\\d{1,9}([.,]\\d*)?|[.,]\\d+)([eE]-?\\d)?")) {
      throw expected("a number", value);
    }
    return Double.parseDouble(value.replace(',', '.'));
  }

  public static TypeConversionException expected(String what, String value) {
    return new TypeConversionException("expected " + what + ", not '" + value + "'");
  }

  private static int whole(String value, int most, String range) {
    long number = value.strip().matches("\\+?\\d{1,10}") ? Long.parseLong(value.strip()) : 0;
    if (number < 1 || number > most) {
      throw expected("a whole number " + range, value);
    }
    return (int) number;
  }
}
