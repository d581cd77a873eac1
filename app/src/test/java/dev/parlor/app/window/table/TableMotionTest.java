package dev.parlor.app.window.table;

import static dev.parlor.app.window.table.SampleGames.PATIENCE;
import static dev.parlor.app.window.table.SampleGames.TRICKS;
import static dev.parlor.app.window.table.SampleGames.open;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Hint;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Table;
import dev.parlor.app.table.Spot;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Theme;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TableMotionTest {
  private static TableFixture dealing(Appearance appearance) {
    TableFixture table =
        new TableFixture(
            PATIENCE, PATIENCE.start(PATIENCE.info().defaults()), appearance, 800, 500);
    table.host.step(Step.deal(PATIENCE.deal(table.host.state(), Rng.of(1), Progress.NONE)));
    return table;
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  @Test
  void aResizeDuringTheDealLeavesEveryCardWhereTheStateSays() {
    TableFixture table = dealing(Appearance.DEFAULT);
    table.pass(200);
    assertThat(table.isAtRest()).isFalse();
    table.view.component().setSize(1100, 640);
    table.pass(1000);
    table.assertShowsItsState();
  }

  @Test
  void undoHeldDownDuringAnimationStrandsNoCard() {
    TableFixture table = dealing(Appearance.DEFAULT);
    for (int i = 0; i < 12; i++) {
      table.keys("SPACE");
      table.pass(30);
    }
    assertThat(table.host.moves()).as("animation never holds up input").hasSize(12);
    for (int i = 0; i < 12; i++) {
      table.host.undo();
      table.pass(16);
    }
    table.pass(200);
    table.assertShowsItsState();
    assertThat(table.isAtRest()).isTrue();
  }

  @Test
  void aCardGlidesAndTheOneUnderItTurnsOver() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "t1=9C|AH");
    table.click("t1", 1);
    table.pass(112);
    assertThat(table.seenAt("AH").x)
        .isStrictlyBetween(table.bounds("t1", 0).x, table.bounds("f1", 0).x);
    assertThat(table.seenAt("9C").width).isLessThan(table.bounds("t1", 0).width * 3 / 4);
    table.pass(64);
    assertThat(table.isAtRest()).isTrue();
  }

  @Test
  void anUndoneCardGlidesBack() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "t1=9C AH");
    table.click("t1", 1);
    table.pass(200);
    table.host.undo();
    table.pass(64);
    assertThat(table.seenAt("AH").x)
        .isStrictlyBetween(table.bounds("t1", 0).x, table.bounds("f1", -1).x);
  }

  @Test
  void reduceMotionStopsTheDealAndTheCelebration() {
    TableFixture table = dealing(Appearance.DEFAULT.withReduceMotion(true));
    table.view.celebrate();
    assertThat(table.isAtRest()).isTrue();
    table.assertShowsItsState();
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSIC", "TERMINAL"})
  void theCardsBounceAfterAWinAndThenAllIsStill(Theme theme) {
    TableFixture table = open(PATIENCE, theme, "f1=AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC");
    table.view.component().setSize(400, 250);
    int[] won = pixels(table.picture(1));
    table.view.celebrate();
    table.pass(10_000);
    assertThat(table.isAtRest()).isTrue();
    assertThat(Arrays.equals(pixels(table.picture(1)), won)).isFalse();
    table.view.show(table.host.state());
    assertThat(Arrays.equals(pixels(table.picture(1)), won)).isTrue();
  }

  @Test
  void aCardThatLeavesItsTwinIsRepaintedEvenIfFramesAreSkipped() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "s=2D 3D|; t1=KS");
    TableCanvas canvas = (TableCanvas) table.view.component();
    Rectangle stock = table.bounds("s", 1);
    Drawable back = Drawable.Card.whole(Cards.HIDDEN, stock);
    Drawable count = new CardExtras.CountBadge(2, stock);
    canvas.show(List.of(back, count, back));
    try (DirtyScreen screen = new DirtyScreen(table, 1)) {
      canvas.show(List.of(back, count));
      screen.repaint();
      assertThat(Arrays.mismatch(pixels(screen.image), pixels(table.picture(1)))).isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @CsvSource({"CLASSIC, 1", "CONTRAST, 1.5", "TERMINAL, 1.5"})
  void repaintingOnlyTheDirtyAreasGivesTheWholePicture(Theme theme, double scale) {
    TableFixture table = open(PATIENCE, theme, "s=2D 3D 4D 5D|; t1=2C|QH JS; t3=KS; t6=AH");
    try (DirtyScreen screen = new DirtyScreen(table, scale)) {
      List<Runnable> steps =
          List.of(
              () -> table.keys("SPACE 1 UP SPACE"),
              () -> table.keys("ESCAPE"),
              () -> table.view.showHint(Hint.of("t6>f2", "")),
              () -> table.carry("t1", 1, new Point(300, 300)),
              () -> table.mouse(MouseEvent.MOUSE_DRAGGED, table.corner("t3", 0), 1),
              () -> table.mouse(MouseEvent.MOUSE_RELEASED, table.corner("t3", 0), 1),
              () -> table.pass(200));
      for (Runnable step : steps) {
        step.run();
        screen.repaint();
        table.pass(48);
        screen.repaint();
        assertThat(Arrays.mismatch(pixels(screen.image), pixels(table.picture(scale))))
            .isEqualTo(-1);
      }
      table.pass(1000);
      assertThat(screen.repaint()).as("what is repainted at rest").isZero();
      table.keys("3");
      assertThat(screen.repaint()).as("what a selector repaints").isBetween(1L, 800L * 500 / 2);
    }
  }

  @Test
  void aCardFromAHiddenHandDoesNotShowWhereItLay() {
    Table before = SampleGames.table(TRICKS, "rival=2C 3C 4C|");
    Table after = SampleGames.table(TRICKS, "rival=3C 4C|; trick=2C");
    assertThat(PreviousPlaces.between(before, after))
        .containsEntry(new Spot("trick", 0), new Spot("rival", 2))
        .containsEntry(new Spot("rival", 0), new Spot("rival", 0));
  }

  @Test
  void aJumpOverAShuffleDoesNotShowWhereASeenCardIsHidden() {
    TableFixture table = open(TRICKS, Theme.CLASSIC, "h=AS 2C; rival=3C|");
    table.view.show(SampleGames.table(TRICKS, "h=3C 2C; rival=AS|"));
    assertThat(table.isAtRest()).isTrue();
  }

  @Test
  void ofTwinCardsOnlyTheOneThatMovedFlies() {
    Table before = SampleGames.table(PATIENCE, "t2=AH; t3=AH");
    Table after = SampleGames.table(PATIENCE, "f1=AH; t2=AH");
    assertThat(PreviousPlaces.between(before, after))
        .containsEntry(new Spot("f1", 0), new Spot("t3", 0));
  }
}
