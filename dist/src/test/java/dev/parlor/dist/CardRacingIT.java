package dev.parlor.dist;

import static dev.parlor.dist.RunningParlor.onEdt;
import static java.awt.event.KeyEvent.VK_1;
import static java.awt.event.KeyEvent.VK_2;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.window.theme.Theme;
import java.awt.Component;
import java.awt.Point;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import org.assertj.swing.data.TableCell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CardRacingIT {
  private static final String GAME = "card-racing";

  /** Clubs wins in round 21. The first side card turns in round 8. */
  private static final String DEAL =
      "9 28 29 27 19 23 49 31 50 15 10 20 11 21 34 4 37 40 22 3 7 43 6 33 32 8"
          + " 1 2 5 12 14 16 17 18 24 25 30 35 36 38 41 42 44 45 46 47 48 51";

  private RunningParlor parlor;

  @BeforeEach
  void open(@TempDir Path home) {
    parlor = RunningParlor.in(home);
  }

  @AfterEach
  void close() {
    parlor.close();
  }

  @Test
  void aRaceIsBackedAndWonWithTheMouseWhileTheHorsesStillGallop() {
    parlor.playDeal(GAME, DEAL);
    clickCourse(0.4, 0.36);
    parlor.settle();
    assertThat(spoken()).contains("Clubs, your horse, row 0 of 6, chance 25%");
    for (int round = 1; round <= 21; round++) {
      clickCourse(0.04, 0.08);
      String heading = "Round: " + round + "\n";
      parlor.waitUntil(heading, () -> parlor.text().startsWith(heading));
    }
    parlor.settle();
    assertThat(parlor.shows("end")).isTrue();
    assertThat(parlor.text()).contains(" C          | FINISH");
    assertThat(parlor.match().status().name()).isEqualTo("WON");
    assertThat(spoken()).last().asString().startsWith("Turning card: 9♣ in round 21");
  }

  @Test
  void aScreenReaderGetsEveryHorseAndCardButNoneThatIsFaceDown() {
    parlor.withoutMotion().playDeal(GAME, DEAL);
    for (int round = 0; round < 8; round++) {
      parlor.press(VK_SPACE);
    }
    assertThat(spoken())
        .containsSubsequence(
            "Diamonds, row 3 of 6, chance 49%",
            "Side card on row 1, turned: 10 of clubs",
            "Side card on row 2: face-down card",
            "Draw pile, 35 cards",
            "Drawn in round 8: queen of clubs")
        .noneMatch(name -> name.contains("3 of hearts"));
  }

  @Test
  void inTheTerminalThemeKeysBackAHorseAndRunTheRaceAndTheMouseStillDraws() {
    parlor.theme(Theme.TERMINAL).prefer(GAME, "speed", "fast").playDeal(GAME, DEAL);
    parlor.press(VK_DOWN, VK_DOWN, VK_ENTER);
    assertThat(onEdt(parlor.board()::toString)).containsPattern("Diamonds .* 25% backed");
    parlor
        .robot()
        .click(
            parlor.board(),
            new Point(parlor.board().getWidth() / 2, parlor.board().getHeight() / 6));
    parlor.settle();
    assertThat(parlor.text()).startsWith("Round: 1\n");
    parlor.press(VK_R);
    parlor.waitUntil("the race has run to its end", () -> parlor.find("end") != null);
    assertThat(parlor.match().status().name()).isEqualTo("LOST");
  }

  @Test
  void aThreePlayerNightIsPlayedAndTheChipsAddUp() {
    parlor.withoutMotion();
    parlor.playRandom(GAME, "players=Ann, <html><b>Bo, Cy", "rivals=0", "races=2", "side-cards=3");
    long[] chips = {100, 100, 100};
    for (int race = 1; race <= 2; race++) {
      // At the gate every horse pays four to one, and a bet cashes for its stake.
      bet(0, "10", "clubs");
      bet(0, "10", "diamonds");
      bet(1, "20", "hearts");
      bet(2, "7", "hearts");
      parlor.frame().table("standings").cell(TableCell.row(2).column(1)).click();
      click("cash");
      bet(2, "5", "spades");
      while (!parlor.text().contains("Winner is")) {
        click("draw");
      }
      String winner = parlor.text().replaceAll("(?s).*Winner is: (\\w+).*", "$1");
      chips[0] += List.of("Clubs", "Diamonds").contains(winner) ? 20 : -20;
      chips[1] += winner.equals("Hearts") ? 60 : -20;
      chips[2] += winner.equals("Spades") ? 15 : -5;
      String[][] standings = parlor.frame().table("standings").contents();
      assertThat(List.of(standings))
          .map(row -> row[1] + " " + row[2])
          .containsExactlyInAnyOrder(
              "Ann " + chips[0], "<html><b>Bo " + chips[1], "Cy " + chips[2]);
      assertThat(List.of(standings)).map(row -> -Long.parseLong(row[2])).isSorted();
      while (race == 1 && parlor.text().contains("Winner is")) {
        click("draw");
      }
    }
    assertThat(parlor.shows("end")).isTrue();
    assertThat(parlor.label("night")).isEqualTo("Final standings");
    assertThat(spoken())
        .filteredOn(name -> name.startsWith("Podium, place 1"))
        .singleElement()
        .asString()
        .endsWith(Arrays.stream(chips).max().orElseThrow() + " chips");
  }

  @Test
  void keysAloneBetAndCashOutAndANameIsNeverMarkup() {
    parlor.withoutMotion().playRandom(GAME, "players=Ann, <html><b>Bo");
    parlor.press(VK_2, VK_RIGHT, VK_H);
    assertThat(parlor.label("purse")).as("the turn passes on").isEqualTo("Ann has 100 to bet");
    assertThat(spoken()).anyMatch(name -> name.startsWith("Backing Hearts: <html><b>Bo 15"));
    parlor.press(VK_2);
    assertThat(parlor.label("purse")).isEqualTo("<html><b>Bo has 85 to bet");
    assertThat(parlor.text()).contains("purse 85, 15 on Hearts pays 60");
    JTable table = parlor.frame().table("standings").target();
    assertThat(
            onEdt(
                () ->
                    List.of(
                        parlor.find("purse"),
                        table.prepareRenderer(table.getCellRenderer(1, 1), 1, 1))))
        .allMatch(label -> ((JComponent) label).getClientProperty("html") == null);
    parlor.press(VK_X);
    assertThat(parlor.label("purse")).endsWith("has 100 to bet");
  }

  @Test
  void theLongestNamesFitTheStandingsAndTheSlip() {
    String name = "Wilhelmina Wollstonecraf";
    parlor.withoutMotion().playRandom(GAME, "players=" + name + ", Bo");
    JTable table = parlor.frame().table("standings").target();
    JLabel purse = (JLabel) onEdt(() -> parlor.find("purse"));

    int needed =
        onEdt(
            () ->
                table.prepareRenderer(table.getCellRenderer(0, 1), 0, 1).getPreferredSize().width);

    assertThat(needed).isLessThanOrEqualTo(onEdt(() -> table.getCellRect(0, 1, true).width));
    assertThat(onEdt(() -> purse.getPreferredSize().width <= purse.getWidth())).isTrue();
  }

  @Test
  void theStatusLineAndTheOddsWaitForASideCardToTurn() {
    parlor.prefer(GAME, "speed", "fast").playDeal(GAME, DEAL);
    for (int round = 0; round < 7; round++) {
      parlor.submit("draw");
    }
    List<String> odds = spoken().subList(0, 4);
    List<String> shown = new CopyOnWriteArrayList<>();
    AccessibleContext course = course().getAccessibleContext();
    // This runs whenever the status line changes, so it sees the first moment of the round.
    onEdt(() -> parlor.find("status.message"))
        .addPropertyChangeListener(
            "text",
            change -> {
              String clubs =
                  course.getAccessibleChild(0).getAccessibleContext().getAccessibleName();
              shown.add(change.getNewValue() + " / " + clubs);
            });

    parlor.press(VK_SPACE);
    parlor.waitUntil("the setback is told", () -> parlor.message().startsWith("Clubs stumbles"));

    assertThat(shown)
        .filteredOn(words -> words.contains("side card") || words.contains("stumbles"))
        .first()
        .isEqualTo("The side card on row 1 turns… / " + odds.get(0));
  }

  @Test
  void eachPlayerKeepsTheirOwnStake() {
    parlor.withoutMotion().playRandom(GAME, "players=Ann, Bo", "rivals=0");
    parlor.press(VK_RIGHT, VK_2, VK_H, VK_1, VK_S);
    assertThat(parlor.text()).contains("10 on Hearts", "15 on Spades");
  }

  @Test
  void aRaceAndANightOfNamedPlayersAreCountedApart() {
    parlor.playRandom(GAME);
    assertThat(rules()).isEqualTo("Classic");
    parlor.playRandom(GAME, "players=Ann");
    assertThat(rules()).isEqualTo("Players: Ann");
  }

  @Test
  void aNightFromASeedTakesNoBets() {
    parlor.withoutMotion().playSeed(GAME, 1, "players=Ann").press(VK_H);
    assertThat(parlor.shows("standings")).isFalse();
    assertThat(parlor.message()).startsWith("No bets");
    assertThat(parlor.press(VK_SPACE).text()).startsWith("Round: 1\n");
  }

  private String rules() {
    return RuleSet.of(parlor.match().game().info(), parlor.match().options()).label();
  }

  private void bet(int row, String stake, String horse) {
    parlor.frame().table("standings").cell(TableCell.row(row).column(1)).click();
    parlor.frame().textBox("stake").setText(stake);
    click("bet." + horse);
  }

  private void click(String button) {
    parlor.frame().button(button).click();
    parlor.settle();
  }

  private Component course() {
    return onEdt(() -> parlor.find("racecourse"));
  }

  private void clickCourse(double across, double down) {
    Component course = course();
    Point at = new Point((int) (course.getWidth() * across), (int) (course.getHeight() * down));
    parlor.robot().click(course, at);
    parlor.robot().waitForIdle();
  }

  private List<String> spoken() {
    AccessibleContext course = course().getAccessibleContext();
    return onEdt(
        () ->
            IntStream.range(0, course.getAccessibleChildrenCount())
                .mapToObj(i -> course.getAccessibleChild(i).getAccessibleContext())
                .map(AccessibleContext::getAccessibleName)
                .toList());
  }
}
