package dev.parlor.dist;

import static dev.parlor.dist.RunningParlor.onEdt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Coach;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Step;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.window.theme.AnimationSpeed;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A whole deal of Hearts, Spades and Gin Rummy in the real window, by real clicks and keys. */
class TrickGamesIT {
  private RunningParlor parlor;

  @BeforeEach
  void open(@TempDir Path home) {
    parlor = RunningParlor.withExamples(home, "gin-rummy").withoutMotion();
    parlor.prefer("hearts", "pace", "fast").prefer("spades", "pace", "fast");
    parlor.appearance(now -> now.withSpeed(AnimationSpeed.FASTEST));
  }

  @AfterEach
  void close() {
    parlor.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hearts", "spades"})
  void theMousePlaysADeal(String id) {
    parlor.playSeed(id, 4, "level=normal");
    playDeal(this::lastMove, this::byMouse);
    assertThat(table().pile("tricks").size()).isEqualTo(52);
    assertThat(parlor.text()).contains("This deal");
  }

  @Test
  void theMousePlaysADealOfGinRummy() {
    parlor.playDeal(
        "gin-rummy",
        "10 14 50 7 37 40 2 16 15 5 0 19 46 17 3 21 32 26 49 13 44 11 24 35 28 12 45 27 18 22 33 1"
            + " 34 42 43 51 29 39 23 38 8 41 47 31 30 48 9 6 25 20 4 36");
    Coach<Table> coach = game().coach().orElseThrow();
    playDeal(
        () ->
            coach
                .hint(History.of(table()), Progress.NONE)
                .move()
                .flatMap(text -> game().parse(table(), text))
                .orElseThrow(),
        this::byMouse);
    assertThat(table().message()).startsWith("You knocked with 8 against 45");
    assertThat(table().pile("n").faceDown()).isZero();
  }

  @Test
  void theKeyboardAlonePlaysADealOfHearts() {
    parlor.playSeed("hearts", 5, "level=normal");
    playDeal(this::lastMove, this::byKeys);
    assertThat(table().pile("tricks").size()).isEqualTo(52);
  }

  private TableGame game() {
    return (TableGame) parlor.match().game();
  }

  private Table table() {
    return (Table) parlor.match().state();
  }

  /** The last legal move is the one that plays out a decided hand, when that is offered. */
  private Move lastMove() {
    List<Move> moves = game().legalMoves(table());
    return moves.get(moves.get(0).text().startsWith("bid") ? 3 : moves.size() - 1);
  }

  /** Makes each move by a gesture, and checks that it was that move that the match recorded. */
  private void playDeal(Supplier<Move> choice, Consumer<Move> gesture) {
    while (game().parse(table(), "deal").isEmpty()) {
      Move move = choice.get();
      int played = parlor.match().played();
      gesture.accept(move);
      parlor.waitUntil(move + " is made", () -> parlor.match().played() > played);
      parlor.settle();
      assertThat(
              parlor.match().history().steps().stream().filter(Step::isPlayersMove).map(Step::text))
          .last()
          .isEqualTo(move.text());
    }
  }

  private void byMouse(Move move) {
    if (move.button().isEmpty()) {
      String pile = move.run().map(Run::source).or(move::target).orElseThrow().name();
      int index = move.run().map(Run::index).orElse(-1);
      click(pile, index);
      return;
    }
    // Where a click would discard a card, the button comes first.
    boolean buttonFirst = move.text().startsWith("knock");
    if (buttonFirst) {
      click(move.button().get());
    }
    IntStream.of(move.chosenCards()).forEach(card -> click("h", placeInHand(card)));
    if (!buttonFirst) {
      click(move.button().get());
    }
  }

  private void click(String pile, int index) {
    Point point = CardPoints.on(parlor.board(), pile, index);
    // Two clicks on one spot would be a double click.
    point.translate(-6, 16 + parlor.match().played() % 2 * 20);
    parlor.robot().click(parlor.board(), point);
  }

  private void click(Button button) {
    AccessibleContext board = parlor.board().getAccessibleContext();
    Rectangle bounds =
        onEdt(
            () ->
                IntStream.range(0, board.getAccessibleChildrenCount())
                    .mapToObj(i -> board.getAccessibleChild(i).getAccessibleContext())
                    .filter(child -> child.getAccessibleRole() == AccessibleRole.PUSH_BUTTON)
                    .filter(child -> child.getAccessibleName().startsWith(button.label()))
                    .findFirst()
                    .orElseThrow()
                    .getAccessibleComponent()
                    .getBounds());
    parlor
        .robot()
        .click(parlor.board(), new Point((int) bounds.getCenterX(), (int) bounds.getCenterY()));
  }

  private int placeInHand(int card) {
    return table().pile("h").cards().boxed().toList().indexOf(card);
  }

  private void byKeys(Move move) {
    if (move.text().equals("rest")) {
      parlor.robot().pressAndReleaseKeys(KeyEvent.VK_R);
      return;
    }
    for (int card : move.run().map(run -> new int[] {run.bottom()}).orElse(move.chosenCards())) {
      int place = placeInHand(card);
      parlor.robot().pressAndReleaseKeys(KeyEvent.VK_1 + Math.min(8, place));
      for (int step = 8; step < place; step++) {
        parlor.robot().pressAndReleaseKeys(KeyEvent.VK_RIGHT);
      }
      parlor.robot().pressAndReleaseKeys(KeyEvent.VK_SPACE);
    }
    if (move.button().isPresent()) {
      parlor.robot().pressAndReleaseKeys(KeyEvent.VK_ENTER);
    }
  }
}
