package org.dkpro.reward.rl.batch.internal.options;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingDeviceTest {
  @ParameterizedTest
  @CsvSource({
    "7.5, true",
    "8.0 8.9, true",
    "9.0, false",
    "10.0, false",
    "12.0, false",
    "8.6 9.0, false",
    "3.5, false",
    "'', false",
    "No devices were found, false"
  })
  void trainsOnlyOnGpusThatNd4jHasKernelsFor(String capabilities, boolean usable) {
    assertThat(TrainingDevice.hasKernelsFor(capabilities.replace(" ", "\r\n") + "\r\n"))
        .isEqualTo(usable);
  }
}
