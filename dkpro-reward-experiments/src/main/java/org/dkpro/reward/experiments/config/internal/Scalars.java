package org.dkpro.reward.experiments.config.internal;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.ClassUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Labels;

/**
 * Reads single values as the type of their setting, whatever YAML would take them for.
 *
 * @param folders where a relative path is looked for, in order
 */
record Scalars(List<Path> folders) {
  static boolean isScalar(Class<?> type) {
    return type == NameOrPath.class
        || !(type.isRecord() || (type.isInterface() && type.isSealed()));
  }

  Object read(String text, Class<?> type) {
    Class<?> boxed = ClassUtils.primitiveToWrapper(type);
    if (boxed == String.class) {
      return text;
    } else if (boxed == NameOrPath.class) {
      return new NameOrPath(text, find(text).orElse(null));
    } else if (boxed == Path.class) {
      return find(text).orElseThrow(() -> missing(text));
    } else if (boxed == Boolean.class) {
      return truth(text);
    } else if (boxed.isEnum()) {
      int index = Keys.labels(boxed).indexOf(Labels.normal(text));
      if (index < 0) {
        throw new RewardException(
            "'" + text + "' is unknown; " + Keys.suggest(text, Keys.labels(boxed)));
      }
      return boxed.getEnumConstants()[index];
    }
    return number(text, boxed);
  }

  private static boolean truth(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw new RewardException("'" + text + "' is neither true nor false");
    };
  }

  private static Number number(String text, Class<?> type) {
    String digits = text.replace("_", "");
    try {
      if (type == Integer.class) {
        return Integer.valueOf(digits);
      } else if (type == Long.class) {
        return Long.valueOf(digits);
      }
      return digits.endsWith("%")
          ? new BigDecimal(digits.substring(0, digits.length() - 1)).doubleValue() / 100
          : new BigDecimal(digits).doubleValue();
    } catch (NumberFormatException e) {
      throw new RewardException(
          "'" + text + "' is not a " + (type == Double.class ? "number" : "whole number in range"),
          e);
    }
  }

  private Optional<Path> find(String name) {
    try {
      return folders.stream().map(folder -> folder.resolve(name)).filter(Files::exists).findFirst();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private RewardException missing(String name) {
    String where = folders.stream().map(Path::toString).distinct().collect(joining(" or "));
    return new RewardException(
        "there is no " + name + (new File(name).isAbsolute() ? "" : " in " + where));
  }
}
