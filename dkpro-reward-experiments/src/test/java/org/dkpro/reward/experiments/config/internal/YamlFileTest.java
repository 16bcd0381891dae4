package org.dkpro.reward.experiments.config.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings.Reinforcing;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings.Schedule;
import org.dkpro.reward.rl.Method;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class YamlFileTest {
  @TempDir Path folder;

  record Values(
      List<String> texts,
      List<Integer> counts,
      List<Double> shares,
      List<Boolean> flags,
      List<Method> methods) {}

  record Lists(List<String> plain, @Nullable List<String> nullable) {}

  private <T> T read(String yaml, Class<T> type) throws IOException {
    return YamlFile.read(Files.writeString(folder.resolve("file.yaml"), yaml), type, List.of());
  }

  @Test
  void readsAValueAsTheTypeOfItsSetting() throws IOException {
    String yaml =
        """
        texts: [no, 1.10, 007]
        counts: [1_000, 010, "3"]
        shares: [20%, 3e-4, 1]
        flags: [Yes, OFF]
        methods: Neural_TD
        """;
    assertThat(read(yaml, Values.class))
        .isEqualTo(
            new Values(
                List.of("no", "1.10", "007"),
                List.of(1000, 10, 3),
                List.of(0.2, 3e-4, 1.0),
                List.of(true, false),
                List.of(Method.NEURAL_TD)));
  }

  @Test
  void aKeyWithNoValueIsLeftOut() throws IOException {
    assertThat(read("plain:\nnullable:", Lists.class)).isEqualTo(new Lists(List.of(), null));
    assertThat(read("nullable: []", Lists.class)).isEqualTo(new Lists(List.of(), List.of()));
  }

  @Test
  void anAliasTakesTheDefaultsOfItsOwnPlace() throws IOException {
    ExtAbsSettings settings =
        read("alone: &both {schedule: {batch: 8}}\nrewriting: *both", ExtAbsSettings.class);
    assertThat(List.of(settings.alone(), settings.rewriting()))
        .containsExactly(
            withBatch(ExtAbsSettings.DEFAULT.alone(), 8),
            withBatch(ExtAbsSettings.DEFAULT.rewriting(), 8));
  }

  private static Reinforcing withBatch(Reinforcing phase, int batch) {
    Schedule old = phase.schedule();
    return new Reinforcing(
        phase.reward(),
        phase.discount(),
        phase.samples(),
        new Schedule(old.steps(), batch, old.rate(), old.checkEvery()));
  }
}
