package dev.parlor.app.window.table;

import static dev.parlor.app.window.table.SampleGames.PATIENCE;
import static dev.parlor.app.window.table.SampleGames.TRICKS;
import static dev.parlor.app.window.table.SampleGames.open;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Cards;
import dev.parlor.app.window.theme.Theme;
import java.util.ArrayList;
import java.util.List;
import javax.accessibility.AccessibleAction;
import javax.accessibility.AccessibleContext;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class TableAccessibilityTest {
  private static List<String> read(AccessibleContext node) {
    List<String> lines = new ArrayList<>(List.of(node.getAccessibleName()));
    for (int i = 0; i < node.getAccessibleChildrenCount(); i++) {
      lines.addAll(read(node.getAccessibleChild(i).getAccessibleContext()));
    }
    return lines;
  }

  @Test
  void pilesAndFaceUpCardsAreNamedWithTheirPlaces() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "t1=2C 3C|QH JS");
    assertThat(read(table.view.component().getAccessibleContext()))
        .containsSequence(
            "Column 1, 2 face-down and 2 face-up cards",
            "Queen of hearts, column 1, card 3 of 4",
            "Jack of spades, column 1, card 4 of 4",
            "Column 2, empty, marked K")
        .contains("The stock, empty, can be refilled");
  }

  @Test
  void captionsSignsAndButtonsAreInTheTree() {
    TableFixture table = open(TRICKS, Theme.CLASSIC, "rival=2C 3C|; h=4H");
    assertThat(read(table.view.component().getAccessibleContext()))
        .contains("Hand, 2 face-down cards. Rival")
        .endsWith("Score. We: 3, highlighted. They: 1", "1", "2", "3");
  }

  @Test
  void aFaceDownCardIsNeverNamedOrPainted() {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "s=4C 5C|; t1=2C 3C|QH; t2=6C|");
    table.keys("RIGHT ".repeat(13) + "2 SPACE ENTER 1 UP");
    table.click("t1", 0);
    table.drop("t1", 2, table.corner("t2", 0));
    read(table.view.component().getAccessibleContext()).forEach(table.host::announce);
    assertThat(table.host.sentences())
        .anyMatch(line -> line.contains("hearts"))
        .noneMatch(line -> line.contains("clubs"));
    assertThat(table.cards())
        .extracting(Drawable.Card::card)
        .containsOnly(Cards.HIDDEN, Cards.parse("QH"));
  }

  @Test
  void aScreenReaderCanPlayACardButNotOneThatHasSinceMoved() throws Exception {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "s=AD|; t1=AS AH");
    AccessibleContext column =
        table.view.component().getAccessibleContext().getAccessibleChild(6).getAccessibleContext();
    AccessibleAction ace =
        column.getAccessibleChild(1).getAccessibleContext().getAccessibleAction();
    ace.doAccessibleAction(0);
    ace.doAccessibleAction(0);
    SwingUtilities.invokeAndWait(() -> assertThat(table.host.moves()).containsExactly("t1>f1"));
  }
}
