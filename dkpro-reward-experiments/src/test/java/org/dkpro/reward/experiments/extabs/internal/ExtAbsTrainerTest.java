package org.dkpro.reward.experiments.extabs.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.extabs.ExtAbsSettings;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Judgement;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.rl.Length;
import org.dkpro.reward.rl.extabs.ExtAbsModel;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Trains on articles whose reference is the sentence with a number in it, less its ending. */
class ExtAbsTrainerTest {
  private static final String SETTINGS =
      """
      abstractor:
        sizes: {words: 30, embedding: 8, hidden: 8}
        outputWords: 2
        schedule: {steps: 20, batch: 4, rate: 0.1, checkEvery: 10}
      extractor:
        sizes: {words: 5, embedding: 8, hidden: 8}
        schedule: {steps: 8, batch: 8, rate: 0.011, checkEvery: 4}
      alone:
        reward: %s
        schedule: {steps: 24, batch: 16, rate: 0.03, checkEvery: 8}
      rewriting:
        reward: rouge
        schedule: {steps: 4, batch: 4, checkEvery: 2}
      """
          .formatted(FondOfRain.class.getName());
  private static final List<DocumentRecord> ARTICLES =
      IntStream.range(0, 20).mapToObj(ExtAbsTrainerTest::article).toList();

  @TempDir static Path folder;
  private static Encoders encoders;
  private static ExtAbsSettings settings;
  private static ModelFile model;

  /** A reward that disagrees with the references. */
  public static final class FondOfRain implements Reward {
    @Override
    public String name() {
      return "rain";
    }

    @Override
    public Judge prepare(SegmentedText document) {
      return Judge.of(document, summary -> Judgement.of(summary.text().contains("rain") ? 1 : 0));
    }
  }

  @BeforeAll
  static void train() throws IOException {
    encoders = Encoders.builder().cacheFolder(folder.resolve("cache")).build();
    settings = ExtAbsSettings.read(Files.writeString(folder.resolve("settings.yaml"), SETTINGS));
    model = train(settings, "whole", Progress.NONE);
  }

  private static ModelFile train(ExtAbsSettings with, String run, Progress progress) {
    return new ExtAbsTrainer(with, encoders, progress).train(ARTICLES, folder.resolve(run));
  }

  @AfterAll
  static void close() {
    encoders.close();
  }

  @Test
  void learnsToExtractAndToShorten() {
    Judge judge = new FondOfRain().prepare(article(23).segment());
    assertThat(
            ExtAbsModel.of(model)
                .summarizer(encoders)
                .summarize(judge, Length.DEFAULT, 0)
                .text()
                .text())
        .isEqualTo("The farm sold 5 sheep to the school.");
  }

  @Test
  void reinforcementFollowsTheRewardAwayFromTheLabels() {
    assertThat(model.quality())
        .containsEntry("alone reward before", 0.0)
        .containsEntry("alone reward", 1.0);
    Judge judge = new FondOfRain().prepare(article(23).segment());
    assertThat(
            ExtAbsModel.of(model)
                .extractor(encoders)
                .summarize(judge, Length.DEFAULT, 0)
                .text()
                .text())
        .contains("rain");
  }

  @Test
  void aStoppedRunResumesToTheSameModel() throws IOException {
    for (String phase : List.of("abstractor", "extractor")) {
      try (var checkpoints =
          Files.newDirectoryStream(folder.resolve("whole"), "*" + phase + "-*")) {
        for (Path checkpoint : checkpoints) {
          Files.copy(
              checkpoint,
              Files.createDirectories(folder.resolve("stopped")).resolve(checkpoint.getFileName()));
        }
      }
    }
    Progress stopper =
        (task, done, total) -> {
          if (task.equals("training alone") && done == 10) {
            throw new IllegalStateException("power cut");
          }
        };
    assertThatThrownBy(() -> train(settings, "stopped", stopper)).hasMessage("power cut");

    List<String> steps = new ArrayList<>();
    ModelFile resumed =
        train(settings, "stopped", (task, done, total) -> steps.add(task + " " + done));

    assertThat(steps)
        .filteredOn(step -> step.startsWith("training"))
        .startsWith("training alone 9");
    assertThat(resumed.signature()).isEqualTo(model.signature());
    assertThat(folder.resolve("stopped/curves.csv"))
        .hasSameTextualContentAs(folder.resolve("whole/curves.csv"));
    assertThat(folder.resolve("stopped/curves.html"))
        .content()
        .contains("<svg", "rewriting: reward");
  }

  @Test
  void otherSettingsRepeatOnlyThePhasesThatTheyAffect() throws IOException {
    Path changed =
        Files.writeString(
            folder.resolve("changed.yaml"),
            SETTINGS.replace("reward: rouge", "reward: rouge\n  discount: 0.5"));
    List<String> tasks = new ArrayList<>();
    Path curves = folder.resolve("whole/curves.csv");
    String before = Files.readString(curves);
    train(ExtAbsSettings.read(changed), "whole", (task, done, total) -> tasks.add(task));
    Files.writeString(curves, before);
    assertThat(tasks)
        .filteredOn(task -> task.startsWith("training"))
        .containsOnly("training rewriting");
  }

  @Test
  void namesARecordWithNoReference() {
    List<DocumentRecord> records =
        List.of(article(0), DocumentRecord.of("bare", "Text.", List.of(), List.of()));
    assertThatThrownBy(
            () -> new ExtAbsTrainer(settings, encoders, Progress.NONE).train(records, folder))
        .isInstanceOf(RewardException.class)
        .hasMessageContaining("bare has no reference");
  }

  private static DocumentRecord article(int index) {
    String news = "The farm sold " + (2 + index % 4) + " sheep to the school";
    List<String> sentences =
        new ArrayList<>(
            List.of(
                news + ", which was built last spring.",
                "Heavy rain fell on the hills and fields all through the night.",
                "Many people came into town to look around its old market.",
                "A choir sang some songs beside a small bridge that evening."));
    Collections.shuffle(sentences, new Random(31L * index * index + index));
    return DocumentRecord.of(
        "a" + index, String.join("\n\n", sentences), List.of(news + "."), List.of());
  }
}
