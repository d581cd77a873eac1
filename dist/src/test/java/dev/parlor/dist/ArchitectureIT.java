package dev.parlor.dist;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.parlor.api.table.TableGame;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Checks the rules of dependency and naming on the jars that ship. */
class ArchitectureIT {
  private static final String[] JDK_AND_API = {
    "java..", "javax..", "org.jspecify..", "dev.parlor.api.."
  };

  private static JavaClasses shipped;

  @BeforeAll
  static void readJars() throws IOException {
    List<JarFile> jars = new ArrayList<>();
    try (Stream<Path> files = Files.walk(ParlorProcess.BUILT)) {
      for (Path file :
          files
              .filter(path -> path.toString().endsWith(".jar") && !path.getParent().endsWith("sdk"))
              .toList()) {
        jars.add(new JarFile(file.toFile()));
      }
      shipped =
          new ClassFileImporter()
              .withImportOption(at -> at.contains("!/dev/parlor/"))
              .importJars(jars);
    } finally {
      for (JarFile jar : jars) {
        jar.close();
      }
    }
  }

  @AfterAll
  static void releaseClasses() {
    shipped = null;
  }

  @Test
  void theApiNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("dev.parlor.api..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(JDK_AND_API)
        .check(shipped);
  }

  @Test
  void gamesAndTheShellKnowEachOtherOnlyThroughTheApi() {
    slices()
        .matching("dev.parlor.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(
            JavaClass.Predicates.resideInAPackage("dev.parlor.."),
            JavaClass.Predicates.resideInAPackage("dev.parlor.api.."))
        // These two belong to the patience pack, and keep the class names of release 1.0.
        .ignoreDependency(
            JavaClass.Predicates.resideInAnyPackage("dev.parlor.freecell", "dev.parlor.pyramid"),
            JavaClass.Predicates.resideInAPackage("dev.parlor.patience.."))
        // These three make up tricks.jar.
        .ignoreDependency(
            JavaClass.Predicates.resideInAnyPackage(
                "dev.parlor.hearts..", "dev.parlor.spades..", "dev.parlor.tricks.."),
            JavaClass.Predicates.resideInAnyPackage(
                "dev.parlor.hearts..", "dev.parlor.spades..", "dev.parlor.tricks.."))
        .check(shipped);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("dev.parlor.(**)").should().beFreeOfCycles().check(shipped);
  }

  @Test
  void frontEndsChangeAMatchOnlyThroughTheController() {
    String changes =
        "turn|commit|finish|nextStep|withdraw.*|undo.*|redo|mark[A-Z].*|note|setPaused|start.*|resume|open|playOn";
    noClasses()
        .that()
        .resideInAnyPackage("..app.window..", "..app.terminal..", "..app.cli..", "..app.table..")
        .should()
        .accessTargetWhere(
            DescribedPredicate.describe(
                "changes a match",
                access ->
                    access.getTargetOwner().getName().matches(".*\\.match\\.Match(Store)?")
                        && access.getTarget().getName().matches(changes)))
        .check(shipped);
  }

  @Test
  void theShellAsksInOnePlaceWhetherAGameHasPiles() {
    assertThat(
            shipped.stream()
                .filter(type -> type.getPackageName().startsWith("dev.parlor.app"))
                .flatMap(type -> type.getInstanceofChecks().stream())
                .filter(check -> check.getRawType().isEquivalentTo(TableGame.class))
                .map(check -> check.getOwner().getOwner().getSimpleName()))
        .containsExactly("TableGames");
  }

  @Test
  void onlyTheWindowAndTheGamesViewsUseAwtOrSwing() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "dev.parlor.app",
            "dev.parlor.app.window..",
            "dev.parlor.api.check",
            "dev.parlor.*.view..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javax.swing..", "java.awt..")
        .check(shipped);
  }

  @Test
  void onlyTheEntryPointAndTheCommandsReachIntoTheWindow() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.parlor.app", "dev.parlor.app.cli", "dev.parlor.app.window..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.parlor.app.window..")
        .check(shipped);
  }

  @Test
  void onlyTheFullScreenTerminalUsesJLineAndTheWindowNeverReachesIt() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.parlor.app.terminal.fullscreen")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.jline..")
        .check(shipped);
    noClasses()
        .that()
        .resideInAPackage("dev.parlor.app.window..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.parlor.app.terminal..")
        .check(shipped);
  }

  @Test
  void nothingUsesTheNetworkOrJavaSerialization() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(net\\.(\\w*Socket|http\\..*|HttpURLConnection|InetAddress)|nio\\.channels\\.\\w*(Socket|Datagram)Channel|io\\.Object(In|Out)putStream)")
        .check(shipped);
  }

  @Test
  void theApiPublishesNoRecordWhichCouldNotGrow() {
    assertThat(
            shipped.stream()
                .filter(
                    type ->
                        type.getPackageName().startsWith("dev.parlor.api")
                            && type.getModifiers().contains(JavaModifier.PUBLIC)))
        .isNotEmpty()
        .noneMatch(JavaClass::isRecord);
  }

  @Test
  void theShellNamesNoGame() throws IOException {
    try (JarFile shell = new JarFile(ParlorProcess.BUILT.resolve("parlor.jar").toFile())) {
      for (JarEntry entry : Collections.list(shell.entries())) {
        if (entry.getName().startsWith("dev/parlor/app/")) {
          try (InputStream in = shell.getInputStream(entry)) {
            String content =
                new String(in.readAllBytes(), StandardCharsets.ISO_8859_1).toLowerCase(Locale.ROOT);
            assertThat(
                    Stream.of("klondike", "minesweeper", "card-racing", "freecell")
                        .filter(content::contains))
                .as(entry.getName())
                .isEmpty();
          }
        }
      }
    }
  }
}
