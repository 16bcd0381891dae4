package org.dkpro.reward.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.ClassPath;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.internal.WholeFile;
import org.jspecify.annotations.Nullable;

/**
 * Anything trained, as it is stored: a ZIP of a JSON manifest, arrays of little-endian floats and
 * lists of strings. Nothing in it is executed, and one model always gives the same bytes.
 * Immutable.
 *
 * <p>Whatever is wrong with a file is a {@link RewardException} that names it.
 */
public final class ModelFile {
  private static final String FLOATS = ".f32";
  private static final String STRINGS = ".strings.json";
  private static final String MODEL = ".zip";

  private final Manifest manifest;
  private final SortedMap<String, byte[]> entries;
  private final String origin;

  private ModelFile(ModelZip zip, String origin) {
    this.manifest = zip.manifest();
    this.entries = zip.entries();
    this.origin = origin;
  }

  /**
   * Starts a model.
   *
   * @param kind says which code applies it
   * @param settings what that code needs to know besides the arrays
   */
  public static Builder builder(String kind, Record settings) {
    return new Builder(kind, ModelJson.MAPPER.valueToTree(settings));
  }

  /** Reads a model and verifies its checksums. */
  public static ModelFile read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new RewardException("there is no model file " + file);
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new ModelFile(ModelZip.read(in, file.toString()), file.toString());
    } catch (IOException e) {
      throw Failures.cannot("read", file, e);
    }
  }

  /** Reads a model from a file, or from a location such as {@code classpath:/models/mine.zip}. */
  public static ModelFile load(String location) {
    return ClassPath.names(location)
        ? read(ClassPath.find(location).orElse(null), location)
        : read(Path.of(location));
  }

  /** Reads a model that comes with the library. */
  public static ModelFile shipped(String name) {
    return read(
        ModelFile.class.getResource("/org/dkpro/reward/models/" + name + ".zip"),
        "the shipped model " + name);
  }

  private static ModelFile read(@Nullable URL resource, String origin) {
    if (resource == null) {
      throw new RewardException(origin + " is not on the class path");
    }
    try (InputStream in = resource.openStream()) {
      return new ModelFile(ModelZip.read(in, origin), origin);
    } catch (IOException e) {
      throw Failures.cannot("read", origin, e);
    }
  }

  /** Writes the model. A file that is already there stays until the new one is whole. */
  public void write(Path file) {
    WholeFile.save(
        file, partial -> new ModelZip(manifest, entries).write(Files.newOutputStream(partial)));
  }

  /** Returns the version of the format that it was written in. */
  public int format() {
    return manifest.format();
  }

  /** Says which code applies this model. */
  public String kind() {
    return manifest.kind();
  }

  /** Returns the name under which its results are reported. */
  public String name() {
    return manifest.name();
  }

  /** Names the settings and weights: two models of one signature compute the same. */
  public String signature() {
    byte[] content = ModelJson.bytes(List.of(manifest.settings(), manifest.sha256()));
    return kind() + "@" + DigestUtils.sha256Hex(content).substring(0, 12);
  }

  /** Says what it was fitted to. */
  public Provenance provenance() {
    return manifest.provenance();
  }

  /** Returns what was measured of it, by the figures' names. */
  public SortedMap<String, Double> quality() {
    return Collections.unmodifiableSortedMap(manifest.quality());
  }

  /** Returns its learning curve, which is empty if none was recorded. */
  public List<Epoch> curve() {
    return Collections.unmodifiableList(manifest.curve());
  }

  /** Returns the settings given to {@link #builder}. */
  public <T extends Record> T settings(Class<T> type) {
    try {
      return ModelJson.bind(manifest.settings(), type);
    } catch (IOException e) {
      throw ModelZip.damaged(origin, e);
    }
  }

  /** Whether it has a part of this name: an array, a list, a model, or several under it. */
  public boolean has(String part) {
    return entries.keySet().stream().anyMatch(name -> name.startsWith(part + "."));
  }

  /** Returns a copy of an array. All its values are finite. */
  public float[] floats(String name) {
    byte[] bytes = entry(name + FLOATS);
    float[] values = new float[bytes.length / Float.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(values);
    if (!finite(values)) {
      throw damaged(name + " holds a value that is not finite");
    }
    return values;
  }

  /** Returns a copy of an array that must have this length. */
  public float[] floats(String name, long length) {
    float[] values = floats(name);
    if (values.length != length) {
      throw damaged(name + " has " + values.length + " values where " + length + " are needed");
    }
    return values;
  }

  /** Returns a list of strings, such as a vocabulary. */
  public List<String> strings(String name) {
    try {
      return List.of(ModelJson.MAPPER.readValue(entry(name + STRINGS), String[].class));
    } catch (IOException e) {
      throw ModelZip.damaged(origin, e);
    }
  }

  /** Returns a model that this one builds on. */
  public ModelFile model(String name) {
    String inner = name + " in " + origin;
    try {
      return new ModelFile(
          ModelZip.read(new ByteArrayInputStream(entry(name + MODEL)), inner), inner);
    } catch (IOException e) {
      throw ModelZip.damaged(inner, e);
    }
  }

  /** Returns the error for contents that do not fit together. */
  public RewardException damaged(String cause) {
    return ModelZip.damaged(origin, cause);
  }

  /** Starts a model from this one. */
  public Builder toBuilder() {
    Builder builder = new Builder(kind(), manifest.settings());
    builder.format = format();
    builder.recipe = manifest.recipe();
    builder.entries.putAll(entries);
    return builder.name(name()).provenance(provenance()).quality(quality()).curve(curve());
  }

  /** Says where the model came from, for messages. */
  @Override
  public String toString() {
    return origin;
  }

  private byte[] entry(String name) {
    byte[] bytes = entries.get(name);
    if (bytes == null) {
      throw damaged(name + " is missing");
    }
    return bytes;
  }

  private static boolean finite(float[] values) {
    for (float value : values) {
      if (!Float.isFinite(value)) {
        return false;
      }
    }
    return true;
  }

  /** Gathers the parts of a model. */
  public static final class Builder {
    private final String kind;
    private JsonNode settings;
    private final SortedMap<String, Double> quality = new TreeMap<>();
    private final SortedMap<String, byte[]> entries = new TreeMap<>();
    private int format = Manifest.FORMAT;
    private String name;
    private JsonNode recipe = ModelJson.MAPPER.createObjectNode();
    private Provenance provenance = new Provenance("", 0, 0, 0);
    private List<Epoch> curve = List.of();

    private Builder(String kind, JsonNode settings) {
      this.kind = kind;
      this.name = kind;
      this.settings = settings;
    }

    /** Sets the name under which results are reported. The default is the kind. */
    public Builder name(String reported) {
      name = reported;
      return this;
    }

    /** Replaces the settings, for a model that is being brought to the current format. */
    public Builder migrated(Record others) {
      format = Manifest.FORMAT;
      settings = ModelJson.MAPPER.valueToTree(others);
      return this;
    }

    /** Records the settings of the training, for readers of the manifest. */
    public Builder recipe(Record training) {
      recipe = ModelJson.MAPPER.valueToTree(training);
      return this;
    }

    /** Records what the model was fitted to. */
    public Builder provenance(Provenance fitted) {
      provenance = fitted;
      return this;
    }

    /** Adds measured figures, but for those that are undefined (NaN). */
    public Builder quality(Map<String, Double> figures) {
      quality.putAll(figures);
      quality.values().removeIf(figure -> !Double.isFinite(figure));
      return this;
    }

    /** Records the learning curve. */
    public Builder curve(List<Epoch> epochs) {
      curve = List.copyOf(epochs);
      return this;
    }

    /** Adds an array, whose values must be finite. */
    public Builder floats(String array, float[] values) {
      if (!finite(values)) {
        throw new RewardException("training diverged: " + array + " is not finite");
      }
      ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
      bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
      entries.put(array + FLOATS, bytes.array());
      return this;
    }

    /** Adds a list of strings. */
    public Builder strings(String list, List<String> values) {
      entries.put(list + STRINGS, ModelJson.bytes(values));
      return this;
    }

    /** Adds a model that this one builds on. */
    public Builder model(String part, ModelFile model) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try {
        new ModelZip(model.manifest, model.entries).write(bytes);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      entries.put(part + MODEL, bytes.toByteArray());
      return this;
    }

    /** Returns the model. */
    public ModelFile build() {
      String origin = "the model " + name;
      if (entries.values().stream().mapToLong(bytes -> bytes.length).sum() > ModelZip.MAX_BYTES) {
        throw ModelZip.tooLarge(origin);
      }
      SortedMap<String, String> checksums = new TreeMap<>();
      entries.forEach((entry, bytes) -> checksums.put(entry, DigestUtils.sha256Hex(bytes)));
      Manifest manifest =
          new Manifest(
              format,
              kind,
              name,
              settings,
              recipe,
              provenance,
              new TreeMap<>(quality),
              curve,
              checksums);
      return new ModelFile(new ModelZip(manifest, new TreeMap<>(entries)), origin);
    }
  }
}
