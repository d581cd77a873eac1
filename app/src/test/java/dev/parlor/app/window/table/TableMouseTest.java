package dev.parlor.app.window.table;

import static dev.parlor.app.window.table.SampleGames.PAIRS;
import static dev.parlor.app.window.table.SampleGames.PATIENCE;
import static dev.parlor.app.window.table.SampleGames.TRICKS;
import static dev.parlor.app.window.table.SampleGames.open;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Role;
import dev.parlor.api.view.Sound;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.window.theme.Theme;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TableMouseTest {
  private static final String TWO_KINGS = "t1=2C|QH JS; t3=KS; t4=KC; t5=9D; t6=2H AH";

  private static Point between(TableFixture table, String left, String right, double share) {
    Point from = table.corner(left, 0);
    return new Point((int) (from.x + (table.corner(right, 0).x - from.x) * share), from.y);
  }

  @ParameterizedTest
  @EnumSource(Theme.class)
  void aRunDropsOnTheLegalPileThatItOverlapsMost(Theme theme) {
    TableFixture table = open(PATIENCE, theme, TWO_KINGS);
    table.drop("t1", 1, between(table, "t3", "t4", 0.4));
    table.host.undo();
    table.drop("t1", 1, between(table, "t3", "t4", 0.6));
    table.host.undo();
    table.drop("t1", 1, between(table, "t4", "t5", 0.65));
    assertThat(table.host.moves()).containsExactly("t1:2>t3", "t1:2>t4", "t1:2>t4");
  }

  @Test
  void legalTargetsAreLitDuringADrag() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, TWO_KINGS);
    table.carry("t1", 1, new Point(400, 450));
    assertThat(table.rings(Highlight.TARGET))
        .containsExactlyInAnyOrder(table.bounds("t3", 0), table.bounds("t4", 0));
  }

  @Test
  void aMissGlidesBackAndSaysWhy() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, TWO_KINGS);
    table.drop("t1", 1, table.corner("t5", 0));
    assertThat(table.lastSaid()).isEqualTo("The queen of hearts cannot go on the 9 of diamonds.");
    assertThat(table.host.sounds()).containsExactly(Sound.REFUSE);
    table.pass(64);
    assertThat(table.seenAt("QH").x)
        .isStrictlyBetween(table.bounds("t1", 1).x, table.bounds("t5", 0).x);
    table.pass(200);
    assertThat(table.seenAt("QH")).isEqualTo(table.bounds("t1", 1));
    assertThat(table.host.moves()).isEmpty();
  }

  @Test
  void escapeEndsADrag() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, TWO_KINGS);
    table.carry("t1", 1, table.corner("t3", 0));
    table.keys("ESCAPE");
    table.mouse(MouseEvent.MOUSE_DRAGGED, table.corner("t4", 0), 1);
    table.mouse(MouseEvent.MOUSE_RELEASED, table.corner("t4", 0), 1);
    assertThat(table.host.moves()).isEmpty();
  }

  @Test
  void aDragGoesOnThroughAnAutomaticMoveElsewhere() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, TWO_KINGS);
    table.carry("t1", 1, table.corner("t3", 0));
    table.host.submit("t6>f1");
    table.mouse(MouseEvent.MOUSE_RELEASED, table.corner("t3", 0), 1);
    assertThat(table.host.moves()).containsExactly("t6>f1", "t1:2>t3");
  }

  @Test
  void aClickOnAStuckCardUnderOthersSaysThatTheyMoveTogether() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, TWO_KINGS);
    table.click("t6", 0);
    assertThat(table.lastSaid()).startsWith("The 2 of hearts moves only with the cards on it");
  }

  @Test
  void aDoubleClickMakesOneMove() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, TWO_KINGS);
    Point ace = table.corner("t6", 1);
    table.click("t6", 1);
    table.mouse(MouseEvent.MOUSE_PRESSED, ace, 2);
    table.mouse(MouseEvent.MOUSE_RELEASED, ace, 2);
    assertThat(table.host.moves()).containsExactly("t6>f1");
  }

  @Test
  void quickClicksOnTheStockAllDraw() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "s=2C 3C 4C 5C 6C 7C|");
    table.click("s", 5);
    table.mouse(MouseEvent.MOUSE_PRESSED, table.corner("s", 2), 2);
    table.mouse(MouseEvent.MOUSE_RELEASED, table.corner("s", 2), 2);
    assertThat(table.host.moves()).containsExactly("s", "s");
  }

  @Test
  void whereNoMoveIsObviousOneClickPicksACardAndTheNextItsPartner() {
    TableFixture table = open(PAIRS, Theme.CLASSIC, "peak=5H; p1=5C; p2=5D");
    table.click("peak", 0);
    assertThat(table.lastSaid()).isEqualTo("The 5 of hearts is covered.");
    table.click("p1", 0);
    table.click("p2", 0);
    assertThat(table.host.moves()).containsExactly("p1>p2");
  }

  @Test
  void aCardOfAHandThatMayNotBePlayedGetsTheRulesReason() {
    TableFixture table = open(TRICKS, Theme.CLASSIC, "h=10C 3H 4D");
    ((JButton) table.view.component().getComponent(1)).doClick(0);
    table.click("h", 0);
    assertThat(table.lastSaid()).isEqualTo("The 10 of clubs cannot go on the trick.");
    table.click("h", 1);
    assertThat(table.host.moves()).containsExactly("bid 2", "h:3h>trick");
  }

  @Test
  void aReplayTakesNoMoves() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, TWO_KINGS);
    table.host.setLive(false);
    table.click("t6", 1);
    table.drop("t1", 1, table.corner("t3", 0));
    table.keys("SPACE 6 ENTER");
    assertThat(table.host.moves()).isEmpty();
  }

  @Test
  void aRightClickOnTheFeltSendsUpEveryCardThatCanGo() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "t1=3H 2H; t2=9C AH; t3=5H; w=AS");
    table.mouse(MouseEvent.MOUSE_PRESSED, new Point(700, 480), 1, MouseEvent.BUTTON3);
    table.pass(2000);
    assertThat(table.host.state().cardsOn(Role.FOUNDATION)).isEqualTo(4);
    table.mouse(MouseEvent.MOUSE_PRESSED, new Point(700, 480), 1, MouseEvent.BUTTON3);
    assertThat(table.lastSaid()).isEqualTo("No card can go up now.");
  }

  @Test
  void holdingTheRightButtonShowsACoveredCardButNeverAFaceDownOne() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "t1=2C|QH JS");
    List<Drawable> atRest = table.drawables();
    table.mouse(MouseEvent.MOUSE_PRESSED, table.corner("t1", 1), 1, MouseEvent.BUTTON3);
    assertThat(table.drawables())
        .endsWith(Drawable.Card.whole(Cards.parse("QH"), table.bounds("t1", 1)));
    table.mouse(MouseEvent.MOUSE_RELEASED, table.corner("t1", 1), 1, MouseEvent.BUTTON3);
    assertThat(atRest).containsAll(table.drawables());
    table.mouse(
        MouseEvent.MOUSE_PRESSED, table.bounds("t1", 0).getLocation(), 1, MouseEvent.BUTTON3);
    assertThat(atRest).containsAll(table.drawables());
  }

  @Test
  void withOneClickMovesOffAClickPicksUpAndADoubleClickPlays() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, TWO_KINGS + "; s=3D|");
    table.oneClick = false;
    table.click("t1", 1);
    assertThat(table.host.moves()).isEmpty();
    table.click("t4", 0);
    table.click("s", 0);
    table.click("t6", 1);
    table.mouse(MouseEvent.MOUSE_PRESSED, table.corner("t6", 1), 2);
    table.mouse(MouseEvent.MOUSE_RELEASED, table.corner("t6", 1), 2);
    assertThat(table.host.moves()).containsExactly("t1:2>t4", "s", "t6>f1");
  }

  @ParameterizedTest
  @CsvSource({
    "t1=AH, t1>f1",
    "t1=2H; f1=AH; t2=AS AC, t1>f1",
    "t1=3H; f1=AH 2H; t2=2S|9D, ''",
    "t1=3H; f1=AH 2H; f2=AS; f3=AC; t2=2S 2C|9D, t1>f1",
    "w=AH, ''"
  })
  void aCardOfAnyGameIsSafeOnceNoOtherCardCouldNeedIt(String piles, String move) {
    assertThat(PATIENCE.safeMove(SampleGames.table(PATIENCE, piles)).map(Move::text).orElse(""))
        .isEqualTo(move);
  }
}
