package org.dkpro.reward.encoder.internal.cache;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.apache.commons.io.FileUtils;

/**
 * Keeps each model's merged and rounded weights in a file, so that later starts only map them. Past
 * the size limit, those that were used longest ago go. A file appears whole or not at all and
 * carries a checksum, and any failure only costs the time to work the weights out again.
 */
public record ModelCache(Path cacheFolder, long maxBytes) {
  /** The format's version is in the name, so that releases can share a cache. */
  static final String FOLDER = "models-1";

  private static final int BUFFER = 1 << 18;

  /** The checksum of any bytes that are followed by their own. */
  private static final long RESIDUE = 0x48674BC7L;

  /**
   * Returns the file for a key, which is written first if it is missing or damaged. It is empty if
   * there is no room.
   *
   * @param writer writes so many {@code bytes}, and may throw an {@link UncheckedIOException}
   */
  public Optional<Path> get(String key, long bytes, Consumer<FileChannel> writer) {
    if (bytes > maxBytes) {
      return Optional.empty();
    }
    Path file = cacheFolder.resolve(FOLDER).resolve(key);
    try {
      if (file.toFile().length() == bytes + Integer.BYTES && checksum(file) == RESIDUE) {
        file.toFile().setLastModified(System.currentTimeMillis());
      } else {
        makeRoom(bytes);
        write(file, writer);
      }
      return Optional.of(file.toRealPath());
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  private void makeRoom(long bytes) throws IOException {
    long used = bytes;
    try (Stream<Path> files = Files.list(Files.createDirectories(cacheFolder.resolve(FOLDER)))) {
      for (var file :
          files
              .map(Path::toFile)
              .sorted(Comparator.comparingLong(each -> -each.lastModified()))
              .toList()) {
        used += file.length();
        if (used > maxBytes) {
          FileUtils.deleteQuietly(file);
        }
      }
    }
  }

  /**
   * A model may be private, and only its owner can read a temporary file. The checksum spares the
   * wait for the disk that other whole files need.
   */
  private void write(Path file, Consumer<FileChannel> writer) throws IOException {
    Path unfinished = Files.createTempFile(cacheFolder.resolve(FOLDER), "unfinished", null);
    try {
      try (FileChannel out = FileChannel.open(unfinished, StandardOpenOption.WRITE)) {
        writer.accept(out);
      }
      int sum = Integer.reverseBytes((int) checksum(unfinished));
      Files.write(
          unfinished,
          ByteBuffer.allocate(Integer.BYTES).putInt(sum).array(),
          StandardOpenOption.APPEND);
      Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(unfinished);
    }
  }

  private static long checksum(Path file) throws IOException {
    CRC32C crc = new CRC32C();
    ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER);
    try (FileChannel in = FileChannel.open(file)) {
      while (in.read(buffer.clear()) >= 0) {
        crc.update(buffer.flip());
      }
    }
    return crc.getValue();
  }
}
