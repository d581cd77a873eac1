package dev.parlor.app.window.table;

import static dev.parlor.app.window.table.SampleGames.PASSING;
import static dev.parlor.app.window.table.SampleGames.open;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Hint;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.window.theme.Theme;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleState;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TableHandTest {
  private static final String HAND = "h=QS 2H AC 9D 2C KH";

  private static AccessibleContext card(TableFixture table, int index) {
    AccessibleContext hand =
        table.view.component().getAccessibleContext().getAccessibleChild(1).getAccessibleContext();
    return hand.getAccessibleChild(index).getAccessibleContext();
  }

  @Test
  void clickedCardsRiseAndGoToTheButton() {
    TableFixture table = open(PASSING, Theme.CLASSIC, HAND);
    table.pressButton("pass");
    assertThat(table.lastSaid()).isEqualTo("Choose 2 cards, then press Pass.");
    table.click("h", 0);
    table.click("h", 2);
    table.click("h", 3);
    assertThat(table.lastSaid()).startsWith("You have chosen 2 cards already");
    table.click("h", 2);
    table.click("h", 3);
    table.pass(300);
    assertThat(table.seenAt("QS").y)
        .isEqualTo(table.seenAt("9D").y)
        .isLessThan(table.seenAt("AC").y);
    table.pressButton("pass");
    assertThat(table.host.moves()).containsExactly("pass 9d qs");
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSIC", "TERMINAL"})
  void spaceChoosesEscapeTakesBackAndEnterGives(Theme theme) {
    TableFixture table = open(PASSING, theme, HAND);
    table.keys("SPACE ESCAPE RIGHT SPACE RIGHT SPACE ENTER");
    assertThat(table.host.moves()).containsExactly("pass ac 2h");
  }

  @Test
  void aScreenReaderChoosesCardsAndHearsThatTheyAreChosen() throws Exception {
    TableFixture table = open(PASSING, Theme.CLASSIC, HAND);
    card(table, 1).getAccessibleAction().doAccessibleAction(0);
    SwingUtilities.invokeAndWait(() -> {});
    assertThat(table.lastSaid()).isEqualTo("Chose the 2 of hearts: 1 of 2.");
    assertThat(card(table, 1).getAccessibleName())
        .isEqualTo("2 of hearts, your hand, card 2 of 6, chosen");
    assertThat(card(table, 1).getAccessibleStateSet().contains(AccessibleState.CHECKED)).isTrue();
  }

  @Test
  void whereAClickPlaysACardTheButtonIsPressedFirst() {
    TableFixture table = open(PASSING, Theme.CLASSIC, HAND + "; p=3C");
    table.click("h", 0);
    table.keys("K");
    table.click("h", 1);
    assertThat(table.lastSaid()).isEqualTo("Knock with a red card.");
    table.click("h", 0);
    assertThat(table.host.moves()).containsExactly("h:qs>p", "knock 2h");
  }

  @Test
  void aHintRingsEachCardToChoose() {
    TableFixture table = open(PASSING, Theme.CLASSIC, HAND);
    table.view.showHint(Hint.of("pass qs kh", "Lose the high cards."));
    assertThat(table.rings(Highlight.HINT))
        .extracting(ring -> ring.x)
        .containsExactly(table.bounds("h", 0).x, table.bounds("h", 5).x);
  }

  @Test
  void aHandIsArrangedByDraggingOrKeysAndThatIsNoMove() {
    TableFixture table = open(PASSING, Theme.CLASSIC, HAND + "; p=3C");
    table.host.setLive(false);
    table.drop("h", 0, table.corner("h", 3));
    assertThat(table.shown("h")).isEqualTo("2H AC 9D QS 2C KH");
    table.keys("2 . . ,");
    assertThat(table.shown("h")).isEqualTo("2H 9D AC QS 2C KH");
    assertThat(table.host.moves()).isEmpty();
  }

  @Test
  void theOrderOutlastsAMoveAndItsUndo() {
    TableFixture table = open(PASSING, Theme.CLASSIC, HAND + "; p=3C");
    table.drop("h", 0, table.corner("h", 3));
    table.pass(400);
    table.click("h", 1);
    assertThat(table.host.moves()).containsExactly("h:ac>p");
    assertThat(table.shown("h")).isEqualTo("2H 9D QS 2C KH");
    table.host.undo();
    assertThat(table.shown("h")).isEqualTo("2H AC 9D QS 2C KH");
  }

  @Test
  void sortGoesBySuitThenByRankAndKeepsWhatWasChosen() {
    TableFixture table = open(PASSING, Theme.CLASSIC, HAND);
    table.click("h", 0);
    table.keys("S");
    assertThat(table.shown("h")).isEqualTo("2C AC 9D QS 2H KH");
    table.pressButton("sort");
    assertThat(table.shown("h")).isEqualTo("AC 2C 2H 9D QS KH");
    table.click("h", 0);
    table.pressButton("pass");
    assertThat(table.host.moves()).containsExactly("pass ac qs");
  }

  @Test
  void aShowButtonLaysItsTableOverTheGameAndIsNoMove() {
    TableFixture table = open(PASSING, Theme.CLASSIC, HAND + "; p=3C");
    table.keys("C");
    table.pass(16);
    assertThat(table.lastSaid()).isEqualTo("Score. Sheet. Deal 1: We 20, They 6");
    assertThat(table.view.component().getComponent(0).getName()).isEqualTo("shown");
    table.keys("SPACE");
    assertThat(table.view.component().getComponents())
        .noneMatch(child -> "shown".equals(child.getName()));
    assertThat(table.host.moves()).isEmpty();
  }
}
