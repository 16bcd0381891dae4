package org.dkpro.reward.experiments.extabs;

import static org.dkpro.reward.internal.Bounds.requireRange;

import java.nio.file.Path;
import java.util.List;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.EncoderSpec;
import org.dkpro.reward.encoder.Pooling;
import org.dkpro.reward.experiments.config.internal.YamlFile;
import org.dkpro.reward.rl.extabs.Decoding;
import org.dkpro.reward.rl.extabs.Sizes;

/**
 * How ExtAbsRL is trained. The components are the keys of a settings file, which {@code
 * docs/ext-abs.md} explains.
 */
public record ExtAbsSettings(
    long seed,
    int validationArticles,
    Abstracting abstractor,
    Extracting extractor,
    Reinforcing alone,
    Reinforcing rewriting) {
  /** The reward that compares with the references, in place of a learned one. */
  public static final String ROUGE = "rouge";

  /** The settings of the shipped model. */
  public static final ExtAbsSettings DEFAULT =
      new ExtAbsSettings(
          1,
          200,
          new Abstracting(
              new Sizes(3000, 32, 48),
              60,
              0.5,
              new Decoding(5, 0.2, true),
              new Schedule(600, 64, 0.01, 100)),
          new Extracting(
              new Sizes(100, 32, 32),
              EncoderSpec.MINILM.model(),
              2000,
              60,
              new Schedule(200, 32, 0.004, 25)),
          new Reinforcing(ROUGE, 0.95, 4, new Schedule(200, 32, 0.002, 50)),
          new Reinforcing("grounded-fast", 0.95, 4, new Schedule(100, 32, 0.002, 25)));

  /** One phase's steps of Adam, whose rate falls evenly to 0. */
  public record Schedule(int steps, int batch, double rate, int checkEvery) {
    public Schedule {
      requireRange("steps", steps, 0, 100_000_000);
      requireRange("batch", batch, 1, 4096);
      requireRange("checkEvery", checkEvery, 1, 100_000_000);
      requireShare("rate", rate);
    }
  }

  /** The abstractor, and its training by cross-entropy. */
  public record Abstracting(
      Sizes sizes, int outputWords, double leastOverlap, Decoding decoding, Schedule schedule) {
    public Abstracting {
      requireShare("leastOverlap", leastOverlap);
    }
  }

  /** The extractor, and its training on labels. */
  public record Extracting(
      Sizes sizes, String encoder, int articles, int sentences, Schedule schedule) {
    public Extracting {
      requireRange("articles", articles, 1, 100_000_000);
      requireRange("sentences", sentences, 1, 1000);
    }
  }

  /** The extractor's training by actor-critic. */
  public record Reinforcing(String reward, double discount, int samples, Schedule schedule) {
    public Reinforcing {
      requireShare("discount", discount);
      requireRange("samples", samples, 1, schedule.batch());
      if (schedule.batch() % samples != 0) {
        throw new RewardException(
            "the batch of "
                + schedule.batch()
                + " must be a multiple of samples, which is "
                + samples);
      }
    }
  }

  public ExtAbsSettings {
    requireRange("validationArticles", validationArticles, 1, 100_000_000);
  }

  /** Reads a YAML file of the settings that differ from {@link #DEFAULT}. */
  public static ExtAbsSettings read(Path file) {
    return YamlFile.read(file, ExtAbsSettings.class, List.of());
  }

  /** Returns these settings with one reward for both extractors. */
  public ExtAbsSettings withReward(String reward) {
    return new ExtAbsSettings(
        seed,
        validationArticles,
        abstractor,
        extractor,
        new Reinforcing(reward, alone.discount(), alone.samples(), alone.schedule()),
        new Reinforcing(reward, rewriting.discount(), rewriting.samples(), rewriting.schedule()));
  }

  /** Returns these settings with another seed. */
  public ExtAbsSettings withSeed(long other) {
    return new ExtAbsSettings(other, validationArticles, abstractor, extractor, alone, rewriting);
  }

  public EncoderSpec encoder() {
    return EncoderSpec.of(extractor.encoder(), Pooling.AUTO);
  }

  public int vocabularySize() {
    return Math.max(
        extractor.sizes().words(), Math.max(abstractor.sizes().words(), abstractor.outputWords()));
  }

  private static void requireShare(String setting, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new RewardException(setting + " must be from 0 to 1, not " + value);
    }
  }
}
