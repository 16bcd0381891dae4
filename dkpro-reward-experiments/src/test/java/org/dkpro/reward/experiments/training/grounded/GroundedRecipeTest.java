package org.dkpro.reward.experiments.training.grounded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.dkpro.reward.Progress;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.training.TrainingData;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.SummaryRecord;
import org.dkpro.reward.model.ModelFile;
import org.dkpro.reward.reward.Judge;
import org.dkpro.reward.reward.Reward;
import org.dkpro.reward.reward.Rewards;
import org.dkpro.reward.reward.grounded.internal.GroundedReward;
import org.dkpro.reward.text.SegmentedText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroundedRecipeTest {
  private static final Encoders ENCODERS = Encoders.open();
  private static final double BRIEFLY = 0.1;
  private static final String LUNCH = "Where was lunch served?";

  private static String example(String name) throws IOException {
    return Files.readString(Path.of("../examples", name));
  }

  private static Judge trained(GroundedRecipe.Start start, List<DocumentRecord> records)
      throws IOException {
    ModelFile model =
        GroundedRecipe.of("grounded-fast", start, null)
            .fit(
                new TrainingData(records, List.of(), "overall", 1),
                ENCODERS,
                BRIEFLY,
                Progress.NONE);
    return GroundedReward.of(model, ENCODERS).prepare(SegmentedText.of(example("article.txt")));
  }

  @Test
  void adaptsToRatersWhoWantShortSummariesAndStaysGrounded() throws IOException {
    SegmentedText article = SegmentedText.of(example("article.txt"));
    int[] brief = {1};
    int[] full = {1, 2, 6};
    DocumentRecord record =
        new DocumentRecord(
            "wall",
            article.text(),
            List.of(),
            List.of(),
            List.of(
                new SummaryRecord("chosen", article.extract(brief).text(), Map.of("overall", 1.0)),
                new SummaryRecord(
                    "rejected", article.extract(full).text(), Map.of("overall", -1.0))),
            Set.of(DocumentRecord.RANKED));
    Judge before = GroundedReward.of(ModelFile.shipped("grounded-fast"), ENCODERS).prepare(article);
    Judge after = trained(GroundedRecipe.Start.ADAPT, List.of(record));

    assertThat(after.score(brief) - after.score(full))
        .isGreaterThan(before.score(brief) - before.score(full));
    assertThat(after.judge(SegmentedText.of(example("good-summary.txt"))).value())
        .isGreaterThan(after.judge(SegmentedText.of(example("flawed-summary.txt"))).value());
  }

  @Test
  void learnsFromReferencesWhatMattersInADocument() throws IOException {
    SegmentedText article = SegmentedText.of(example("article.txt"));
    int[] ending = {article.size() - 3, article.size() - 2};
    int[] opening = {1, 2};
    DocumentRecord record =
        DocumentRecord.of(
            "wall", article.text(), List.of(article.extract(ending).text()), List.of());
    Judge before = GroundedReward.of(ModelFile.shipped("grounded-fast"), ENCODERS).prepare(article);
    Judge after = trained(GroundedRecipe.Start.ADAPT, List.of(record));

    assertThat(before.score(ending)).isLessThan(before.score(opening));
    assertThat(after.score(ending)).isGreaterThan(after.score(opening));
  }

  @Test
  void learnsFromScratchOnATinyCorpus() {
    List<DocumentRecord> corpus =
        IntStream.range(0, 40).mapToObj(GroundedRecipeTest::report).toList();
    ModelFile model =
        GroundedRecipe.of("grounded-fast", GroundedRecipe.Start.SCRATCH, null)
            .fit(
                new TrainingData(corpus, List.of(), "overall", 1),
                ENCODERS,
                BRIEFLY,
                Progress.NONE);

    DocumentRecord unseen = report(99);
    Judge judge = Rewards.of(model, ENCODERS).prepare(unseen.segment());
    assertThat(model.strings("stems")).contains("verdict").doesNotContain("police");
    assertThat(judge.score(new int[] {4, 5})).isGreaterThan(judge.score(new int[] {0, 1}));
    assertThat(judge.judge(SegmentedText.of(unseen.references().get(0))).value())
        .isGreaterThan(
            judge.judge(SegmentedText.of("Penguins have invaded a library in Oslo.")).value());
  }

  @Test
  void learnsFromScratchWhatIsMarkedWhatIsUselessAndWhatAnswers(@TempDir Path folder)
      throws IOException {
    List<DocumentRecord> corpus = new ArrayList<>();
    for (int seed = 0; seed < 30; seed++) {
      DocumentRecord report = report(seed);
      SegmentedText text = report.segment();
      List<SummaryRecord> useless =
          List.of(new SummaryRecord("", text.sentence(3), Map.of("useful", 0.0)));
      corpus.add(
          report.withSummaries(List.of(report.references().get(0), text.sentence(4)), useless));
      corpus.add(
          report
              .withQuery(LUNCH)
              .withSummaries(
                  List.of(text.sentence(3).replace("Lunch was served b", "B")),
                  List.of(new SummaryRecord("", text.sentence(0), Map.of("useful", 0.0)))));
    }
    Path file = folder.resolve("corpus.jsonl");
    Files.write(file, corpus.stream().map(Records::toJson).toList());

    ModelFile model =
        GroundedRecipe.of("grounded-fast", GroundedRecipe.Start.SCRATCH, file)
            .fit(
                new TrainingData(List.of(), List.of(), "overall", 1),
                ENCODERS,
                BRIEFLY,
                Progress.NONE);

    Reward reward = Rewards.of(model, ENCODERS);
    SegmentedText unseen = report(99).segment();
    Judge whole = reward.prepare(unseen);
    Judge asked = reward.prepare(unseen.withQuery(LUNCH));
    assertThat(List.of("key-sentences", "answer-sentences", "answer-overall")).allMatch(model::has);
    assertThat(whole.judge(unseen.extract(3)).evidence().orElseThrow().omitted().get(0))
        .isEqualTo(unseen.spans().get(4));
    assertThat(whole.score(new int[] {4})).isGreaterThan(whole.score(new int[] {3}));
    assertThat(asked.score(new int[] {3})).isGreaterThan(asked.score(new int[] {4}));
  }

  /** A made-up report whose point, unlike that of news, comes last. */
  private static DocumentRecord report(int seed) {
    Random random = new Random(seed);
    List<String> words =
        new ArrayList<>(
            List.of(
                "baker pilot nurse farmer bridge school market harbour barge tower garden cellar"
                    .split(" ", -1)));
    Collections.shuffle(words, random);
    Object[] slots = words.toArray();
    String text =
        """
        The hearing on the %s opened late in the morning. A clerk read out the file on the %s.
        Rain kept most of the public away from the %s. Lunch was served beside the %s.
        The verdict was that the %s must pay for the %s, which was badly damaged.
        The fine for the %s will go to the %s next year.
        """
            .formatted(slots);
    String reference =
        "The verdict is that the %5$s must pay for the damaged %6$s. The fine for the %7$s goes to the %8$s."
            .formatted(slots);
    return DocumentRecord.of("r" + seed, text, List.of(reference), List.of());
  }

  @Test
  void trainingFromScratchSaysWhatItNeeds() {
    assertThatThrownBy(() -> trained(GroundedRecipe.Start.SCRATCH, List.of()))
        .isInstanceOf(RewardException.class)
        .hasMessageContaining("documents with references");
  }
}
