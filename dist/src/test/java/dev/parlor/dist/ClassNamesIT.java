package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that a search for a simple class name finds one class in each module. */
class ClassNamesIT {
  private static final Path RELEASED_API = Path.of("../api/baseline/parlor-api-1.0.0.jar");

  @Test
  void aSimpleNameIsUsedOnceInEachModule() throws IOException {
    Set<String> classes = new TreeSet<>();
    try (Stream<Path> files = Files.walk(ParlorProcess.BUILT)) {
      for (Path jar : files.filter(file -> file.toString().endsWith(".jar")).toList()) {
        classes.addAll(classesIn(jar));
      }
    }
    assertThat(classes).contains("dev.parlor.app.Parlor", "dev.parlor.api.CardGame");

    assertThat(clashes(classes, classesIn(RELEASED_API))).isEmpty();
  }

  @Test
  void nestedClassesClashButOtherModulesAndReleasedNamesDoNot() {
    List<String> released = List.of("dev.parlor.api.A$Kind", "dev.parlor.api.B$Kind");
    List<String> others =
        List.of("dev.parlor.x.Row", "dev.parlor.x.view.Page$Row", "dev.parlor.y.Row");

    assertThat(clashes(Stream.concat(released.stream(), others.stream()).toList(), released))
        .containsExactly(Set.of("dev.parlor.x.Row", "dev.parlor.x.view.Page$Row"));
  }

  /** A module is a package directly under {@code dev.parlor}, with all that is below it. */
  private static List<Set<String>> clashes(Collection<String> classes, List<String> released) {
    Map<String, Set<String>> byName = new TreeMap<>();
    for (String name : classes) {
      String simple = name.replaceAll(".*[.$]\\d*", "");
      if (!simple.isEmpty() && !simple.equals("package-info")) {
        byName
            .computeIfAbsent(name.split("\\.")[2] + " " + simple, key -> new TreeSet<>())
            .add(name);
      }
    }
    return byName.values().stream()
        .filter(namesakes -> namesakes.size() > 1 && !released.containsAll(namesakes))
        .toList();
  }

  private static List<String> classesIn(Path file) throws IOException {
    try (JarFile jar = new JarFile(file.toFile())) {
      return jar.stream()
          .map(JarEntry::getName)
          .filter(name -> name.startsWith("dev/parlor/") && name.endsWith(".class"))
          .map(name -> name.substring(0, name.length() - ".class".length()).replace('/', '.'))
          .toList();
    }
  }
}
