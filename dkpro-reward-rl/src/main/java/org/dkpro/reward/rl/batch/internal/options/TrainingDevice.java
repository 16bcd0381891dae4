package org.dkpro.reward.rl.batch.internal.options;

import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.dkpro.reward.encoder.Device;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.encoder.ModelUnavailableException;
import org.nd4j.common.config.ND4JClassLoading;

/**
 * Makes DL4J follow {@code --device}. ND4J has no setting for it: it tries each backend that it
 * finds, and its CUDA backend prints a stack trace where there is no GPU. So this loader hides that
 * backend from it, unless CUDA is wanted and works.
 */
final class TrainingDevice extends ClassLoader {
  private static final String BACKENDS = "META-INF/services/org.nd4j.linalg.factory.Nd4jBackend";

  private final Device device;

  private TrainingDevice(Device device) {
    super(TrainingDevice.class.getClassLoader());
    this.device = device;
  }

  /** Sets the device for the whole process. It has no effect once ND4J has started. */
  static void choose(Device device) {
    ND4JClassLoading.setNd4jClassloader(new TrainingDevice(device));
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    List<URL> found = Collections.list(super.getResources(name));
    if (name.equals(BACKENDS)) {
      found.removeIf(url -> url.getPath().matches(".*/nd4j-cuda[^/]*!.*") && !usesCuda());
    }
    return Collections.enumeration(found);
  }

  private boolean usesCuda() {
    if (device == Device.CPU) {
      return false;
    }
    try {
      Encoders.builder().device(Device.CUDA).build().close();
      return true;
    } catch (ModelUnavailableException e) {
      return false;
    }
  }
}
