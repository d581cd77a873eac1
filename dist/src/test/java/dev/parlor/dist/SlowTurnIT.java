package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.match.Match;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.dist.toy.Ladder;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A turn in which the computer thinks for as long as the test likes. */
class SlowTurnIT {
  @TempDir static Path home;
  private static RunningParlor parlor;

  @BeforeAll
  static void open() throws IOException {
    parlor = ToyJar.open(home);
  }

  @AfterAll
  static void close() {
    letTheComputerMove();
    parlor.close();
  }

  @BeforeEach
  void makeAMoveThatTheComputerMustAnswer() {
    parlor.playRandom("ladder");
    System.setProperty(Ladder.THINKING, "true");
    ToyJar.type(parlor, "ride");
    parlor.waitUntil("progress is shown", () -> parlor.find("busy") != null);
  }

  private static void letTheComputerMove() {
    System.clearProperty(Ladder.THINKING);
  }

  @Test
  void thePlayersMoveIsSavedAndShownWhileTheComputerThinks() {
    assertThat(parlor.match().played()).isEqualTo(1);
    assertThat(parlor.match().isSaved()).isTrue();
    assertThat(RunningParlor.onEdt(() -> ToyJar.figure(parlor, "moves"))).isEqualTo("Moves: 1");
    letTheComputerMove();
    assertThat(parlor.settle().text()).isEqualTo("rung 3");
  }

  @Test
  void aHintWaitsForTheEndOfTheTurn() {
    parlor.command(MenuCommand.HINT).robot().waitForIdle();
    letTheComputerMove();
    parlor.waitUntil("the hint", () -> parlor.message().equals("Riding is quicker."));
    assertThat(parlor.text()).isEqualTo("rung 3");
  }

  @Test
  void theTurnGoesOnUnderAnotherPage() {
    Match<?> match = parlor.match();
    parlor.turnPage(() -> parlor.command(MenuCommand.HISTORY));
    letTheComputerMove();
    parlor.waitUntil("the turn is made", () -> !match.isStepDue());
    parlor.turnPage(() -> parlor.press(KeyEvent.VK_ESCAPE));
    parlor.waitUntil("it is shown", () -> ToyJar.figure(parlor, "rung").equals("Rung: 3"));
  }

  @Test
  void theTurnGoesOnAfterAVisitToTheLobby() {
    parlor.turnPage(() -> parlor.command(MenuCommand.LOBBY));
    letTheComputerMove();
    assertThat(parlor.show(OpenRequest.game("ladder")).text()).isEqualTo("rung 3");
  }

  @Test
  void stopPausesTheMatchAndKeepsTheMove() {
    parlor.frame().button("busy.cancel").click();
    parlor.waitUntil("the pause", () -> parlor.find("pause") != null);
    letTheComputerMove();
    assertThat(parlor.command(MenuCommand.PAUSE).settle().text()).isEqualTo("rung 3");
  }
}
