package org.dkpro.reward.spark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Spark and the command line share the batch job and its flags, and know nothing of each other. */
class SparkArchitectureTest {
  private static final String SPARK = "org.dkpro.reward.spark..";
  private static final String CLI = "org.dkpro.reward.cli..";
  private static final String EXPERIMENTS = "org.dkpro.reward.experiments..";
  private static final String SHARED_FLAGS = "org.dkpro.reward.rl.batch.internal.options";

  /** Every module's classes, since the tests depend on the command line. */
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.dkpro.reward");

  @Test
  void theJobUsesNeitherTheCommandLineNorTheExperiments() {
    noClasses()
        .that()
        .resideInAPackage(SPARK)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(CLI, EXPERIMENTS, "org.dkpro.lab..")
        .check(PRODUCT);
  }

  @Test
  void theJobShipsWithNeitherTheCommandLineNorTheExperiments() throws IOException {
    assertThat(Files.readString(Path.of("target/runtime-dependencies.txt")))
        .contains(":dkpro-reward-rl:", ":picocli:")
        .doesNotContain(":dkpro-reward-cli:", ":dkpro-reward-experiments:", "org.dkpro.lab:");
  }

  @Test
  void noOtherModuleUsesSpark() {
    assertThat(PRODUCT)
        .anyMatch(type -> type.getPackageName().startsWith("org.dkpro.reward.cli"))
        .anyMatch(type -> type.getPackageName().startsWith("org.dkpro.reward.experiments"));
    noClasses()
        .that()
        .resideOutsideOfPackage(SPARK)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(SPARK, "org.apache.spark..", "org.apache.hadoop..", "scala..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheFrontEndsNeedPicocli() {
    noClasses()
        .that()
        .resideOutsideOfPackages(SPARK, CLI, SHARED_FLAGS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("picocli..", SHARED_FLAGS)
        .check(PRODUCT);
  }
}
