package org.dkpro.reward.cli.internal.batch;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Failures;

/**
 * The file that a batch writes, locked against a second batch. Until it is finished, a hidden note
 * beside it holds the settings, so that it is not resumed with others.
 */
final class OutputFile implements AutoCloseable {
  private final Path path;
  private final FileChannel channel;

  /** Opens the file, and changes nothing in it yet. */
  OutputFile(Path path) {
    this.path = path;
    try {
      FileUtils.createParentDirectories(path.toFile());
      channel =
          FileChannel.open(
              path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw Failures.cannot("write", path, e);
    }
    if (isLockedByAnother()) {
      close();
      throw new RewardException("another process is writing " + path);
    }
  }

  static boolean isUnfinished(Path path) {
    return Files.exists(note(path));
  }

  /** Returns the settings of an earlier run that did not finish, or nothing. */
  String notedSettings() throws IOException {
    return isUnfinished(path) ? Files.readString(note(path)) : "";
  }

  /** Returns what an earlier run wrote. */
  InputStream earlier() {
    return CloseShieldInputStream.wrap(Channels.newInputStream(channel));
  }

  /** Cuts the file to this many bytes, and returns the stream that goes on from there. */
  OutputStream writeFrom(long length, String settings) {
    try {
      channel.truncate(length).position(length);
      if (length == 0) {
        Files.writeString(note(path), settings);
      }
      return new NamedOutputStream(Channels.newOutputStream(channel), path.toString());
    } catch (IOException e) {
      throw Failures.cannot("write", path, e);
    }
  }

  void markFinished() throws IOException {
    Files.deleteIfExists(note(path));
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(channel);
  }

  /** Some network file systems have no locks. */
  private boolean isLockedByAnother() {
    try {
      return channel.tryLock() == null;
    } catch (IOException e) {
      return false;
    }
  }

  private static Path note(Path path) {
    return path.resolveSibling("." + path.getFileName() + ".unfinished");
  }
}
