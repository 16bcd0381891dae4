package org.dkpro.reward.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** Replaces a file in one step, so that neither a reader nor a crash ever finds half of it. */
public final class WholeFile {
  private WholeFile() {}

  /** Writes the new content to a file of another name. */
  public interface Content {
    void writeTo(Path partial) throws IOException;
  }

  /**
   * Returns once the content is on the disk. If that fails, the target is as it was. A link keeps
   * its target, and a device is written through.
   */
  public static void write(Path named, Content content) throws IOException {
    if (isStream(named) && !Files.isDirectory(named)) {
      content.writeTo(named);
      return;
    }
    Path target = Files.isSymbolicLink(named) && Files.exists(named) ? named.toRealPath() : named;
    Path partial = target.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".part");
    FileUtils.createParentDirectories(partial.toFile());
    try {
      Files.createFile(partial);
      copyPermissions(target, partial);
      content.writeTo(partial);
      try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** As {@link #write}, for a caller that has nothing to add to the error. */
  public static void save(Path file, Content content) {
    try {
      write(file, content);
    } catch (IOException e) {
      throw Failures.cannot("write", file, e);
    }
  }

  /**
   * Gives a file the permissions of the one that it will replace, so that what was private stays
   * so.
   */
  public static void copyPermissions(Path from, Path to) throws IOException {
    if (Files.isRegularFile(from)
        && from.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Set<PosixFilePermission> permissions = EnumSet.of(PosixFilePermission.OWNER_WRITE);
      permissions.addAll(Files.getPosixFilePermissions(from));
      Files.setPosixFilePermissions(to, permissions);
    }
  }

  /**
   * Whether a path is a device, a pipe or a link to one of the process's streams, which can only be
   * written through.
   */
  public static boolean isStream(Path path) {
    Path whole = path.toAbsolutePath().normalize();
    return Files.exists(path)
        && (!Files.isRegularFile(path)
            || (Files.isSymbolicLink(path)
                && (whole.startsWith("/dev") || whole.startsWith("/proc"))));
  }
}
