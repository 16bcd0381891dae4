package org.dkpro.reward.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data flows one way: text, vectors, reward, summary, report. */
class ArchitectureTest {
  static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(
              location -> !location.matches(Pattern.compile(".*(Test|IT)(\\$.*)?\\.class")))
          .importPackages("org.dkpro.reward");

  private static String[] packages(String names) {
    return Arrays.stream(names.split(" "))
        .map(name -> "org.dkpro.reward." + name + "..")
        .toArray(String[]::new);
  }

  @ParameterizedTest
  @CsvSource({
    "text, encoder metric model reward io uima rl experiments cli",
    "encoder, metric reward uima rl experiments cli",
    "metric model, reward uima rl experiments cli",
    "reward, uima rl experiments cli",
    "io uima, rl experiments cli",
    "rl, experiments cli",
    "experiments, cli"
  })
  void noStageKnowsALaterOne(String stages, String later) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(stages))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(later))
        .check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({
    "org.apache.uima.., type uima rl.uima experiments.task cli",
    "org.dkpro.lab.., experiments.task experiments.config",
    "ai.onnxruntime.., encoder",
    "ai.djl.., encoder"
  })
  void eachFrameworkStaysInItsPlace(String framework, String places) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(places))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(framework)
        .check(PRODUCT);
  }
}
