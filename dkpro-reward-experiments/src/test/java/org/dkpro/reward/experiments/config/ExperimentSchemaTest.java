package org.dkpro.reward.experiments.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

class ExperimentSchemaTest {
  private static final JsonSchema SCHEMA =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(ExperimentFile.schema());

  private static Set<ValidationMessage> mistakes(String yaml) {
    JsonNode tree = new ObjectMapper().valueToTree(new Yaml().load(yaml));
    return SCHEMA.validate(tree);
  }

  @Test
  void thePublishedSchemaIsCurrent() {
    assertThat(Path.of("../experiments/experiment.schema.json"))
        .as("regenerate it with: ./dkpro-reward experiment --schema")
        .content(UTF_8)
        .isEqualToNormalizingNewlines(ExperimentFile.schema());
  }

  @ParameterizedTest
  @MethodSource("org.dkpro.reward.experiments.config.ExperimentFileTest#files")
  void acceptsTheShippedFilesAndThoseOfEarlierVersions(Path file) throws IOException {
    assertThat(mistakes(Files.readString(file))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{name: Nothing}",
        "{flods: 3, systems: {metric: rouge1}}",
        "{folds: [2, 3], systems: {metric: rouge1}}",
        "{systems: {train: simrd}}",
        "{systems: {train: simred, hidden: 3}}",
        "{systems: {train: mlp, loss: ranking}}",
        "{summarizers: {words: 9}}",
        "{summarizers: {method: ext-abs, training: {validation: b.jsonl}}}",
        "{summarizers: {method: ext-abs, training: {data: a.jsonl, settings: {sed: 1}}}}"
      })
  void refusesAMistake(String yaml) {
    assertThat(mistakes(yaml)).isNotEmpty();
  }
}
