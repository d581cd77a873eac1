package dev.parlor.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Awkward places to start from, and awkward streams. */
@EnabledOnOs(OS.LINUX)
class StartingIT {
  @TempDir Path scratch;

  /** Runs a shell line in which {@code "$@"} is the command for Parlor with these arguments. */
  private Process shell(String line, String... arguments) throws IOException {
    ProcessBuilder builder = new ParlorProcess(scratch.resolve("data")).command(arguments);
    builder.command().addAll(0, List.of("sh", "-c", line, "sh"));
    return builder.directory(scratch.toFile()).redirectErrorStream(true).start();
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  @Test
  void itStartsUnderAFolderThatEndsInAnExclamationMarkWithAnAccentedHomeInTheCLocale()
      throws Exception {
    Path folder = Files.createDirectories(scratch.resolve("Games!/parlor/plugins"));
    Files.copy(ParlorProcess.BUILT.resolve("parlor.jar"), folder.resolveSibling("parlor.jar"));
    Files.copy(RunningParlor.builtJar("examples", "war"), folder.resolve("war.jar"));
    String line =
        "home=$(printf 'zo\\303\\253'); LC_ALL=C PARLOR_HOME=$home \"$1\" -Xmx64m -XX:TieredStopAtLevel=1"
            + " -jar 'Games!/parlor/parlor.jar' play war --json </dev/null && ls $home/matches/open";
    assertThat(output(shell(line))).contains("\"played\":0", ".war.parlor");
  }

  @Test
  void aClosedInputIsEmptyAndAFullDiskIsAnError() throws Exception {
    assertThat(output(shell("\"$@\" <&- | head -n 3", "play", "minesweeper", "--json")).lines())
        .hasSize(1);
    Process full = shell("\"$@\" >/dev/full", "list");
    assertThat(output(full)).startsWith("The output could not be written");
    assertThat(full.waitFor()).isEqualTo(2);
  }

  @Test
  void aDoubleClickOnANewerMatchIsAnsweredInAWindow() throws Exception {
    Files.writeString(scratch.resolve("a.parlor"), "parlor-match 2\n");
    Process parlor = shell("exec \"$@\"", "a.parlor");
    java.awt.Robot keys = new java.awt.Robot();
    try {
      assertThat(parlor.inputReader().readLine()).contains("newer Parlor");
      assertThat(parlor.waitFor(200, TimeUnit.MILLISECONDS))
          .as("it ended with no window")
          .isFalse();
      for (int i = 0; i < 600 && !parlor.waitFor(100, TimeUnit.MILLISECONDS); i++) {
        keys.keyPress(KeyEvent.VK_SPACE);
        keys.keyRelease(KeyEvent.VK_SPACE);
      }
      assertThat(parlor.exitValue()).isEqualTo(2);
    } finally {
      parlor.destroyForcibly();
    }
  }
}
