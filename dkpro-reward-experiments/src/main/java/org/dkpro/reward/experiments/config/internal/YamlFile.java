package org.dkpro.reward.experiments.config.internal;

import java.io.IOException;
import java.io.Reader;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.internal.Components;
import org.dkpro.reward.internal.Failures;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * Reads a YAML file into records, whose components are its keys. A single value may stand for a
 * list of one. Whatever is wrong is a {@link RewardException} that names the line.
 */
public final class YamlFile {
  private final Path file;
  private final Scalars scalars;

  private YamlFile(Path file, List<Path> folders) {
    this.file = file;
    scalars = new Scalars(folders);
  }

  /**
   * Reads a file. A key may be left out if its component is a list or nullable, or if a record
   * around it has a public {@code DEFAULT}.
   *
   * @param type a record, or a sealed interface of records that are {@link ChosenBy} their keys
   * @param folders where the file's relative paths are looked for, in order
   */
  public static <T> T read(Path file, Class<T> type, List<Path> folders) {
    YamlFile reader = new YamlFile(file, folders);
    return type.cast(reader.value(reader.parse(), type, "the file", null));
  }

  private Node parse() {
    try (Reader in = new UnicodeReader(Files.newInputStream(file))) {
      Node root = new Yaml().compose(in);
      if (root == null) {
        throw new RewardException(file + " is empty");
      }
      return root;
    } catch (MarkedYAMLException e) {
      throw new RewardException(
          file
              + ", line "
              + (e.getProblemMark().getLine() + 1)
              + ": not valid YAML: "
              + e.getProblem(),
          e);
    } catch (YAMLException e) {
      String cause =
          e.getCause() instanceof CharacterCodingException
              ? "it is not UTF-8"
              : e.getCause() == null ? e.getMessage() : Failures.reason(e.getCause());
      throw new RewardException("cannot read " + file + ": " + cause, e);
    } catch (IOException e) {
      throw Failures.cannot("read", file, e);
    }
  }

  private Object value(Node node, Type type, String key, @Nullable Object defaults) {
    Class<?> raw = Keys.rawClass(type);
    if (raw == List.class) {
      List<Node> items = node instanceof SequenceNode list ? list.getValue() : List.of(node);
      return items.stream().map(item -> value(item, Keys.elementOf(type), key, null)).toList();
    } else if (raw == Grid.class) {
      return grid(node, Keys.rawClass(Keys.elementOf(type)), key);
    } else if (!Scalars.isScalar(raw)) {
      return record(node, mapping(node, key), raw, defaults);
    } else if (node instanceof ScalarNode scalar) {
      return at(node, key + ": ", () -> scalars.read(scalar.getValue(), raw));
    }
    throw error(node, key + " takes a single value");
  }

  private Grid<Object> grid(Node node, Class<?> type, String key) {
    Map<String, NodeTuple> mapping = mapping(node, "each entry of " + key);
    List<Grid.Point<Object>> points = new ArrayList<>();
    for (Map<String, NodeTuple> combination : at(node, "", () -> Grid.combinations(mapping))) {
      Object value = record(node, combination, type, null);
      String label =
          Grid.label(mapping, combination, value.getClass().getAnnotation(ChosenBy.class).key());
      points.add(new Grid.Point<>(value, label, place(node)));
    }
    return new Grid<>(points);
  }

  private Object record(
      Node node, Map<String, NodeTuple> mapping, Class<?> type, @Nullable Object defaults) {
    Class<?> chosen =
        type.isRecord() ? type : choose(node, mapping, List.of(type.getPermittedSubclasses()));
    refuseUnknown(mapping, List.of(chosen));
    return construct(node, mapping, chosen, defaults != null ? defaults : Keys.defaults(chosen));
  }

  private Class<?> choose(Node node, Map<String, NodeTuple> mapping, List<Class<?>> records) {
    Set<String> keys = new LinkedHashSet<>();
    List<String> values = new ArrayList<>();
    for (Class<?> record : records) {
      ChosenBy by = record.getAnnotation(ChosenBy.class);
      NodeTuple entry = mapping.get(by.key());
      keys.add(by.key());
      if (entry != null) {
        if (by.value().isEmpty() || by.value().equalsIgnoreCase(text(entry))) {
          return record;
        }
        values.add(by.value());
      }
    }
    refuseUnknown(mapping, records);
    NodeTuple entry =
        keys.stream().map(mapping::get).filter(Objects::nonNull).findFirst().orElse(null);
    throw entry == null
        ? error(node, "one of these keys is needed here: " + String.join(", ", keys))
        : error(
            entry.getValueNode(),
            "'" + text(entry) + "' is unknown; " + Keys.suggest(text(entry), values));
  }

  private String text(NodeTuple entry) {
    return (String)
        value(
            entry.getValueNode(), String.class, ((ScalarNode) entry.getKeyNode()).getValue(), null);
  }

  private void refuseUnknown(Map<String, NodeTuple> mapping, List<Class<?>> records) {
    List<String> known =
        records.stream()
            .flatMap(record -> Keys.of(record).stream())
            .map(RecordComponent::getName)
            .distinct()
            .toList();
    mapping.forEach(
        (key, entry) -> {
          if (!known.contains(key)) {
            throw error(
                entry.getKeyNode(), "unknown key '" + key + "'; " + Keys.suggest(key, known));
          }
        });
  }

  private Object construct(
      Node node, Map<String, NodeTuple> mapping, Class<?> type, @Nullable Object defaults) {
    RecordComponent[] parts = type.getRecordComponents();
    Object[] values =
        Arrays.stream(parts).map(part -> component(node, mapping, part, defaults)).toArray();
    try {
      Constructor<?> constructor =
          type.getDeclaredConstructor(
              Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof RewardException refusal
          ? new RewardException(place(node) + ": " + refusal.getMessage(), refusal)
          : new IllegalStateException(e);
    }
  }

  private @Nullable Object component(
      Node node, Map<String, NodeTuple> mapping, RecordComponent part, @Nullable Object defaults) {
    if (Keys.isUnwrapped(part)) {
      return construct(node, mapping, part.getType(), null);
    }
    Object fallback = defaults == null ? null : Components.valueOf(part, defaults);
    NodeTuple entry = mapping.get(part.getName());
    if (entry != null && !entry.getValueNode().getTag().equals(Tag.NULL)) {
      return value(entry.getValueNode(), part.getGenericType(), part.getName(), fallback);
    } else if (defaults != null || Keys.isNullable(part)) {
      return fallback;
    } else if (part.getType() == List.class) {
      return List.of();
    }
    throw error(node, "'" + part.getName() + "' needs a value");
  }

  private Map<String, NodeTuple> mapping(Node node, String what) {
    if (!(node instanceof MappingNode mapping)) {
      throw error(node, what + " must be keys with values, as in 'key: value'");
    }
    Map<String, NodeTuple> entries = new LinkedHashMap<>();
    for (NodeTuple entry : mapping.getValue()) {
      if (!(entry.getKeyNode() instanceof ScalarNode key)) {
        throw error(entry.getKeyNode(), "a key must be a word");
      } else if (entries.put(key.getValue(), entry) != null) {
        throw error(key, "the key '" + key.getValue() + "' is given twice");
      }
    }
    return entries;
  }

  private <T> T at(Node node, String prefix, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (RewardException e) {
      throw new RewardException(place(node) + ": " + prefix + e.getMessage(), e);
    }
  }

  private RewardException error(Node node, String problem) {
    return new RewardException(place(node) + ": " + problem);
  }

  private String place(Node node) {
    return file + ", line " + (node.getStartMark().getLine() + 1);
  }
}
