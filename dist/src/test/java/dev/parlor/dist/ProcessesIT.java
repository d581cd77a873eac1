package dev.parlor.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only real processes can show: a kill, and locks between two copies. */
class ProcessesIT {
  @TempDir Path home;

  @Test
  void aMatchIsOneCopysUntilThatIsKilledAndThenGoesOnAtItsLastShownMove()
      throws IOException, InterruptedException {
    ParlorProcess shell = new ParlorProcess(home);
    Process first = shell.command("play", "klondike", "--json", "--seed", "1").start();
    String shown;
    try (BufferedReader replies = first.inputReader(UTF_8);
        Writer moves = first.outputWriter(UTF_8)) {
      moves.append("s\ns\n").flush();
      assertThat(replies.lines().skip(2).findFirst().orElseThrow()).contains("\"played\":2");
      ParlorProcess.Result second = shell.run("", "play", "klondike", "--json", "--resume");
      assertThat(second.err()).contains("another copy");
      assertThat(second.out()).contains("\"played\":0");
      moves.append("s\nundo\n").flush();
      shown = replies.lines().skip(1).findFirst().orElseThrow();
      first.destroyForcibly().waitFor();
    } finally {
      first.destroyForcibly().waitFor();
    }
    assertThat(shown).contains("\"played\":2");
    assertThat(shell.run("", "stats", "--csv").out().lines()).hasSize(1);
    assertThat(shell.run("redo\n", "play", "klondike", "--json", "--resume").out().lines())
        .satisfiesExactly(
            resumed -> assertThat(resumed).isEqualTo(shown),
            redone -> assertThat(redone).contains("\"played\":3"));
  }

  @Test
  void theJarSaysItsVersion() throws IOException, InterruptedException {
    assertThat(new ParlorProcess(home).run("", "--version").out())
        .matches("Parlor \\d+\\.\\d+\\.\\d+\\s+");
  }
}
