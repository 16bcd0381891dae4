package org.dkpro.reward.experiments.config.internal;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.dkpro.reward.internal.Labels;
import org.jspecify.annotations.Nullable;

/** The keys of the mapping that stands for a record: the names of its components. */
final class Keys {
  private Keys() {}

  /** Returns the components, with those of each {@link JsonUnwrapped} one in its place. */
  static List<RecordComponent> of(Class<?> record) {
    return Arrays.stream(record.getRecordComponents())
        .flatMap(part -> isUnwrapped(part) ? of(part.getType()).stream() : Stream.of(part))
        .toList();
  }

  static boolean isUnwrapped(RecordComponent part) {
    return part.getAccessor().isAnnotationPresent(JsonUnwrapped.class);
  }

  static boolean isNullable(RecordComponent part) {
    return part.getAnnotatedType().isAnnotationPresent(Nullable.class);
  }

  /** A record whose {@code DEFAULT} field gives a value for each key that is left out. */
  static @Nullable Object defaults(Class<?> record) {
    try {
      return record.getField("DEFAULT").get(null);
    } catch (NoSuchFieldException e) {
      return null;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static Class<?> rawClass(Type type) {
    return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
  }

  static Type elementOf(Type type) {
    return ((ParameterizedType) type).getActualTypeArguments()[0];
  }

  /** Returns how an enum's constants are written. */
  static List<String> labels(Class<?> constants) {
    return Arrays.stream(constants.getEnumConstants())
        .map(constant -> Labels.of((Enum<?>) constant))
        .toList();
  }

  /** Says what the user may have meant by a word that is not among these. */
  @SuppressWarnings("deprecation") // Its successor would be a library of its own.
  static String suggest(String word, Collection<String> known) {
    String nearest =
        Collections.min(
            known,
            Comparator.comparingInt(
                other ->
                    StringUtils.getLevenshteinDistance(Labels.normal(word), Labels.normal(other))));
    return "did you mean '" + nearest + "'? Here there may be: " + String.join(", ", known);
  }
}
