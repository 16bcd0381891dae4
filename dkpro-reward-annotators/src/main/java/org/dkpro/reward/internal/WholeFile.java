package org.dkpro.reward.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** Replaces a file in one step, so that neither a reader nor a crash ever finds half of it. */
public final class WholeFile {
  private WholeFile() {}

  /** Writes the new content to a file of another name. */
  public interface Content {
    void writeTo(Path partial) throws IOException;
  }

  /** Returns once the content is on the disk. If that fails, the target is as it was. */
  public static void write(Path target, Content content) throws IOException {
    Path partial = target.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".part");
    FileUtils.createParentDirectories(partial.toFile());
    try {
      content.writeTo(partial);
      try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
