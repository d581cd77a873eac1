package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** A folder in which a game is built against the shipped SDK, with plain javac and jar. */
record AuthorsFolder(Path root) {

  /** Returns the block of Java code in the tutorial that declares a class. */
  static String tutorial(String className) throws IOException {
    String page = Files.readString(RunningParlor.built().resolve("../../docs/writing-a-game.md"));
    return Pattern.compile("(?s)```java\\R(.*?)```")
        .matcher(page)
        .results()
        .map(block -> block.group(1))
        .filter(code -> code.contains("class " + className + " "))
        .findFirst()
        .orElseThrow();
  }

  Path classes() {
    return root.resolve("classes");
  }

  Path write(String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  void compile(Path... sources) {
    compile(RunningParlor.built().resolve("sdk/parlor-api-1.1.0.jar").toString(), sources);
  }

  void compile(String classPath, Path... sources) {
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", classPath));
    arguments.addAll(List.of("-d", classes().toString()));
    for (Path source : sources) {
      arguments.add(source.toString());
    }
    run("javac", arguments.toArray(String[]::new));
  }

  /** Packs the classes, with a services entry for one of them. */
  Path pack(Path jar, String game, String title, String version) throws IOException {
    write("classes/META-INF/services/dev.parlor.api.CardGame", game);
    String attributes =
        "Implementation-Title: %s%nImplementation-Version: %s%nImplementation-Vendor: Ann%n";
    String manifest = write("manifest.txt", attributes.formatted(title, version)).toString();
    Files.createDirectories(jar.getParent());
    run("jar", "-c", "-f", jar.toString(), "-m", manifest, "-C", classes().toString(), ".");
    return jar;
  }

  private static void run(String tool, String... arguments) {
    StringWriter said = new StringWriter();
    PrintWriter out = new PrintWriter(said, true);
    int status = ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments);
    assertThat(status).as(said::toString).isZero();
  }
}
