package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.WindowLauncher;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lobby, and what the window keeps or says about its data folder. */
class WindowLobbyIT {
  @TempDir Path home;

  @Test
  void anEmptyLobbySaysWhereJarsGoAndFollowsTheFolder() throws IOException {
    try (RunningParlor parlor = RunningParlor.withoutBundledGames(home)) {
      Path plugins = home.resolve("plugins");
      parlor.waitUntil(
          "it says where", () -> parlor.label("lobby.empty").contains(plugins.toString()));

      Path toys = ToyJar.write(plugins.resolve("toys.jar"));
      Files.writeString(plugins.resolve("torn.jar"), "not a jar");
      parlor.waitUntil("the tiles come", () -> parlor.shows("tile.painted"));
      parlor.waitUntil(
          "the bad jar is named", () -> parlor.label("lobby.problems").contains("torn.jar"));

      parlor.settle().press(KeyEvent.VK_RIGHT).turnPage(() -> parlor.press(KeyEvent.VK_SPACE));
      Files.delete(toys);
      parlor.waitUntil(
          "the jar has gone", () -> parlor.desktop().services().catalog().games().isEmpty());
      assertThat(parlor.press(KeyEvent.VK_SPACE).text()).isEqualTo("rung 1");
      parlor.show(OpenRequest.lobby());
      parlor.waitUntil(
          "the match with no game is named",
          () -> parlor.label("lobby.problems").contains("\"painted\" is left untouched"));
    }
  }

  @Test
  void theThemeTheOptionsAndTheWindowsSizeAreKept() throws IOException {
    try (RunningParlor parlor = ToyJar.open(home).resize(820, 610)) {
      parlor.command(MenuCommand.APPEARANCE).prompt().comboBox("theme").requireFocused();
      parlor.robot().type('t');
      parlor.waitUntil(
          "the theme changes behind the dialog", () -> CurrentTheme.look().isTerminal());
      parlor.answer("prompt.ok").frame().button("options.ladder").click();
      parlor.prompt().textBox("option.top.text").setText("7");
      parlor.turnPage(() -> parlor.answer("prompt.ok"));
    }
    try (RunningParlor parlor = RunningParlor.withoutBundledGames(home)) {
      assertThat(parlor.window().frame().getSize()).isEqualTo(new Dimension(820, 610));
      assertThat(RunningParlor.onEdt(CurrentTheme::look).isTerminal()).isTrue();
      parlor.turnPage(() -> parlor.frame().button("new.ladder").click());
      assertThat(parlor.match().options().number("top")).isEqualTo(7);
    }
  }

  @Test
  void playGoesOnUnderAWarningWhenMatchesCannotBeSaved() throws IOException {
    Files.writeString(home.resolve("matches"), "in the way");
    try (RunningParlor parlor = ToyJar.open(home)) {
      parlor.playRandom("ladder").press(KeyEvent.VK_SPACE);
      assertThat(parlor.text()).isEqualTo("rung 1");
      parlor.waitUntil(
          "the warning shows", () -> parlor.label("notice.text").contains("not being saved"));
    }
  }

  @Test
  void aFirstClickThatFindsNoFairBoardIsMadeAgainOnTheClassicOne() {
    try (RunningParlor parlor = RunningParlor.in(home)) {
      parlor.playRandom("minesweeper", "width=3", "height=3", "mines=1");
      parlor.turnPage(() -> parlor.submit("open 2 2").answer("prompt.ok"));
      assertThat(parlor.match().options().flag("no-guess")).isFalse();
      assertThat(parlor.match().played()).isEqualTo(1);
    }
  }

  @Test
  void aBadRequestIsRefusedBeforeAnyWindowOpens() {
    DataFolder folder = new DataFolder(home);
    try (Catalog catalog = new Catalog(folder, RunningParlor.built())) {
      OpenRequest request =
          OpenRequest.game(
              "klondike", game -> MatchSetup.random(game, Map.of("draw", "2")), Map.of());
      assertThatThrownBy(() -> WindowLauncher.open(folder, catalog, request, () -> {}))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("draw");
      assertThat(RunningParlor.onEdt(Window::getWindows)).noneMatch(Window::isShowing);
    }
  }
}
