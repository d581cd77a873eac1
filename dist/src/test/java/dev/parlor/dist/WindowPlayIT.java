package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.ui.kit.Command;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowPlayIT {
  @TempDir Path home;
  private RunningParlor parlor;

  @BeforeEach
  void open() {
    parlor = RunningParlor.in(home).withoutMotion();
  }

  @AfterEach
  void close() {
    parlor.close();
  }

  @Test
  void aMatchFromTheLobbyTakesSpaceAndIsOfferedAgainWithItsUndoHistory() {
    parlor.turnPage(() -> parlor.frame().button("play.klondike").click());
    parlor.press(KeyEvent.VK_SPACE, KeyEvent.VK_SPACE).command(Command.UNDO).settle();
    String board = parlor.text();
    assertThat(parlor.match().played()).isEqualTo(1);

    parlor.turnPage(() -> parlor.command(Command.LOBBY));
    parlor.frame().button("play.klondike").requireText("Continue").requireFocused();
    parlor.turnPage(() -> parlor.press(KeyEvent.VK_ENTER));
    assertThat(parlor.text()).isEqualTo(board);
    parlor.command(Command.REDO).settle();
    assertThat(parlor.match().played()).isEqualTo(2);
  }
}
