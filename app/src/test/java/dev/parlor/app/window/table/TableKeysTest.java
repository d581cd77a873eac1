package dev.parlor.app.window.table;

import static dev.parlor.app.window.table.SampleGames.PAIRS;
import static dev.parlor.app.window.table.SampleGames.PATIENCE;
import static dev.parlor.app.window.table.SampleGames.TRICKS;
import static dev.parlor.app.window.table.SampleGames.open;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Hint;
import dev.parlor.api.Rng;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Theme;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TableKeysTest {
  private static final String POSITION = "s=2D 3D 4D 5D|; t1=2C|QH JS 10D; t3=KS; t4=QD; t6=AH";

  @ParameterizedTest
  @EnumSource(Theme.class)
  void theSelectorStartsOnTheStockSoSpaceDraws(Theme theme) {
    TableFixture table = open(PATIENCE, theme, POSITION);
    table.keys("SPACE SPACE SPACE");
    assertThat(table.host.moves()).containsExactly("s", "s", "s");
  }

  @ParameterizedTest
  @EnumSource(Theme.class)
  void upAndDownGrowAndShrinkTheRunThatSpaceMoves(Theme theme) {
    TableFixture table = open(PATIENCE, theme, POSITION);
    table.keys("1 UP UP DOWN SPACE");
    table.view.component().setSize(900, 520);
    table.keys("4 SPACE");
    assertThat(table.host.moves()).containsExactly("t1:2>t4");
  }

  @Test
  void aRunStopsGrowingAtTheFaceDownCards() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, POSITION);
    table.keys("1 UP UP UP");
    assertThat(table.host.sentences())
        .endsWith("Queen of hearts, column 1, card 2 of 4", "The stock, 4 face-down cards");
  }

  @Test
  void aRefusedRunStaysInHandUntilEscape() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, POSITION);
    table.keys("1 UP UP SPACE 4 SPACE");
    assertThat(table.lastSaid())
        .isEqualTo("The queen of hearts cannot go on the queen of diamonds.");
    table.keys("END");
    assertThat(table.lastSaid()).isEqualTo("King of spades, column 3. The cards fit here");
    table.keys("ESCAPE 3 SPACE");
    assertThat(table.host.moves()).isEmpty();
  }

  @Test
  void enterMakesTheObviousMove() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, POSITION);
    table.keys("6 ENTER");
    assertThat(table.host.moves()).containsExactly("t6>f1");
  }

  @Test
  void rightVisitsEveryPileAndComesRound() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, POSITION);
    table.keys("RIGHT ".repeat(13).strip());
    assertThat(table.host.sentences())
        .hasSize(13)
        .doesNotHaveDuplicates()
        .endsWith("The stock, 4 face-down cards");
  }

  @Test
  void spaceDrawsAgainAfterTheMouseIsUsed() {
    TableFixture table = open(PATIENCE, Theme.TERMINAL, POSITION);
    table.keys("3");
    table.click("t6", 0);
    table.keys("SPACE");
    assertThat(table.host.moves()).containsExactly("t6>f1", "s");
  }

  @Test
  void coveredCardsAreSkipped() {
    TableFixture table = open(PAIRS, Theme.CLASSIC, "peak=5H; p1=5C; p2=5D");
    table.keys("RIGHT RIGHT RIGHT SPACE RIGHT SPACE");
    assertThat(table.host.sentences()).noneMatch(line -> line.contains("hearts"));
    assertThat(table.host.moves()).containsExactly("p1>p2");
  }

  @ParameterizedTest
  @EnumSource(Theme.class)
  void theSelectorGoesFromTheButtonsToTheHand(Theme theme) {
    TableFixture table = open(TRICKS, theme, "h=2C 3H 4D 5D");
    table.keys("RIGHT SPACE RIGHT SPACE SPACE");
    assertThat(table.host.moves()).containsExactly("bid 2", "h:4d>trick", "h:5d>trick");
  }

  @Test
  void theTerminalShowsTheSelectorAndTheShift() {
    TableFixture table = open(PATIENCE, Theme.TERMINAL, POSITION);
    assertThat(table.characters()).contains("╭─╭──────╮", "╘══════╛");
    table.keys("1 UP");
    assertThat(table.characters()).contains("╓│╭──────╮", "║╰│ J  ♠ │").doesNotContain("╘");
    table.keys("SPACE RIGHT");
    assertThat(table.characters()).contains(" ╰│ J  ♠ │", "╘══════╛").doesNotContain("║");
  }

  @Test
  void aHintRingsTheRunAndItsTargetUntilTheNextMove() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, POSITION);
    table.view.showHint(Hint.of("t1:3>t3", "It turns a card."));
    assertThat(table.rings(Highlight.HINT))
        .containsExactly(table.bounds("t1", 1).union(table.bounds("t1", 3)));
    assertThat(table.rings(Highlight.HINT_TARGET)).containsExactly(table.bounds("t3", 0));
    table.keys("SPACE");
    assertThat(table.rings(Highlight.HINT)).isEmpty();
  }

  @Test
  void aHintToDrawLeadsFromTheStockToTheWasteWithNoSelectorOverIt() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, POSITION);
    table.view.showHint(Hint.of("s", "Draw."));
    assertThat(table.rings(Highlight.SELECTOR)).isEmpty();
    assertThat(table.rings(Highlight.HINT_TARGET)).containsExactly(table.bounds("w", -1));
  }

  @Test
  void noStreamOfKeysAndClicksBreaksAnyTable() {
    String[] keys =
        "LEFT RIGHT UP DOWN SPACE SPACE ENTER ESCAPE HOME END 0 1 2 3 7 9 A S K C , ."
            .split(" ", -1);
    int[] mouse = {MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED};
    Rng rng = Rng.of(3);
    for (TableGame game : List.of(PATIENCE, PAIRS, TRICKS, SampleGames.PASSING)) {
      for (Theme theme : List.of(Theme.CLASSIC, Theme.TERMINAL)) {
        Appearance appearance = Appearance.DEFAULT.withTheme(theme);
        TableFixture table =
            new TableFixture(game, SampleGames.dealt(game, 4), appearance, 800, 500);
        for (int i = 0; i < 600; i++) {
          switch (rng.nextInt(5)) {
            case 0, 1 -> table.keys(keys[rng.nextInt(keys.length)]);
            case 2, 3 ->
                table.mouse(
                    mouse[rng.nextInt(3)], new Point(rng.nextInt(800), rng.nextInt(400)), 1);
            default -> table.pass(30);
          }
          if (rng.nextInt(60) == 0) {
            table.host.undo();
          }
        }
        table.keys("ESCAPE ESCAPE");
        table.pass(2000);
        assertThat(table.isAtRest()).isTrue();
        table.assertShowsItsState();
        assertThat(table.host.sentences()).noneMatch(line -> line.contains("is not a move"));
      }
    }
  }
}
