package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.window.lobby.GamePicture;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.dist.toy.Ladder;
import dev.parlor.dist.toy.Stalling;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JViewport;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lobby with the packs: its first screen, all the games, and the search. */
class FindingGamesIT {
  @TempDir Path home;

  private static List<Component> inSight(Container parent, Predicate<Component> wanted) {
    List<Component> found = new ArrayList<>();
    for (Component child : parent.getComponents()) {
      if (child.isShowing() && child instanceof JComponent part) {
        if (wanted.test(part) && part.getVisibleRect().getSize().equals(part.getSize())) {
          found.add(part);
        }
        found.addAll(inSight(part, wanted));
      }
    }
    return found;
  }

  private static List<Component> tiles(RunningParlor parlor, String prefix) {
    return RunningParlor.onEdt(
        () ->
            inSight(
                parlor.window().frame(),
                part -> String.valueOf(part.getName()).startsWith(prefix)));
  }

  private static void awaitFocus(RunningParlor parlor, String spoken) {
    parlor.waitUntil(
        "the focus is on " + spoken,
        () -> {
          Component owner = parlor.window().frame().getFocusOwner();
          return owner != null && spoken.equals(owner.getAccessibleContext().getAccessibleName());
        });
  }

  @Test
  void aGameIsFoundByItsOtherNameAndThenStaysOnTheFirstScreen() {
    try (RunningParlor parlor = RunningParlor.in(home).resize(1000, 700)) {
      assertThat(tiles(parlor, "play."))
          .extracting(Component::getName)
          .startsWith("play.card-racing", "play.klondike", "play.minesweeper")
          .contains("play.spider", "play.freecell")
          .doesNotContain("play.aces-up", "play.scorpion");

      parlor.robot().enterText("scorp");
      parlor.press(KeyEvent.VK_DOWN).robot().type('*');
      awaitFocus(parlor, "Play Scorpion, favourite");
      parlor.press(KeyEvent.VK_ESCAPE);
      awaitFocus(parlor, "Play Scorpion, favourite");

      parlor.robot().enterText("idiot's delight");
      parlor.turnPage(() -> parlor.robot().pressAndReleaseKeys(KeyEvent.VK_ENTER));
      assertThat(parlor.match().header().gameId()).isEqualTo("aces-up");
      parlor.turnPage(() -> parlor.command(MenuCommand.LOBBY));
      awaitFocus(parlor, "Continue Aces Up");
      assertThat(tiles(parlor, "play."))
          .extracting(Component::getName)
          .endsWith("play.scorpion", "play.aces-up");
    }
  }

  @Test
  void lettersThatArriveInOneInstantAllReachTheSearch() {
    try (RunningParlor parlor = RunningParlor.in(home)) {
      awaitFocus(parlor, "Play Card Racing");
      GuiActionRunner.execute(
          () -> {
            Component tile = parlor.window().frame().getFocusOwner();
            long now = System.currentTimeMillis();
            for (char key : "scorp".toCharArray()) {
              tile.getToolkit()
                  .getSystemEventQueue()
                  .postEvent(
                      new KeyEvent(tile, KeyEvent.KEY_TYPED, now, 0, KeyEvent.VK_UNDEFINED, key));
            }
          });
      parlor.settle().frame().textBox("lobby.search").requireText("scorp");
    }
  }

  @Test
  void allGamesAreOneClickAwayAndAClickOnAHalfHiddenTileScrollsNothing() {
    try (RunningParlor parlor = RunningParlor.in(home).resize(1000, 700)) {
      parlor.frame().button("lobby.all").click();
      assertThat(tiles(parlor.settle(), "browse.")).hasSizeGreaterThanOrEqualTo(14);

      JComponent tile = (JComponent) tiles(parlor, "browse.").get(0);
      JViewport view = (JViewport) tile.getParent().getParent();
      Point half = RunningParlor.onEdt(() -> new Point(0, tile.getY() + tile.getHeight() / 2));
      GuiActionRunner.execute(() -> view.setViewPosition(half));
      parlor.robot().pressMouse(tile, new Point(tile.getWidth() / 2, tile.getHeight() - 10));
      parlor.waitUntil("the tile has the focus", tile::isFocusOwner);
      assertThat(RunningParlor.onEdt(view::getViewPosition)).isEqualTo(half);
      parlor.turnPage(() -> parlor.robot().releaseMouseButtons());
      assertThat("browse." + parlor.match().header().gameId()).isEqualTo(tile.getName());
    }
  }

  @Test
  void aPictureThatNeverComesHoldsUpNeitherTheWindowNorAnotherTile() throws IOException {
    ToyJar.write(home.resolve("plugins/toys.jar"), List.of(Stalling.class, Ladder.class));
    System.setProperty(Stalling.STALL, "");
    try (RunningParlor parlor = RunningParlor.withoutBundledGames(home)) {
      parlor.press(KeyEvent.VK_RIGHT);
      awaitFocus(parlor, "Play A Stalling Game");
      parlor.waitUntil(
          "both tiles have a picture",
          () ->
              inSight(
                          parlor.window().frame(),
                          part -> part instanceof GamePicture picture && picture.isDrawn())
                      .size()
                  == 2);
      assertThat(System.getProperty(Stalling.ON_EVENT_THREAD)).isNull();
    } finally {
      System.clearProperty(Stalling.STALL);
    }
  }
}
