package org.dkpro.reward.encoder.internal.hub;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dkpro.reward.Progress;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.dkpro.reward.internal.WholeFile;

/** The Hugging Face hub, behind the folder in which Python's client keeps its downloads too. */
public final class Hub {
  private static final Pattern NAME = Pattern.compile("(\\w[\\w.-]*/)?\\w[\\w.-]*");
  private static final Pattern REVISION = Pattern.compile("\\w[\\w.-]*(/\\w[\\w.-]*)*");
  private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{40}");
  private static final int MAX_REDIRECTS = 5;

  /** What the hub says of one file. */
  private record Entry(String commit, Checksum checksum) {}

  private final Environment environment;
  private final Progress progress;

  public Hub(Environment environment, Progress progress) {
    this.environment = environment;
    this.progress = progress;
  }

  static boolean isModelName(String name) {
    return NAME.matcher(name).matches();
  }

  /** Returns the commit of a revision. A branch stays at the commit that it first had here. */
  String commit(String model, String revision) {
    if (COMMIT.matcher(revision).matches()) {
      return revision;
    }
    if (!REVISION.matcher(revision).matches()) {
      throw new ModelUnavailableException(
          "'" + revision + "' is not a commit, branch or tag of " + model);
    }
    Path ref = repository(model).resolve("refs").resolve(revision);
    try {
      String known = Files.exists(ref) ? Files.readString(ref).strip() : "";
      if (COMMIT.matcher(known).matches()) {
        return known;
      }
      String commit =
          describe(model, revision, Checkpoint.CONFIG)
              .orElseThrow(() -> new IOException("the hub has no such model or revision"))
              .commit();
      WholeFile.write(ref, partial -> Files.writeString(partial, commit));
      return commit;
    } catch (IOException e) {
      throw unavailable(model, revision, Checkpoint.CONFIG, "a folder, and name that folder", e);
    }
  }

  /** Returns the folder for a commit's files, whether they are there yet or not. */
  Path snapshot(String model, String commit) {
    return repository(model).resolve("snapshots").resolve(commit);
  }

  /** Downloads a file into its snapshot, and returns false if the model has no such file. */
  boolean fetch(String model, String commit, String name) {
    Path absent = repository(model).resolve(".no_exist").resolve(commit).resolve(name);
    // Weights are asked for again: one mirror may lack what another has.
    if (Files.exists(absent) && !name.equals(Checkpoint.WEIGHTS)) {
      return false;
    }
    Path snapshot = snapshot(model, commit);
    try {
      Optional<Entry> entry = describe(model, commit, name);
      if (entry.isEmpty()) {
        if (!Files.isDirectory(snapshot)) {
          throw new IOException("the hub has no such model or revision");
        }
        Files.createDirectories(absent.getParent());
        Files.write(absent, new byte[0]);
        return false;
      }
      Checksum checksum = entry.get().checksum();
      Path blob = repository(model).resolve("blobs").resolve(checksum.hex());
      if (!Files.exists(blob) || !checksum.matches(blob)) {
        Download.fetch(address(model, commit, name), blob, checksum, progress);
      }
      link(Files.createDirectories(snapshot).resolve(name), blob);
      return true;
    } catch (IOException e) {
      throw unavailable(model, commit, name, snapshot.toString(), e);
    }
  }

  private static void link(Path file, Path blob) throws IOException {
    try {
      Files.createSymbolicLink(file, Path.of("..", "..", "blobs").resolve(blob.getFileName()));
    } catch (FileSystemException | UnsupportedOperationException e) {
      // Another process was quicker, or the link had only lost its blob. Or this is Windows, which
      // lets few users make links.
    }
    if (!Files.exists(file)) {
      Files.move(blob, file, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /**
   * Asks for a file's commit and checksum. The hub gives them itself, also where it sends a
   * download on to a file server, so only its redirects to itself are followed.
   */
  private Optional<Entry> describe(String model, String revision, String name) throws IOException {
    if (environment.hubOffline()) {
      throw new IOException("it is not on this machine, and HF_HUB_OFFLINE is set");
    }
    URI address = address(model, revision, name);
    for (int hop = 0; hop < MAX_REDIRECTS; hop++) {
      HttpURLConnection head = Download.open(address);
      head.setRequestMethod("HEAD");
      head.setInstanceFollowRedirects(false);
      int status = head.getResponseCode();
      if (status == HttpURLConnection.HTTP_NOT_FOUND) {
        return Optional.empty();
      }
      if (status == HttpURLConnection.HTTP_UNAUTHORIZED
          || status == HttpURLConnection.HTTP_FORBIDDEN) {
        throw new IOException("the hub has no public model of that name (HTTP " + status + ")");
      }
      if (status >= 400) {
        throw new IOException("the hub answered HTTP " + status);
      }
      String location = header(head, "Location");
      if (status < 300 || !location.startsWith("/")) {
        return Optional.of(entry(head));
      }
      address = address.resolve(location);
    }
    throw new IOException("the hub redirects in a circle");
  }

  private static Entry entry(HttpURLConnection head) throws IOException {
    String commit = header(head, "X-Repo-Commit");
    String linked = header(head, "X-Linked-Etag");
    String tag = (linked.isEmpty() ? header(head, "ETag") : linked).replaceAll("^W/|\"", "");
    if (!COMMIT.matcher(commit).matches() || !Checksum.isValid(tag)) {
      throw new IOException("the server names no commit and checksum, as a model hub would");
    }
    return new Entry(commit, new Checksum(tag));
  }

  private static String header(HttpURLConnection connection, String name) {
    return Objects.requireNonNullElse(connection.getHeaderField(name), "");
  }

  private URI address(String model, String revision, String name) {
    String encoded = URLEncoder.encode(revision, StandardCharsets.UTF_8);
    return URI.create(String.join("/", environment.hubEndpoint(), model, "resolve", encoded, name));
  }

  private Path repository(String model) {
    return environment.hubCache().resolve("models--" + model.replace("/", "--"));
  }

  private ModelUnavailableException unavailable(
      String model, String revision, String name, String destination, IOException e) {
    String cause;
    if (e instanceof UnknownHostException) {
      cause = "cannot reach " + e.getMessage();
    } else if (e instanceof FileSystemException) {
      cause = "cannot write " + e.getMessage();
    } else {
      cause = e.getMessage();
    }
    return new ModelUnavailableException(
        "Cannot get %s of the model %s: %s. To install it by hand, download %s, %s and %s from %s/%s/tree/%s into %s"
            .formatted(
                name,
                model,
                cause,
                Checkpoint.CONFIG,
                Checkpoint.TOKENIZER,
                Checkpoint.WEIGHTS,
                environment.hubEndpoint(),
                model,
                revision,
                destination),
        e);
  }
}
