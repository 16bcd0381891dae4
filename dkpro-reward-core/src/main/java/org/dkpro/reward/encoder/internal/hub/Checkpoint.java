package org.dkpro.reward.encoder.internal.hub;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.encoder.internal.TokenizerDefinition;
import org.dkpro.reward.internal.ClassPath;

/** The files of one pretrained model. */
public sealed interface Checkpoint {
  String CONFIG = "config.json";
  String TOKENIZER = "tokenizer.json";
  String WEIGHTS = "model.safetensors";
  String ADAPTER = "adapter.safetensors";
  ObjectMapper JSON = new ObjectMapper();

  /** Returns a folder or a {@code classpath:} location, whatever it holds. */
  static Checkpoint local(String location) {
    return ClassPath.names(location)
        ? new Resources(location)
        : new Folder(Path.of(location).toAbsolutePath().normalize());
  }

  /** Finds a model. A folder comes before a hub model of the same name. */
  static Checkpoint locate(String model, String revision, Hub hub) {
    if (ClassPath.names(model)) {
      if (ClassPath.find(model + "/" + CONFIG).isEmpty()) {
        throw new ModelUnavailableException(model + "/" + CONFIG + " is not on the class path");
      }
      return local(model);
    }
    if (new File(model).isDirectory()) {
      return local(model);
    }
    if (!Hub.isModelName(model)) {
      throw new ModelUnavailableException(
          "The encoder '" + model + "' is neither a folder nor a name such as owner/model");
    }
    return new Snapshot(hub, model, hub.commit(model, revision));
  }

  /** Returns the hub name or the folder's absolute path. */
  String name();

  /** Returns a name that changes whenever the files do, and not with where they lie. */
  default String identity() {
    // Two checksums of different polynomials give 64 bits at the speed of reading the files.
    CRC32 first = new CRC32();
    CRC32C second = new CRC32C();
    OutputStream sums =
        new CheckedOutputStream(
            new CheckedOutputStream(OutputStream.nullOutputStream(), first), second);
    Stream<String> content =
        Stream.of(
            CONFIG,
            TOKENIZER,
            WEIGHTS,
            ADAPTER,
            TokenizerDefinition.SETTINGS,
            TokenizerDefinition.WORD_PIECES,
            TokenizerDefinition.BYTE_PAIRS,
            TokenizerDefinition.MERGES);
    for (Path file : content.flatMap(name -> find(name).stream()).toList()) {
      try (InputStream in = Files.newInputStream(file)) {
        in.transferTo(sums);
      } catch (IOException e) {
        throw new ModelUnavailableException("Cannot read the model file " + file, e);
      }
    }
    return "folder@" + HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue());
  }

  /**
   * Returns when the weights were downloaded, or else 0. One that was damaged and is fetched anew
   * keeps its identity.
   */
  default long fetched() {
    return 0;
  }

  /** Returns a file, downloading it if need be, or nothing if the model has no such file. */
  Optional<Path> find(String file);

  default Path require(String file) {
    return find(file)
        .orElseThrow(
            () ->
                new ModelUnavailableException(
                    file.equals(WEIGHTS) && find(WEIGHTS + ".index.json").isPresent()
                        ? "The model %s has its weights in several files, and only one can be read. In Python, save_pretrained with max_shard_size=\"100GB\" joins them."
                            .formatted(name())
                        : "The model %s has no %s. In Python, save_pretrained writes one."
                            .formatted(name(), file)));
  }

  default JsonNode json(String file) {
    try {
      return JSON.readTree(require(file).toFile());
    } catch (IOException e) {
      throw damaged(file, "it cannot be read as JSON");
    }
  }

  /** Returns a file of settings, which is empty if the model has no such file. */
  default JsonNode settings(String file) {
    return find(file).isPresent() ? json(file) : JSON.missingNode();
  }

  default ModelUnavailableException unsupported(String reason) {
    return new ModelUnavailableException("Cannot use the model " + name() + ": " + reason);
  }

  /** Describes a file that cannot be used. */
  default ModelUnavailableException damaged(String file, String reason) {
    String remedy = this instanceof Snapshot ? " Delete it, and it is downloaded again." : "";
    return new ModelUnavailableException(
        "The model file %s is damaged: %s.%s".formatted(require(file), reason, remedy));
  }

  /** One commit of a model on the hub. */
  record Snapshot(Hub hub, String name, String commit) implements Checkpoint {
    @Override
    public String identity() {
      return name + "@" + commit;
    }

    @Override
    public long fetched() {
      return require(WEIGHTS).toFile().lastModified();
    }

    @Override
    public Optional<Path> find(String file) {
      Path path = hub.snapshot(name, commit).resolve(file);
      return Files.exists(path) || hub.fetch(name, commit, file)
          ? Optional.of(path)
          : Optional.empty();
    }
  }

  /** A model in a folder of the user's. */
  record Folder(Path path) implements Checkpoint {
    @Override
    public String name() {
      return path.toString();
    }

    @Override
    public Optional<Path> find(String file) {
      return Optional.of(path.resolve(file)).filter(Files::isRegularFile);
    }
  }

  /**
   * A model in a folder on the class path. Files in a jar are unpacked once, and last as long as
   * the JVM.
   */
  record Resources(String name) implements Checkpoint {
    @Override
    public Optional<Path> find(String file) {
      return ClassPath.find(name + "/" + file)
          .map(
              resource -> {
                try {
                  return ClassPath.asFile(resource);
                } catch (IOException e) {
                  throw new ModelUnavailableException(
                      "Cannot unpack the model file " + resource, e);
                }
              });
    }
  }
}
