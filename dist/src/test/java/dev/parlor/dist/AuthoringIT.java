package dev.parlor.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Creates, compiles and checks a new game with the real command line, as an author would. */
class AuthoringIT {
  @TempDir Path workFolder;

  private String parlor(int status, Object... arguments) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(List.of(java, "-Xmx512m", "-XX:TieredStopAtLevel=1", "-jar"));
    command.add(RunningParlor.built().resolve("parlor.jar").toString());
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    ProcessBuilder builder = new ProcessBuilder(command).directory(workFolder.toFile());
    builder.environment().put("PARLOR_HOME", workFolder.resolve("data").toString());
    Process process = builder.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(said).isEqualTo(status);
    return said;
  }

  private static void passesItsOwnTests(AuthorsFolder folder, Path... sourcesThenTest)
      throws IOException, ReflectiveOperationException {
    Path kit = RunningParlor.built().resolve("sdk/parlor-patience-kit-1.1.0.jar");
    folder.compile(
        System.getProperty("java.class.path") + File.pathSeparator + kit, sourcesThenTest);
    String test =
        sourcesThenTest[sourcesThenTest.length - 1].getFileName().toString().replace(".java", "");
    URL[] classPath = {folder.classes().toUri().toURL(), kit.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classPath)) {
      Constructor<?> maker = loader.loadClass("example." + test).getDeclaredConstructor();
      maker.setAccessible(true);
      assertThat(maker.getDeclaringClass().getDeclaredMethods()).hasSize(2);
      for (Method method : maker.getDeclaringClass().getDeclaredMethods()) {
        method.setAccessible(true);
        method.invoke(maker.newInstance());
      }
    }
  }

  @Test
  void aNewProjectHasTheApiAndAGameThatPassesItsTestsAndIsNeverOverwritten() throws Exception {
    parlor(0, "new", "my-game");
    AuthorsFolder project = new AuthorsFolder(workFolder.resolve("my-game"));
    Path rules = project.root().resolve("src/main/java/example/Rules.java");
    Path api = project.root().resolve("sdk/dev/parlor/parlor-api/1.1.0");
    assertThat(api.toFile().list())
        .contains("parlor-api-1.1.0.jar", "parlor-api-1.1.0-sources.jar");
    assertThat(api.resolve("parlor-api-1.1.0.pom")).content().doesNotContain("<parent>");
    assertThat(rules).content().contains("\"my-game\", \"My Game\"");
    passesItsOwnTests(
        project, rules, project.root().resolve("src/test/java/example/RulesTest.java"));

    Files.writeString(rules, "a day's work");
    assertThat(parlor(2, "new", "my-game")).contains("is already there");
    assertThat(rules).hasContent("a day's work");
  }

  @Test
  void aPatienceProjectHasTheKitAndWinnableDealsAsHasTheTutorialsVariant() throws Exception {
    parlor(0, "new", "my-game", "--kind", "patience");
    AuthorsFolder project = new AuthorsFolder(workFolder.resolve("my-game"));
    assertThat(project.root().resolve("sdk/dev/parlor/parlor-patience-kit/1.1.0").toFile().list())
        .contains("parlor-patience-kit-1.1.0-sources.jar", "parlor-patience-kit-1.1.0-javadoc.jar");
    assertThat(project.root().resolve("pom.xml"))
        .content()
        .contains("maven-shade-plugin")
        .doesNotContain("@");
    Path game = project.root().resolve("src/main/java/example/Game.java");
    Path test = project.root().resolve("src/test/java/example/GameTest.java");
    passesItsOwnTests(project, game, test);
    passesItsOwnTests(project, Files.writeString(game, AuthorsFolder.tutorial("Game")), test);
  }

  @Test
  void aBoardProjectHasAViewAndPassesItsTests() throws Exception {
    parlor(0, "new", "my-game", "--kind", "Board");
    Path sources = workFolder.resolve("my-game/src");
    passesItsOwnTests(
        new AuthorsFolder(workFolder.resolve("my-game")),
        sources.resolve("main/java/example/Rules.java"),
        sources.resolve("main/java/example/BoardView.java"),
        sources.resolve("test/java/example/RulesTest.java"));
    assertThat(parlor(2, "new", "other", "--kind", "dice")).contains("dice", "patience");
  }

  @Test
  void anIdThatIsAPathMakesNoProject() throws Exception {
    assertThat(parlor(2, "new", "sub/game")).contains("sub/game");
    assertThat(workFolder.resolve("sub")).doesNotExist();
  }

  @Test
  void theTutorialsGamePassesItsTests() throws Exception {

    AuthorsFolder folder = new AuthorsFolder(workFolder);
    passesItsOwnTests(
        folder,
        folder.write("Rules.java", AuthorsFolder.tutorial("Rules")),
        folder.write("RulesTest.java", AuthorsFolder.tutorial("RulesTest")));
  }

  private Path sticks(String name, String text, String replacement) throws IOException {
    AuthorsFolder folder = new AuthorsFolder(workFolder.resolve(name));
    String code = AuthorsFolder.tutorial("Sticks");
    assertThat(code).contains(text);
    folder.compile(folder.write("Sticks.java", code.replace(text, replacement)));
    return folder.pack(workFolder.resolve(name + ".jar"), "example.Sticks", "Sticks", "1");
  }

  @Test
  void checkPassesTheTutorialsOtherGameAndFailsItsBrokenForms() throws Exception {
    assertThat(parlor(0, "check", sticks("sound", "", "")))
        .contains("sticks: no fault in 2000 random games")
        .doesNotContain("second JVM");
    assertThat(
            parlor(1, "check", sticks("faulty", "repeat(heap.left())", "repeat(heap.left() - 1)")))
        .contains("crash: ", "in example.Sticks.text (Sticks.java:", "--seed ", "moves: ");
    assertThat(
            parlor(
                1,
                "check",
                sticks("rude", "return new Heap(21", "System.exit(0); return new Heap(21")))
        .contains("called System.exit");
  }

  @Test
  void checkTakesOneGameOfAJarThatHasMany() throws Exception {
    String pack = ParlorProcess.BUILT.resolve("plugins/patience.jar").toAbsolutePath().toString();
    assertThat(parlor(0, "check", pack, "--game", "accordion", "--games", "1"))
        .contains("accordion: no fault")
        .doesNotContain("freecell");
    assertThat(parlor(2, "check", pack, "--game", "acordion")).contains("acordion", "accordion");
  }

  @Test
  void aFileThatYieldsNoGameIsAFaultAndAMissingOneIsBadInput() throws Exception {
    Files.writeString(workFolder.resolve("page.jar"), "<html>Not Found</html>");
    assertThat(parlor(1, "check", "page.jar")).contains("page.jar: It is not a whole jar");
    assertThat(parlor(2, "check", "absent.jar")).contains("absent.jar");
  }
}
