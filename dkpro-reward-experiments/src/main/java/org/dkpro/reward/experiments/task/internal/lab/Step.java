package org.dkpro.reward.experiments.task.internal.lab;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dkpro.lab.task.TaskContextMetadata;
import org.dkpro.lab.task.impl.TaskBase;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.experiments.task.internal.SettingsDescriber;
import org.dkpro.reward.internal.Labels;

/**
 * A Lab task that makes one file. Its type, which also names its folder, holds a hash of its
 * settings and of its inputs' types. Lab finds finished tasks by type, so a change reruns just what
 * lies downstream of it, and one task can import from every fold.
 */
public abstract class Step extends TaskBase {
  /** What a step does, and the name of the file that it makes. */
  public enum Kind {
    SEGMENT("sentences.jsonl"),
    EMBED("encoder.txt"),
    TRAIN("model.zip"),
    SCORE("scores.json"),
    SUMMARIZE("summaries.json"),
    MEASURE("measures.json"),
    REPORT("results.md");

    private final String file;

    Kind(String file) {
      this.file = file;
    }

    public String label() {
      return Labels.of(this);
    }
  }

  /** The names that steps' folders have. */
  static final Pattern TYPE = Pattern.compile("[a-z]+-[0-9a-f]{16}");

  /** Another release may compute or store otherwise, so it reuses nothing of this one's. */
  public static final String RELEASE =
      requireNonNullElse(Step.class.getPackage().getImplementationVersion(), "(unpackaged)");

  public static final ObjectMapper JSON = new ObjectMapper();

  private final String label;
  private final Path result;
  private final List<Step> inputs;

  public Step(Path tasks, Kind kind, String subject, String settings, List<Step> inputs) {
    Stream<String> key =
        Stream.concat(Stream.of(RELEASE, settings), inputs.stream().map(Step::getType));
    String type = kind.label() + "-" + SettingsDescriber.hash(key).substring(0, 16);
    label = kind.label() + " " + subject;
    result = tasks.resolve(type).resolve(kind.file);
    this.inputs = inputs;
    setType(type);
    setDescriminator(type, settings);
    setAttribute("label", label);
    for (Step input : inputs) {
      addImport(input, input.result.getFileName().toString(), input.getType());
    }
  }

  /** Says what it does, for the user. */
  public String label() {
    return label;
  }

  public Path result() {
    return result;
  }

  /** What was made from an input that must run again is not trusted either. */
  public boolean isFinished() {
    return Files.exists(result) && isClosed(folder()) && inputs.stream().allMatch(Step::isFinished);
  }

  public Path folder() {
    return requireNonNull(result.getParent());
  }

  /** Whether a task's folder has Lab's own files, the last of which a crash can leave empty. */
  static boolean isClosed(Path folder) {
    return Stream.of(DISCRIMINATORS_KEY, TaskContextMetadata.METADATA_KEY)
        .allMatch(file -> folder.resolve(file).toFile().length() > 0);
  }

  /** Reads a result that is JSON. */
  public <T> T read(Class<T> type) {
    try {
      return JSON.readValue(result.toFile(), type);
    } catch (IOException e) {
      throw damaged(result, e);
    }
  }

  public static RewardException damaged(Path result, IOException cause) {
    return new RewardException(
        result + " is damaged: delete it, and its task will run again", cause);
  }

  /** Writes the result as JSON. */
  public void write(Object value) throws IOException {
    JSON.writeValue(result.toFile(), value);
  }
}
