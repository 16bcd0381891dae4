package org.dkpro.reward.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.model.internal.Dense;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFileTest {
  record Settings(int size, String label, @Nullable String note) {}

  record Made(Path vectors) {}

  private static final Settings SETTINGS = new Settings(3, "naïve", null);
  private static final float[] WEIGHTS = {1, -2, 0.5f, 4, 0, 6};

  @TempDir Path folder;
  private Path file;

  private static ModelFile model() {
    return ModelFile.builder("toy", SETTINGS)
        .name("mine")
        .recipe(new Made(Path.of("home", "ada", "glove.txt")))
        .provenance(new Provenance("ratings", 8, 2, 7))
        .quality(Map.of("rho", 0.5, "undefined", Double.NaN))
        .curve(List.of(new Epoch(0.7, 0.6)))
        .floats("layer.weights", WEIGHTS)
        .floats("layer.bias", new float[] {1, -20})
        .strings("words", List.of("a\nb", "", "😀"))
        .build();
  }

  @BeforeEach
  void write() {
    file = folder.resolve("model.zip");
    model().write(file);
  }

  @Test
  void readsWhatWasWritten() {
    ModelFile read = ModelFile.read(file);
    assertThat(read.kind()).isEqualTo("toy");
    assertThat(read.name()).isEqualTo("mine");
    assertThat(read.settings(Settings.class)).isEqualTo(SETTINGS);
    assertThat(read.provenance()).isEqualTo(new Provenance("ratings", 8, 2, 7));
    assertThat(read.quality()).isEqualTo(Map.of("rho", 0.5));
    assertThat(read.curve()).containsExactly(new Epoch(0.7, 0.6));
    assertThat(read.floats("layer.weights")).isEqualTo(WEIGHTS);
    assertThat(read.strings("words")).containsExactly("a\nb", "", "😀");
    assertThat(read.signature()).isEqualTo(model().signature());
  }

  @Test
  void oneModelGivesTheSameBytesAndNamesNoFolder() throws IOException {
    Path again = folder.resolve("new/again.zip");
    ModelFile.read(file).toBuilder().build().write(again);
    assertThat(again).hasSameBinaryContentAs(file);
    assertThat(again.getParent().toFile().list()).containsExactly("again.zip");
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      assertThat(Files.readString(zip.getPath("manifest.json")))
          .contains("glove.txt")
          .doesNotContain("ada");
    }
  }

  @Test
  void holdsAnotherModel() {
    model().toBuilder().name("outer").model("base", model()).build().write(file);
    assertThat(ModelFile.read(file).model("base").signature()).isEqualTo(model().signature());
  }

  @Test
  void theSignatureFollowsTheWeightsAndNotTheName() {
    String signature = model().signature();
    assertThat(model().toBuilder().name("other").build().signature()).isEqualTo(signature);
    assertThat(model().toBuilder().floats("layer.bias", new float[2]).build().signature())
        .isNotEqualTo(signature);
  }

  @Test
  void aLayerIsItsMatrixRowByRow() {
    Dense layer = Dense.read(ModelFile.read(file), "layer", 3);
    assertThat(layer.apply(new float[] {1, 2, 3})).containsExactly(3, 4);
    assertThat(layer.relu(new float[] {1, 2, 0})).containsExactly(3, 0);
    assertThat(
            layer
                .standardising(new float[] {1, 1, 1}, new float[] {2, 2, 2})
                .apply(new float[] {3, 5, 7}))
        .containsExactly(3, 4);
    assertThatThrownBy(() -> Dense.read(model(), "layer", 4))
        .hasMessageContaining("3 inputs for 4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "format" : 3    | "format" : 4, "more" : 1 | has model format 4, and this version reads up to 3
          "format" : 3    | "formal" : 2             | is not a model file
          "kind" : "toy", | ' '                      | lacks "kind"
          "kind" : "toy"  | "kind" : toy             | JSON is not as expected
          "size" : 3      | "size" : "three"         | JSON is not as expected
          "size" : 3      | "size" : null            | lacks "size"
          "rho" : 0.5     | "rho" : null             | JSON is not as expected
          "words.strings  | "word.strings            | word.strings.json is missing
          """)
  void anEditedManifestIsRefusedWithTheCause(String old, String edited, String cause)
      throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      Path manifest = zip.getPath("manifest.json");
      Files.writeString(manifest, Files.readString(manifest).replace(old, edited));
    }
    assertRefused(cause);
  }

  @Test
  void changedWeightsFailTheirChecksum() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      Files.write(zip.getPath("layer.bias.f32"), new byte[8]);
    }
    assertRefused("layer.bias.f32 does not match its checksum");
  }

  @Test
  void otherFilesAreNoModels() throws IOException {
    Files.write(file, "{\"id\": 1}".getBytes(UTF_8));
    assertRefused("is not a model file");
    Files.delete(file);
    assertRefused("there is no model file");
  }

  @Test
  void anyCutOrFlippedByteIsRefusedOrHarmless() throws IOException {
    byte[] whole = Files.readAllBytes(file);
    int refused = 0;
    for (int i = 0; i < whole.length; i++) {
      byte[] flipped = whole.clone();
      flipped[i] = (byte) ~flipped[i];
      for (byte[] bytes : List.of(flipped, Arrays.copyOf(whole, i))) {
        Files.write(file, bytes);
        try {
          assertThat(ModelFile.read(file).signature()).isEqualTo(model().signature());
        } catch (RewardException e) {
          assertThat(e).hasMessageStartingWith(file + " is ");
          refused++;
        }
      }
    }
    assertThat(refused).isGreaterThan(whole.length);
  }

  @ParameterizedTest
  @CsvSource({"weights.f32, 1, 257", "manifest.json, 1, 5", "empty, 1001, 0"})
  void aHugeFileIsRefused(String name, int entries, int megabytes) throws IOException {
    byte[] megabyte = new byte[1 << 20];
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (int entry = 0; entry < entries; entry++) {
        zip.putNextEntry(new ZipEntry(entries == 1 ? name : name + entry));
        for (int i = 0; i < megabytes; i++) {
          zip.write(megabyte);
        }
      }
    }
    assertRefused("is too large");
  }

  @Test
  void weightsThatAreNotFiniteAreNeverStored() {
    assertThatThrownBy(() -> model().toBuilder().floats("w", new float[] {Float.NaN}))
        .isInstanceOf(RewardException.class);
  }

  private void assertRefused(String cause) {
    assertThatThrownBy(() -> ModelFile.read(file).settings(Settings.class))
        .isInstanceOf(RewardException.class)
        .hasMessageContainingAll(file.toString(), cause);
  }
}
