package org.dkpro.reward.experiments.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dkpro.reward.RewardException;
import org.dkpro.reward.encoder.Encoders;
import org.dkpro.reward.experiments.Experiment;
import org.dkpro.reward.io.DocumentRecord;
import org.dkpro.reward.io.Records;
import org.dkpro.reward.io.SummaryRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExperimentFileTest {
  private static final Path SHIPPED = Path.of("../experiments");

  @TempDir Path folder;

  @BeforeEach
  void writeData() {
    var summary = new SummaryRecord("mine", "It sailed.", Map.of("overall", 1.0));
    Records.write(
        folder.resolve("rated.jsonl"),
        IntStream.range(0, 5)
            .mapToObj(
                i ->
                    DocumentRecord.of(
                        "a" + i, "Ferry " + i + " sailed.", List.of("It left."), List.of(summary)))
            .toList());
  }

  private List<String> tasks(String yaml) throws IOException {
    Experiment experiment =
        ExperimentFile.read(Files.writeString(folder.resolve("study.yaml"), yaml));
    try (Encoders encoders = Encoders.open()) {
      return experiment.tasks(folder.resolve("out"), encoders).stream()
          .map(Experiment.Task::label)
          .toList();
    }
  }

  @Test
  void listsAreDimensions() throws IOException {
    List<String> tasks =
        tasks(
            """
            data: rated.jsonl
            folds: 2
            systems:
              - metric: [rouge1, BLEU-2]
              - name: MLP
                train: mlp
                encoder: minilm
                loss: [regression, Preference]
                document: [yes, no]
                learningRate: 3e-4
            """);
    assertThat(tasks)
        .startsWith("segment rated", "score rouge1 on rated", "score BLEU-2 on rated")
        .endsWith("report study.yaml");
    assertThat(tasks).filteredOn(task -> task.startsWith("embed")).hasSize(2);
    assertThat(tasks)
        .filteredOn(task -> task.startsWith("train") && task.endsWith("fold 2"))
        .containsExactly(
            "train MLP loss=regression document=yes, fold 2",
            "train MLP loss=regression document=no, fold 2",
            "train MLP loss=Preference document=yes, fold 2",
            "train MLP loss=Preference document=no, fold 2");
  }

  @Test
  void readsAFileAsWindowsSavesIt() throws IOException {
    String yaml =
        "data: rated.jsonl\nsample:\nsummarizers:\n- {method: [lead, neural_td], reward: simred, ratio: 20%}\n";
    assertThat(tasks("\uFEFF" + yaml.replace("\n", "\r\n"))).isEqualTo(tasks(yaml)).hasSize(6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          flods: 3\\nsystems: {metric: rouge1}                       | line 2: unknown key 'flods'; did you mean 'folds'?
          sytems: {metric: rouge1}                                  | line 2: unknown key 'sytems'; did you mean 'systems'?
          systems:\\n- train: mlp\\n  learning_rate: 1               | line 4: unknown key 'learning_rate'; did you mean 'learningRate'?
          systems:\\n- metrc: rouge1                                 | line 3: unknown key 'metrc'; did you mean 'metric'?
          systems:\\n- train: simrd                                  | line 3: 'simrd' is unknown; did you mean 'simred'?
          systems:\\n- {train: simred, hidden: 3}                    | line 3: unknown key 'hidden'
          systems:\\n- {train: mlp, loss: ranking}                   | line 3: loss: 'ranking' is unknown
          systems:\\n- {train: mlp, hidden: 1.5}                     | line 3: hidden: '1.5' is not a whole number
          systems:\\n- {train: mlp, epochs: 0}                       | line 3: epochs
          systems:\\n- {train: mlp, encoder: cnn}                    | line 3: cnn needs 'vectors'
          systems:\\n- {train: mlp, vectors: none.txt}               | line 3: vectors: there is no none.txt in
          systems:\\n- metric: rogue1                                | line 3: unknown metric 'rogue1'
          systems:\\n- metric: rouge1\\n- metric: rouge1              | line 4: the name 'rouge1' is taken
          systems: [rouge1]                                         | line 2: each entry of systems must be keys with values
          systems:\\n- {metric: rouge1, name: &loop [*loop]}         | line 3: name takes a single value
          folds: [2, 3]\\nsystems: {metric: rouge1}                  | line 2: folds takes a single value
          data: other.jsonl                                         | line 2: the key 'data' is given twice
          systems:\\n\\t- metric: rouge1                              | line 3: not valid YAML
          version: 2\\nsystems: {metric: rouge1}                     | reads version 1 of the format, not 2
          name: Nothing                                             | one of these keys is needed here: systems, summarizers
          systems:\\n- train: mlp\\n  hiden:\\n  - 1                  | line 4: unknown key 'hiden'; did you mean 'hidden'?
          systems:\\n- train: mlp\\n  hidden:\\n  - 1\\n  - x          | line 6: hidden: 'x' is not a whole number
          systems:\\n- {train: mlp, dropout: NaN}                    | line 3: dropout: 'NaN' is not a number
          systems:\\n- {train: mlp, pooling: men}                    | did you mean 'mean'? Here there may be:
          systems:\\n- {train: mlp, training: {epochs: 1}}           | line 3: unknown key 'training'
          systems: []                                               | the experiment has no system
          summarizers:\\n- {method: lead, words: 9, sentences: 2}    | line 3: give only one of words, sentences and ratio
          summarizers:\\n- {method: lead, words: 0}                  | line 3: the number of words must be 1 or more
          summarizers:\\n- {words: 9}                                | line 3: one of these keys is needed here: given, method
          """)
  void refusesAMistakeWithItsPlace(String yaml, String message) {
    assertThatThrownBy(() -> tasks("data: rated.jsonl\n" + yaml.translateEscapes()))
        .isInstanceOf(RewardException.class)
        .hasMessageContainingAll("study.yaml", message);
  }

  @Test
  void namesMissingDataAndWhereItWasLookedFor() {
    assertThatThrownBy(() -> tasks("data: none.jsonl\nsystems: {metric: rouge1}"))
        .hasMessageStartingWith(
            folder.resolve("study.yaml") + ", line 1: data: there is no none.jsonl in " + folder);
  }

  @Test
  void refusesAGridTooLargeToRun() {
    String many = IntStream.rangeClosed(1, 50).boxed().toList().toString();
    assertThatThrownBy(
            () -> tasks("systems:\n- {train: mlp, hidden: %s, batch: %s}".formatted(many, many)))
        .hasMessageEndingWith("line 2: these lists make more than 1000 combinations");
  }

  static Stream<Path> files() {
    return Stream.of(SHIPPED, Path.of("src/test/resources/org/dkpro/reward/experiments/config"))
        .flatMap(
            folder -> FileUtils.listFiles(folder.toFile(), new String[] {"yaml"}, false).stream())
        .map(File::toPath);
  }

  @ParameterizedTest
  @MethodSource("files")
  void readsTheShippedFilesAndThoseOfEarlierVersions(Path file) throws IOException {
    for (String name :
        Pattern.compile("[\\w.-]+\\.(jsonl|txt)(\\.gz)?")
            .matcher(Files.readString(file))
            .results()
            .map(found -> found.group())
            .toList()) {
      FileUtils.touch(folder.resolve(name).toFile());
    }
    assertThatCode(() -> ExperimentFile.read(file, folder)).doesNotThrowAnyException();
  }
}
