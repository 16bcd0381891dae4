package org.dkpro.reward.cli.internal.output;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.internal.Failures;
import org.dkpro.reward.internal.WholeFile;
import org.jspecify.annotations.Nullable;

/**
 * The file that a batch writes, locked against a second batch. A new file grows in place, with a
 * hidden mark beside it until it is finished. An older file stays as it is while its successor
 * grows under a hidden name.
 */
final class OutputFile implements AutoCloseable {
  private final Path path;
  private final Path successor;
  private final FileChannel channel;
  private @Nullable FileChannel successorChannel;

  /** Opens the file, and changes nothing in it yet. */
  OutputFile(Path named) {
    try {
      FileUtils.createParentDirectories(named.toFile());
      channel = open(named);
      path = Files.isSymbolicLink(named) ? named.toRealPath() : named;
    } catch (IOException e) {
      throw Failures.cannot("write", named, e);
    }
    successor = beside(path, "partial");
    if (isLockedByAnother()) {
      close();
      throw new RewardException("another process is writing " + named);
    }
  }

  static boolean isUnfinished(Path path) {
    return Files.exists(beside(path, "unfinished")) || Files.exists(beside(path, "partial"));
  }

  /** Returns the file in which the last run left its work. */
  Path latest() {
    return Files.exists(successor) ? successor : path;
  }

  InputStream readLatest() throws IOException {
    // To close a second stream on the locked file would free the lock.
    return Files.exists(successor)
        ? Files.newInputStream(successor)
        : CloseShieldInputStream.wrap(Channels.newInputStream(channel));
  }

  /**
   * Returns the stream that goes on after some bytes of {@link #latest()}.
   *
   * @param disposable whether what follows those bytes is of no use to anyone
   */
  OutputStream writeFrom(long kept, boolean disposable) {
    try {
      FileChannel target = channel;
      if (channel.size() == 0 ? kept > 0 : Files.exists(successor) || !disposable) {
        target = openSuccessor(kept);
      } else {
        Files.deleteIfExists(successor);
        Files.write(beside(path, "unfinished"), new byte[0]);
      }
      target.truncate(kept).position(kept);
      return new NamedOutputStream(
          CloseShieldOutputStream.wrap(Channels.newOutputStream(target)), path.toString());
    } catch (IOException e) {
      throw Failures.cannot("write", path, e);
    }
  }

  /**
   * Ends the writing, and returns whether the file now holds what was written.
   *
   * @param useful whether that is worth the loss of an older file
   */
  boolean finish(boolean useful) {
    try {
      if (successorChannel != null) {
        successorChannel.force(true);
        // Windows replaces no file that is open.
        close();
        if (!useful) {
          Files.delete(successor);
          return false;
        }
        Files.move(successor, path, StandardCopyOption.ATOMIC_MOVE);
      }
      Files.deleteIfExists(beside(path, "unfinished"));
      return true;
    } catch (IOException e) {
      throw Failures.cannot("write", path, e);
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(successorChannel);
    IOUtils.closeQuietly(channel);
  }

  private FileChannel openSuccessor(long kept) throws IOException {
    boolean begun = Files.exists(successor);
    FileChannel opened = open(successor);
    successorChannel = opened;
    WholeFile.copyPermissions(path, successor);
    if (!begun) {
      IOUtils.copyLarge(
          Channels.newInputStream(channel.position(0)), Channels.newOutputStream(opened), 0, kept);
    }
    return opened;
  }

  private static FileChannel open(Path file) throws IOException {
    return FileChannel.open(
        file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }

  /** Some network file systems have no locks. */
  private boolean isLockedByAnother() {
    try {
      return channel.tryLock() == null;
    } catch (IOException e) {
      return false;
    }
  }

  private static Path beside(Path path, String kind) {
    return path.resolveSibling("." + path.getFileName() + "." + kind);
  }
}
