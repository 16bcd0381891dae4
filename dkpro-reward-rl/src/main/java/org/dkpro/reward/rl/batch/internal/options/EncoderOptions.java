package org.dkpro.reward.rl.batch.internal.options;

import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.dkpro.reward.Progress;
import org.dkpro.reward.encoder.Device;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.encoder.Precision;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags of every command that runs models: threads, device, cache and progress. */
public final class EncoderOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = FlagParser.ThreadsConverter.class,
      description =
          "How many threads work (default: one a processor). Results do not depend on it.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--device",
      paramLabel = "DEVICE",
      description = "Where models run: auto (default), cpu or cuda.")
  private Device device = Device.AUTO;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description =
          "Where embeddings and rounded weights are kept (default: $DKPRO_REWARD_CACHE, or else your cache folder).")
  private @Nullable Path cache;

  @Option(
      names = "--cache-size",
      paramLabel = "MIB",
      converter = FlagParser.Positive.class,
      description =
          "The size limit of the cache's embeddings, and of its weights, in MiB (default: 2048).")
  private @Nullable Integer cacheSize;

  @Option(names = "--no-cache", description = "Keep no embeddings or rounded weights on disk.")
  private boolean noCache;

  @Option(
      names = {"-q", "--quiet"},
      description = "Report no progress and no totals.")
  private boolean quiet;

  @Option(
      names = "--precision",
      paramLabel = "full|eight-bits",
      description =
          "The numbers that all models compute with on a CPU (default: eight-bits for the shipped claim checkers and the English encoder of grounded, and full for the rest).")
  private @Nullable Precision precision;

  private @Nullable Progress progress;

  public int threads() {
    return threads;
  }

  public Device device() {
    return device;
  }

  public boolean quiet() {
    return quiet;
  }

  /** Returns the command's one reporter of progress. */
  public Progress progress() {
    if (progress == null) {
      progress = quiet ? Progress.NONE : new ConsoleProgress(command.commandLine().getErr());
    }
    return progress;
  }

  /** Opens the encoders, which the caller must close. */
  public Encoders open() {
    Encoders.Builder builder =
        Encoders.builder().device(device).threads(threads).progress(progress());
    if (precision != null) {
      builder.precision(precision);
    }
    if (cache != null) {
      builder.cacheFolder(cache);
    }
    if (cacheSize != null) {
      builder.cacheSize(cacheSize * FileUtils.ONE_MB);
    }
    if (noCache) {
      builder.cacheSize(0);
    }
    return builder.build();
  }
}
