package org.dkpro.reward.encoder.internal.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelCacheTest {
  @TempDir Path folder;
  private final List<String> written = new ArrayList<>();

  private Optional<Path> get(long limit, String key, byte[] content) {
    return new ModelCache(folder, limit)
        .get(
            key,
            content.length,
            file -> {
              written.add(key);
              try {
                file.write(ByteBuffer.wrap(content));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  @Test
  void aFileIsWrittenOnceAndAgainAfterAnyDamage() throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 40; i++) {
      byte[] content = new byte[1 + random.nextInt(600_000)];
      random.nextBytes(content);
      written.clear();
      Path file = get(1 << 20, "key" + i, content).orElseThrow();
      byte[] whole = Files.readAllBytes(file);
      get(1 << 20, "key" + i, content);
      assertThat(written).hasSize(1);

      int at = random.nextInt(whole.length);
      byte[] damaged = Arrays.copyOf(whole, i % 2 == 0 ? at : whole.length);
      if (at < damaged.length) {
        damaged[at] ^= (byte) (1 << random.nextInt(8));
      }
      Files.write(file, damaged);

      assertThat(get(1 << 20, "key" + i, content).orElseThrow()).hasBinaryContent(whole);
      assertThat(Arrays.copyOf(whole, content.length)).isEqualTo(content);
    }
  }

  @Test
  void pastTheLimitWhatWasUsedLongestAgoGoes() throws IOException {
    byte[] content = new byte[100];
    Files.setLastModifiedTime(get(250, "a", content).orElseThrow(), FileTime.fromMillis(1000));
    Files.setLastModifiedTime(get(250, "b", content).orElseThrow(), FileTime.fromMillis(2000));
    get(250, "a", content);
    get(250, "c", content);

    assertThat(get(250, "d", new byte[251])).isEmpty();
    assertThat(folder.resolve(ModelCache.FOLDER).toFile().list()).containsOnly("a", "c");
  }

  @Test
  void aFailedWriteLeavesNothing() {
    Optional<Path> file =
        new ModelCache(folder, 100)
            .get(
                "a",
                10,
                out -> {
                  throw new UncheckedIOException(new IOException("No space left on device"));
                });

    assertThat(file).isEmpty();
    assertThat(folder.resolve(ModelCache.FOLDER)).isEmptyDirectory();
  }
}
