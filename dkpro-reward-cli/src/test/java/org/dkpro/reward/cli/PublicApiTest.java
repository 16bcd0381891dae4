package org.dkpro.reward.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.resource.metadata.FeatureDescription;
import org.apache.uima.resource.metadata.TypeDescription;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/**
 * Holds the classes, UIMA types and flags that users may rely on to the list in {@code api.txt}. To
 * change it, copy {@code target/api.txt} over it, and give any line that goes an upgrade step in
 * the changelog.
 */
class PublicApiTest {
  private static final Path PROMISED = Path.of("src/test/resources/api.txt");
  private static final String ROOT = "org.dkpro.reward.";
  private static final SortedSet<String> API = new TreeSet<>();

  @BeforeAll
  static void list() throws Exception {
    for (JavaClass type : ArchitectureTest.PRODUCT) {
      if (!type.getName().contains(".internal.") && !type.getName().startsWith(ROOT + "type.")) {
        addClass(type.reflect());
      }
    }
    for (TypeDescription type :
        TypeSystemDescriptionFactory.createTypeSystemDescription().getTypes()) {
      if (type.getName().startsWith(ROOT)) {
        addType(type);
      }
    }
    new CommandLine(Main.class).getSubcommands().forEach(PublicApiTest::addCommand);
    Files.write(Path.of("target/api.txt"), API);
  }

  @Test
  void nothingPromisedIsGone() throws IOException {
    assertThat(Files.readAllLines(PROMISED).stream().filter(line -> !API.contains(line))).isEmpty();
  }

  @Test
  void nothingIsPublicByAccident() throws IOException {
    Set<String> promised = Set.copyOf(Files.readAllLines(PROMISED));
    assertThat(API.stream().filter(line -> !promised.contains(line))).isEmpty();
  }

  @Test
  void noSignatureNamesAnInternalClass() {
    assertThat(API).isNotEmpty().noneMatch(line -> line.contains("internal."));
  }

  @Test
  void theManualNamesEveryPublicClass() throws IOException {
    StringBuilder manual = new StringBuilder();
    try (Stream<Path> pages = Files.list(Path.of("../docs"))) {
      for (Path page : pages.filter(file -> file.toString().endsWith(".md")).toList()) {
        manual.append(Files.readString(page));
      }
    }
    assertThat(
            ArchitectureTest.topLevelClasses()
                .filter(type -> !type.getName().contains(".internal."))
                .filter(type -> isVisible(type.reflect().getModifiers()))
                .map(JavaClass::getSimpleName)
                .filter(name -> !Pattern.compile("[`.]" + name + "\\b").matcher(manual).find()))
        .isEmpty();
  }

  private static void addClass(Class<?> type) throws IllegalAccessException {
    for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass()) {
      if (!isVisible(outer.getModifiers())) {
        return;
      }
    }
    String name = type.getName().substring(ROOT.length());
    API.add(name + " " + Modifier.toString(type.getModifiers()));
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()),
            Arrays.stream(type.getGenericInterfaces()))
        .filter(parent -> parent != Object.class && parent != Record.class && !type.isEnum())
        .forEach(parent -> API.add(name + " is " + brief(parent)));
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      add(name, constructor, "new" + brief(constructor.getGenericParameterTypes()));
    }
    for (Method method : type.getDeclaredMethods()) {
      if (!Set.of("equals", "hashCode", "toString", "values", "valueOf")
          .contains(method.getName())) {
        add(
            name,
            method,
            brief(method.getGenericReturnType())
                + " "
                + method.getName()
                + brief(method.getGenericParameterTypes()));
      }
    }
    for (Field field : type.getDeclaredFields()) {
      String value = field.getName().matches("(PARAM|RES)_.*") ? " = " + field.get(null) : "";
      add(name, field, brief(field.getGenericType()) + " " + field.getName() + value);
    }
  }

  private static void add(String owner, Member member, String signature) {
    if (isVisible(member.getModifiers()) && !member.isSynthetic()) {
      int shown =
          member.getModifiers()
              & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.ABSTRACT);
      API.add(owner + ": " + Modifier.toString(shown) + " " + signature);
    }
  }

  private static void addType(TypeDescription type) {
    String name = type.getName().substring(ROOT.length());
    API.add(name + " is " + type.getSupertypeName());
    for (FeatureDescription feature : type.getFeatures()) {
      API.add(name + ": " + feature.getRangeTypeName() + " " + feature.getName());
    }
  }

  private static void addCommand(String name, CommandLine command) {
    command
        .getCommandSpec()
        .optionsMap()
        .keySet()
        .forEach(flag -> API.add("$ " + name + " " + flag));
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static String brief(Type[] parameters) {
    return Arrays.stream(parameters).map(PublicApiTest::brief).collect(joining(", ", "(", ")"));
  }

  private static String brief(Type type) {
    return type.getTypeName().replaceAll("org\\.dkpro\\.reward\\.|java\\.([a-z]+\\.)+", "");
  }
}
