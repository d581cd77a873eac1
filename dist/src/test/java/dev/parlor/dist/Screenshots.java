package dev.parlor.dist;

import dev.parlor.api.Coach;
import dev.parlor.api.Progress;
import dev.parlor.app.match.Coaches;
import dev.parlor.app.match.Match;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.lobby.GamePicture;
import dev.parlor.app.window.theme.Theme;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Makes the manual's pictures from the real window. Its argument is their folder. */
public final class Screenshots {
  private static final long ANIMATION_MILLIS = 900;

  private final RunningParlor parlor;
  private final Path folder;

  private Screenshots(RunningParlor parlor, Path folder) {
    this.parlor = parlor;
    this.folder = folder;
  }

  public static void main(String[] arguments) throws Exception {
    Path folder =
        arguments.length > 0
            ? Path.of(arguments[0])
            : RunningParlor.built().resolve("../../docs/images");
    Files.createDirectories(folder);
    try (RunningParlor parlor = RunningParlor.in(Files.createTempDirectory("parlor-pictures"))) {
      new Screenshots(parlor.resize(1000, 700).withoutMotion(), folder).takeAll();
    }
  }

  private void takeAll() throws Exception {
    parlor.robot().moveMouse(new Point(1100, 750));
    parlor.playSeed("card-racing", 4).submit("back hearts");
    for (int round = 0; round < 9; round++) {
      parlor.submit("draw").settle();
    }
    takeInBothThemes("card-racing");

    parlor.playSeed("minesweeper", 5, "width=16", "height=16", "mines=40").submit("open 8 8");
    followHints(parlor.settle().match(), 30);
    takeInBothThemes("minesweeper");

    followHints(parlor.playSeed("klondike", 8).match(), 28);
    takeInBothThemes("klondike");

    followHints(parlor.playSeed("spider", 3, "suits=2").match(), 30);
    take("spider");
    followHints(parlor.playDeal("freecell", "ms:617").match(), 12);
    take("freecell");

    parlor.show(OpenRequest.lobby());
    awaitPictures();
    take("lobby");
    parlor.frame().button("lobby.all").click();
    awaitPictures();
    take("all-games");
  }

  private void awaitPictures() {
    parlor.settle().waitUntil("the pictures are drawn", () -> isDrawn(parlor.window().frame()));
  }

  private static boolean isDrawn(Component part) {
    if (part instanceof GamePicture picture) {
      return picture.isDrawn() || !picture.isShowing() || picture.getVisibleRect().isEmpty();
    }
    return Arrays.stream(((Container) part).getComponents()).allMatch(Screenshots::isDrawn);
  }

  private <S> void followHints(Match<S> match, int moves) {
    Coach<S> coach = Coaches.of(match.game()).orElseThrow();
    for (int i = 0; i < moves; i++) {
      coach.hint(match.history(), Progress.NONE).move().ifPresent(parlor::submit);
    }
    parlor.settle();
  }

  private void takeInBothThemes(String game) throws Exception {
    for (Theme theme : List.of(Theme.TERMINAL, Theme.CLASSIC)) {
      parlor.theme(theme);
      if (parlor.match().game().info().hasUndo()) {
        parlor.command(MenuCommand.HINT);
      }
      take(game + "-" + theme.id());
    }
  }

  private void take(String name) throws Exception {
    parlor.settle();
    Thread.sleep(ANIMATION_MILLIS);
    Path file = folder.resolve(name + ".png").normalize();
    parlor.screenshot(file);
    System.out.println(file);
  }
}
