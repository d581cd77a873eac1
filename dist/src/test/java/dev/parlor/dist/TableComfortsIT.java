package dev.parlor.dist;

import static dev.parlor.dist.RunningParlor.onEdt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.window.theme.AnimationSpeed;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The comforts of the card table, by real gestures in the real window. */
class TableComfortsIT {
  /** A FreeCell position in which every card can go up, but for two spades in the wrong order. */
  private static final String BOARD =
      """
      Foundations: H-9 C-0 D-9 S-9
      Freecells:
      : KC QC JC 9C 8C 7C 6C 5C 4C 3C 2C AC
      : TC TH
      : KH QH JH
      : KD QD JD TD
      : KS QS TS JS
      :
      :
      :
      """;

  private RunningParlor parlor;

  @BeforeEach
  void open(@TempDir Path home) {
    parlor = RunningParlor.withExamples(home, "poker").withoutMotion();
  }

  @AfterEach
  void close() {
    parlor.close();
  }

  private void deal() {
    parlor.playDeal("freecell", BOARD);
  }

  @Test
  void safeCardsGoUpADecidedGameFinishesAndOneUndoTakesItAllBack() {
    deal();
    parlor.command(MenuCommand.SAFE_CARDS).settle();
    Table start = table();
    click("t2", 1, MouseButton.LEFT_BUTTON);
    parlor.waitUntil("the clubs have gone up", () -> table().pile("t1").size() <= 3);
    assertThat(parlor.settle().match().status()).isEqualTo(Status.PLAYING);
    parlor.command(MenuCommand.UNDO).waitUntil("all is undone", () -> table().equals(start));

    parlor.command(MenuCommand.SAFE_CARDS).command(MenuCommand.AUTO_FINISH).settle();
    parlor.submit("t5>t6").settle();
    assertThat(parlor.match().status()).isEqualTo(Status.WON);
    assertThat(parlor.match().marks()).doesNotContain(NoRecordReason.COMPUTER);
  }

  @Test
  void theRightButtonPeeksAtACoveredCardAndOnTheFeltSendsCardsUp() {
    deal();
    JComponent board = parlor.board();
    Table start = table();
    parlor.robot().click(board, new Point(4, board.getHeight() - 4));
    int[] atRest = pixels();
    parlor.robot().pressMouse(board, pointOn("t1", 2), MouseButton.RIGHT_BUTTON);
    parlor.waitUntil("the card is shown", () -> !Arrays.equals(pixels(), atRest));
    parlor.robot().releaseMouse(MouseButton.RIGHT_BUTTON);
    parlor.waitUntil("it is covered again", () -> Arrays.equals(pixels(), atRest));
    assertThat(table()).isEqualTo(start);

    parlor
        .robot()
        .click(
            board,
            new Point(board.getWidth() - 4, board.getHeight() - 4),
            MouseButton.RIGHT_BUTTON,
            1);
    parlor.waitUntil(
        "all but the spades have gone up", () -> table().cardsOn(Role.FOUNDATION) == 48);
  }

  @Test
  void withOneClickMovesOffAClickOnlyPicksACardUp() {
    deal();
    parlor.command(MenuCommand.ONE_CLICK).settle();
    click("t1", 11, MouseButton.LEFT_BUTTON);
    parlor.waitUntil(
        "it is picked up", () -> parlor.message().startsWith("Picked up the ace of clubs"));
    click("c3", -1, MouseButton.LEFT_BUTTON);
    parlor.waitUntil("it is in the cell", () -> table().pile("c3").size() == 1);
  }

  @Test
  void aDraggedCardGoesBackWhenTheGameIsPausedOrADialogOpens() throws AWTException {
    deal();
    JComponent board = parlor.board();
    Table start = table();
    parlor.robot().click(board, new Point(4, board.getHeight() - 4));
    int[] atRest = pixels();
    for (MenuCommand interruption : List.of(MenuCommand.PAUSE, MenuCommand.APPEARANCE)) {
      parlor.robot().pressMouse(board, pointOn("t3", 2), MouseButton.LEFT_BUTTON);
      parlor.robot().moveMouse(board, pointOn("t7", -1));
      parlor.waitUntil("the card is carried", () -> !Arrays.equals(pixels(), atRest));
      parlor.command(interruption);
      parlor.waitUntil("it is back after " + interruption, () -> Arrays.equals(pixels(), atRest));
      // The table is gone or blocked, so no event will arrive for the usual robot to wait for.
      new java.awt.Robot().mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
      if (interruption == MenuCommand.PAUSE) {
        parlor.command(MenuCommand.PAUSE).waitUntil("play goes on", board::isFocusOwner);
      }
    }
    parlor.prompt().close();
    assertThat(table()).isEqualTo(start);
  }

  @Test
  void aFeltColourAndASpeedAreChosenInTheAppearanceDialog() {
    deal();
    parlor.command(MenuCommand.APPEARANCE);
    parlor.prompt().comboBox("felt").selectItem("Blue");
    parlor.prompt().comboBox("speed").selectItem("Fast");
    parlor.waitUntil(
        "the speed is set", () -> parlor.window().appearance().speed() == AnimationSpeed.FAST);
    parlor.prompt().close();
    Color felt = new Color(pixels()[0]);
    assertThat(felt.getBlue()).isGreaterThan(felt.getGreen() + 40);
  }

  @Test
  void aHandIsArrangedByDraggingAndSortedByAButtonWithNoMove() {
    parlor.playSeed("spades", 3);
    JComponent board = parlor.board();
    int moves = parlor.match().history().steps().size();
    String hand =
        table().piles(Role.HAND).stream()
            .filter(pile -> pile.faceDown() == 0)
            .findFirst()
            .orElseThrow()
            .name();
    String first = Cards.name(table().pile(hand).card(0));
    parlor.robot().pressMouse(board, pointOn(hand, 0), MouseButton.LEFT_BUTTON);
    parlor.robot().moveMouse(board, pointOn(hand, 2));
    parlor.robot().moveMouse(board, pointOn(hand, 4));
    parlor.robot().releaseMouse(MouseButton.LEFT_BUTTON);
    parlor.waitUntil("the first card is the fifth", () -> nameOf(board, hand, 4).startsWith(first));
    parlor.frame().button("sort").click();
    parlor.waitUntil("it is sorted", () -> !nameOf(board, hand, 4).startsWith(first));
    assertThat(parlor.match().history().steps()).hasSize(moves);
  }

  private static String nameOf(JComponent board, String pile, int index) {
    Component node =
        children(board).stream()
            .filter(child -> pile.equals(child.getName()))
            .findFirst()
            .orElseThrow();
    return children(node)
        .get(index)
        .getAccessibleContext()
        .getAccessibleName()
        .toLowerCase(Locale.ROOT);
  }

  /** Random moves make columns grow, fans widen, and buttons, the coach and the result appear. */
  @Test
  void noPileMovesAndNoCardChangesSizeThroughWholeMatches() {
    parlor.resize(800, 600).appearance(now -> now.withSpeed(AnimationSpeed.FASTEST));
    parlor.desktop().services().setOn(MenuCommand.ASK_FIRST, false);

    for (String id : List.of("spider", "golf", "pyramid", "spades", "poker")) {
      parlor.playSeed(id, 3, id.equals("spades") ? new String[] {"level=normal"} : new String[0]);
      Map<String, Object> places = places();
      Rng rng = Rng.of(5);
      TableGame game = (TableGame) parlor.match().game();
      for (int i = 0; i < 60 && !game.legalMoves(table()).isEmpty(); i++) {
        List<Move> moves = game.legalMoves(table());
        parlor.submit(moves.get(rng.nextInt(moves.size())).text());
        assertSamePlaces(places, id);
      }
    }

    parlor.playDeal("klondike", TablePlayIT.EASY_DEAL);
    Map<String, Object> places = places();
    parlor.command(MenuCommand.SHOW_WAY).waitUntil("the coach shows", () -> parlor.shows("coach"));
    assertSamePlaces(places, "the coach");
    parlor.frame().button("coach.close").click();
    TableGame klondike = (TableGame) parlor.match().game();
    while (klondike.status(table()) == Status.PLAYING) {
      parlor.submit(TablePlayIT.best(klondike.legalMoves(table())).text());
      assertSamePlaces(places, "klondike");
    }
    parlor.waitUntil("the result shows", () -> parlor.shows("end"));
    assertSamePlaces(places, "the result");
  }

  private void assertSamePlaces(Map<String, Object> first, String when) {
    places()
        .forEach(
            (name, place) ->
                assertThat(place)
                    .as("%s in %s%n%s", name, when, parlor.text())
                    .isEqualTo(first.computeIfAbsent(name, added -> place)));
  }

  /**
   * The board's bounds, the size of a card, and the corner of each pile, as a screen reader gets
   * them.
   */
  private Map<String, Object> places() {
    JComponent board = parlor.board();
    return onEdt(
        () -> {
          Map<String, Object> places = new HashMap<>();
          places.put("the board", new Rectangle(board.getLocationOnScreen(), board.getSize()));
          for (Component pile : children(board)) {
            if (pile.getAccessibleContext().getAccessibleRole() == AccessibleRole.LIST) {
              places.put(pile.getName(), pile.getLocation());
              children(pile)
                  .forEach(
                      card ->
                          places.merge(
                              "a card",
                              card.getSize(),
                              (one, other) -> one.equals(other) ? one : "several sizes"));
            }
          }
          return places;
        });
  }

  private static List<Component> children(Component parent) {
    AccessibleContext context = parent.getAccessibleContext();
    return IntStream.range(0, context.getAccessibleChildrenCount())
        .mapToObj(i -> (Component) context.getAccessibleChild(i))
        .toList();
  }

  private Table table() {
    return (Table) parlor.match().state();
  }

  private void click(String pile, int index, MouseButton button) {
    parlor.robot().click(parlor.board(), pointOn(pile, index), button, 1);
  }

  private Point pointOn(String pile, int index) {
    return CardPoints.on(parlor.board(), pile, index);
  }

  private int[] pixels() {
    return TablePlayIT.pixels(parlor.board());
  }
}
