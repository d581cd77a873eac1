package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.window.widgets.FocusAnnouncement;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the bridges to screen readers are told, and a start with a bridge that is missing. */
class ScreenReaderIT {
  @TempDir Path home;

  @Test
  void aMoveAndThenAWarningBecomeActiveDescendantsOfTheFocusOwner() throws IOException {
    try (RunningParlor parlor = ToyJar.open(home)) {
      List<String> heard = parlor.playRandom("painted").listenAsScreenReader();
      parlor.press(KeyEvent.VK_SPACE);
      GuiActionRunner.execute(() -> parlor.window().say("Mind the step."));
      parlor.waitUntil("both are spoken", () -> heard.size() == 2);
      assertThat(heard).containsExactly("<html>up from 0.", "Mind the step.");
    }
  }

  @Test
  void whereOnlyTheFocusIsHeardItCarriesTheSentenceAndNoKeyIsLost() throws IOException {
    try (RunningParlor parlor = ToyJar.open(home)) {
      parlor.playRandom("painted");
      FocusAnnouncement.setNeeded(true);
      for (int rung = 0; rung < 2; rung++) {
        String words = "<html>up from " + rung + ".";
        parlor.press(KeyEvent.VK_SPACE);
        parlor.waitUntil(words, () -> words.equals(nameOfFocus(parlor)));
      }
      parlor.command(MenuCommand.UNDO);
      parlor.waitUntil("the undo", () -> "Move undone.".equals(nameOfFocus(parlor)));
      assertThat(parlor.text()).isEqualTo("rung 1");
    } finally {
      FocusAnnouncement.setNeeded(false);
    }
  }

  private static String nameOfFocus(RunningParlor parlor) {
    Component owner = parlor.window().frame().getFocusOwner();
    return owner == null ? null : owner.getAccessibleContext().getAccessibleName();
  }

  @Test
  void aMissingBridgeIsNamedAndTheWindowOpens() throws IOException, InterruptedException {
    ProcessBuilder start = new ParlorProcess(home).command("open", "card-racing");
    start.command().add(1, "-Djavax.accessibility.assistive_technologies=gone.AtkWrapper");
    Process process = start.start();
    try {
      Path open = home.resolve("matches/open");
      Conditions.await(() -> "a match or an exit", () -> Files.exists(open) || !process.isAlive());
      assertThat(process.isAlive()).isTrue();
      assertThat(home.resolve("parlor.log")).content().contains("libatk-wrapper-java");
    } finally {
      process.destroyForcibly().waitFor();
    }
  }
}
