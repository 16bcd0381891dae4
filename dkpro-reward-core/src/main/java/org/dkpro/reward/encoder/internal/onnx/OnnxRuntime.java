package org.dkpro.reward.encoder.internal.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtProvider;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.OrtSession.SessionOptions;
import ai.onnxruntime.providers.OrtCUDAProviderOptions;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.dkpro.reward.encoder.Device;
import org.dkpro.reward.encoder.ModelUnavailableException;

/** Starts ONNX Runtime and its sessions. The CUDA path has not run on a GPU. */
public final class OnnxRuntime {
  private OnnxRuntime() {}

  static OrtEnvironment environment() throws OrtException {
    try {
      OrtEnvironment runtime =
          OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      runtime.setTelemetry(false);
      return runtime;
    } catch (LinkageError e) {
      throw new ModelUnavailableException(
          "Cannot load ONNX Runtime's native library (%s). It is unpacked into %s, which must be writable and allow programs to run; -Djava.io.tmpdir names another folder."
              .formatted(
                  ExceptionUtils.getRootCause(e).getMessage(),
                  System.getProperty("java.io.tmpdir")),
          e);
    }
  }

  /**
   * Loads a graph whose weights are in the given file, in one that it names by its full path, or
   * supplied.
   */
  static OrtSession session(
      byte[] graph, Path weights, Map<String, OnnxTensor> supplied, Device device)
      throws OrtException {
    OrtEnvironment runtime = environment();
    try (SessionOptions options = options(SessionOptions.OptLevel.BASIC_OPT, weights)) {
      options.addExternalInitializers(Map.copyOf(supplied));
      if (usesCuda(device)) {
        addCuda(options);
      }
      return runtime.createSession(graph, options);
    }
  }

  /** Runs a graph that has no inputs, and hands over each output with its index. */
  static void evaluate(byte[] graph, Path weights, ObjIntConsumer<FloatBuffer> outputs)
      throws OrtException {
    OrtEnvironment runtime = environment();
    try (SessionOptions options = options(SessionOptions.OptLevel.NO_OPT, weights);
        OrtSession session = runtime.createSession(graph, options);
        OrtSession.Result result = session.run(Map.of())) {
      for (int i = 0; i < result.size(); i++) {
        outputs.accept(((OnnxTensor) result.get(i)).getFloatBuffer(), i);
      }
    }
  }

  /** Each run stays on its caller's thread. */
  private static SessionOptions options(SessionOptions.OptLevel level, Path weights)
      throws OrtException {
    SessionOptions options = new SessionOptions();
    options.setIntraOpNumThreads(1);
    options.setOptimizationLevel(level);
    // Hardly two packs have the same shape, so plans made for one would only pile up.
    options.setMemoryPatternOptimization(false);
    options.addConfigEntry(
        "session.model_external_initializers_file_folder_path",
        String.valueOf(weights.getParent()));
    return options;
  }

  /** Answers without loading the native library where this build has no CUDA support. */
  public static boolean usesCuda(Device device) {
    String provider = System.mapLibraryName("onnxruntime_providers_cuda");
    return device == Device.CUDA
        || (device == Device.AUTO
            && Stream.of("linux-x64", "win-x64")
                .anyMatch(
                    platform ->
                        OrtEnvironment.class.getResource(
                                "/ai/onnxruntime/native/" + platform + "/" + provider)
                            != null)
            && whyNoCuda().isEmpty());
  }

  /** Tries a graph of one node on the GPU, and returns what went wrong. */
  public static Optional<String> whyNoCuda() {
    try {
      OrtEnvironment runtime = environment();
      if (!OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA)) {
        return Optional.of("this build has no CUDA support (build with -Pcuda)");
      }
      OnnxGraph probe = new OnnxGraph("probe");
      probe.output(probe.op("Relu", List.of(probe.input("x", DataType.FLOAT))));
      try (SessionOptions options = new SessionOptions()) {
        addCuda(options);
        runtime.createSession(probe.toModel(), options).close();
      }
      return Optional.empty();
    } catch (OrtException e) {
      String cause =
          firstLine(e)
              .replaceFirst(".*(with error: |(?=CUDA failure))", "")
              .replaceFirst(" ; .*", "");
      return Optional.of("it needs an NVIDIA GPU and driver, CUDA 12 and cuDNN 9 (" + cause + ")");
    }
  }

  static String firstLine(OrtException e) {
    return String.valueOf(e.getMessage()).lines().findFirst().orElse("").strip();
  }

  private static void addCuda(SessionOptions options) throws OrtException {
    try (OrtCUDAProviderOptions cuda = new OrtCUDAProviderOptions(0)) {
      // TF32 keeps ten bits of each factor: too few for vectors that share a cache with the CPU's.
      cuda.add("use_tf32", "0");
      options.addCUDA(cuda);
    }
  }
}
