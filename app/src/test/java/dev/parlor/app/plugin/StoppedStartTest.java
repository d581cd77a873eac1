package dev.parlor.app.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.store.DataFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts that end with their JVM, and so need one of their own. */
@Timeout(120)
class StoppedStartTest {
  @TempDir Path data;

  /** Loads the catalog of a data folder, and prints the state of each jar. */
  public static final class Start {
    private Start() {}

    public static void main(String[] arguments) {
      Catalog catalog = Catalog.standard(new DataFolder(Path.of(arguments[0])));
      catalog.load();
      for (PluginJar jar : catalog.jars()) {
        System.out.print(jar.fileName() + " " + jar.state() + ";");
      }
    }
  }

  private Process start(Path... more) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    StringBuilder classPath = new StringBuilder(System.getProperty("java.class.path"));
    for (Path entry : more) {
      classPath.append(File.pathSeparator).append(entry);
    }
    ProcessBuilder builder =
        new ProcessBuilder(
            java, "-Xmx256m", "-XX:TieredStopAtLevel=1", Start.class.getName(), data.toString());
    builder.environment().put("CLASSPATH", classPath.toString());
    return builder.redirectErrorStream(true).start();
  }

  private static String outputOf(Process process) throws IOException, InterruptedException {
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return output;
  }

  private Process startUntil(Path gate) throws IOException, InterruptedException {
    Files.deleteIfExists(gate);
    Process process = start();
    while (!Files.exists(gate) && process.isAlive()) {
      Thread.sleep(10);
    }
    assertThat(gate).as("the jar's code has begun").exists();
    return process;
  }

  private Process finish(Process process, Path gate) throws IOException {
    Files.delete(gate);
    return process;
  }

  @Test
  void aJarThatExitsIsNamedAndAfterTwoStartsSkipped() throws Exception {
    GameJar.of("rude").withVice("exit").writeTo(data.resolve("plugins/rude.jar"));
    GameJar.of("whist").writeTo(data.resolve("plugins/whist.jar"));
    assertThat(outputOf(start())).contains("rude.jar: It ended Parlor while loading.");
    assertThat(outputOf(start())).contains("rude.jar: It ended Parlor while loading.");
    assertThat(outputOf(start())).endsWith("rude.jar SKIPPED;whist.jar LOADED;");
  }

  @Test
  void aJarThatHaltsIsSkippedUntilANewBuildReplacesIt() throws Exception {
    Path jar = GameJar.of("rude").withVice("halt").writeTo(data.resolve("plugins/rude.jar"));
    assertThat(start().waitFor()).isEqualTo(7);
    assertThat(start().waitFor()).isEqualTo(7);
    assertThat(outputOf(start())).endsWith("rude.jar SKIPPED;");
    GameJar.of("rude").writeTo(jar);
    assertThat(outputOf(start())).endsWith("rude.jar LOADED;");
  }

  @Test
  void killsAreNotHeldAgainstAJarThatIsKnownToLoad() throws Exception {
    Path gate = data.resolve("gate");
    GameJar.of("slow").withVice("wait " + gate).writeTo(data.resolve("plugins/slow.jar"));
    assertThat(outputOf(finish(startUntil(gate), gate))).endsWith("slow.jar LOADED;");
    startUntil(gate).destroyForcibly().waitFor();
    startUntil(gate).destroyForcibly().waitFor();
    assertThat(outputOf(finish(startUntil(gate), gate))).endsWith("slow.jar LOADED;");
  }

  @Test
  void otherCopiesOfParlorThatAreLoadingAJarAreNotHeldAgainstIt() throws IOException {
    Path folder = data.resolve("plugin-state");
    new PluginStateFiles(folder).begin("build");
    new PluginStateFiles(folder).begin("build");
    PluginStateFiles third = new PluginStateFiles(folder);
    third.refresh();
    assertThat(folder.toFile().list()).hasSize(2);
    assertThat(third.stops("build")).isZero();
  }

  @Test
  void aGameOnTheClassPathIsFoundAsWhenAnIdeStartsParlor() throws Exception {
    Path classes = GameJar.of("whist").unpackTo(data.resolve("classes"));
    assertThat(outputOf(start(classes))).endsWith("class path LOADED;");
  }
}
