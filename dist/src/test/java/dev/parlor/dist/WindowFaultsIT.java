package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Source;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that throw, and jars that come and go. */
class WindowFaultsIT {
  @TempDir static Path home;
  private static RunningParlor parlor;

  @BeforeAll
  static void open() throws IOException {
    parlor = ToyJar.open(home);
  }

  @AfterAll
  static void close() {
    parlor.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"rules", "facts", "coach", "view", "paint", "listener", "timer", "background"})
  void aGameThatThrowsEndsOnAnErrorPanelWithItsMatchSaved(String part) throws IOException {
    parlor.playRandom("painted", "fault=" + part).press(KeyEvent.VK_SPACE);
    String id = parlor.match().header().id();
    parlor.turnPage(() -> parlor.robot().pressAndReleaseKeys(KeyEvent.VK_SPACE));

    assertThat(parlor.label("error.text")).contains("<html>planted in " + part);
    assertThat(parlor.log()).contains("planted in " + part);
    Journal saved =
        Journal.read(Source.read(home.resolve("matches/open/" + id + ".painted.parlor")));
    assertThat(saved.events())
        .filteredOn(event -> event.line().contains(" up"))
        .hasSize(part.equals("rules") ? 1 : 2);
    parlor.turnPage(() -> parlor.press(KeyEvent.VK_ENTER));
    assertThat(parlor.shows("tile.painted")).isTrue();
  }

  @Test
  void aGameThatThrowsAsItDealsEndsOnAnErrorPanel() {
    parlor.playRandom("painted", "fault=start");
    assertThat(parlor.label("error.text")).contains("planted in start");
    parlor.playRandom("painted").press(KeyEvent.VK_SPACE);
    assertThat(parlor.text()).isEqualTo("rung 1");
  }

  @Test
  void theClassLoadersOfOldVersionsThatWerePlayedAreCollected() {
    Catalog catalog = parlor.desktop().services().catalog();
    parlor.desktop().services().setOn(MenuCommand.ASK_FIRST, false);
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    int versions = LongTests.ENABLED ? 100 : 6;
    parlor.playRandom("painted");
    parlor.robot().moveMouse(parlor.board());
    for (int i = 0; i < versions; i++) {
      loaders.add(new WeakReference<>(parlor.match().game().getClass().getClassLoader()));
      parlor.press(KeyEvent.VK_SPACE);
      if (i == 1) {
        parlor.command(MenuCommand.OPTIONS).answer("prompt.cancel");
      } else if (i == 2) {
        parlor.turnPage(() -> parlor.command(MenuCommand.LOBBY));
        parlor.turnPage(() -> parlor.frame().button("play.painted").click());
      }
      catalog.retry(catalog.jars().get(0));
      // The new match is asked for by the old view, so that its code is on the stack.
      int key = i % 2 == 0 ? KeyEvent.VK_A : KeyEvent.VK_F2;
      parlor.turnPage(() -> parlor.robot().pressAndReleaseKeys(key));
    }
    assertThat(loaders.get(versions - 1).get())
        .isNotSameAs(parlor.match().game().getClass().getClassLoader());
    parlor.press(KeyEvent.VK_SPACE);
    parlor.waitUntil(
        "the old loaders are collected",
        () -> {
          System.gc();
          return loaders.stream().allMatch(loader -> loader.get() == null);
        });
  }
}
