package org.dkpro.reward.rl.batch.internal.options;

import java.nio.charset.Charset;
import org.dkpro.reward.encoder.Device;
import org.dkpro.reward.encoder.Precision;
import org.dkpro.reward.internal.Labels;
import org.dkpro.reward.io.InputFormat;
import org.dkpro.reward.io.internal.Formats;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.Method;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads flags alike for every front end, each of which brings picocli: here it is optional. */
public final class FlagParser {
  private static final int MOST_THREADS = 1024;

  private FlagParser() {}

  /** Returns the parser that fills this command's flags, and those of its subcommands. */
  public static CommandLine of(Object command) {
    return new CommandLine(command)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Double.class, FlagParser::decimal)
        .registerConverter(Length.Ratio.class, FlagParser::ratio)
        .registerConverter(Charset.class, FlagParser::charset)
        .registerConverter(Precision.class, name -> constant(Precision.class, name))
        .registerConverter(Device.class, name -> constant(Device.class, name))
        .registerConverter(Method.class, name -> constant(Method.class, name))
        .registerConverter(
            InputFormat.class,
            name -> Formats.named(name).orElseGet(() -> constant(InputFormat.class, name)));
  }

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

  private static Length.Ratio ratio(String value) {
    double share = value.endsWith("%") ? decimal(value.replace("%", "")) / 100 : decimal(value);
    if (share <= 0 || share > 1) {
      throw expected("a share above 0 and up to 100%, such as 20% or 0.2", value);
    }
    return new Length.Ratio(share);
  }

  private static Charset charset(String value) {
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
