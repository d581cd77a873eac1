package dev.parlor.dist;

import static dev.parlor.dist.RunningParlor.onEdt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.window.theme.Theme;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Klondike from its jar, in the real window. Cards are found as a screen reader finds them. */
class TablePlayIT {
  /** Taking the {@link #best} move each time wins this deal in 64 moves, two of them runs. */
  static final String EASY_DEAL =
      "25 7 12 30 22 50 33 5 18 10 35 21 31 13 8 40 43 44 37 26 17 19 2 28 16 42 49 1 24 41 39 4"
          + " 3 0 47 46 45 9 38 6 27 15 14 36 11 51 34 29 20 32 48 23";

  private RunningParlor parlor;
  private JComponent board;

  @BeforeEach
  void deal(@TempDir Path home) {
    parlor = RunningParlor.in(home).playDeal("klondike", EASY_DEAL);
    board = parlor.board();
  }

  @AfterEach
  void close() {
    parlor.close();
  }

  @Test
  void theMouseWinsByDraggingToColumnsAndClickingTheRest() {
    parlor.withoutMotion();
    playOut(
        move -> {
          Pile target = move.target().orElseThrow();
          Point to = pointOn(target.name(), -1);
          if (move.run().isEmpty()) {
            parlor.robot().click(board, to);
            return;
          }
          Run run = move.run().get();
          Point from = pointOn(run.source().name(), run.index());
          if (target.role() == Role.FOUNDATION) {
            // Two clicks on one spot would be a double click, which makes a single move.
            from.translate(table().cardsOn(Role.FOUNDATION) % 2 * 20, 0);
            parlor.robot().click(board, from);
          } else {
            parlor.robot().pressMouse(board, from, MouseButton.LEFT_BUTTON);
            parlor.robot().moveMouse(board, from.x + 15, from.y + 15);
            parlor.robot().moveMouse(board, to);
            parlor.robot().releaseMouse(MouseButton.LEFT_BUTTON);
          }
        });
    assertThat(table().cardsOn(Role.FOUNDATION)).isEqualTo(52);
  }

  @Test
  void theKeyboardAloneWinsWhileTheThemesChange() {
    parlor.withoutMotion();
    Iterator<Theme> themes = List.of(Theme.TERMINAL, Theme.NIGHT, Theme.CONTRAST).iterator();
    int[] moves = {0};
    playOut(
        move -> {
          if (++moves[0] % 17 == 0) {
            parlor.theme(themes.next());
          }
          keysFor(move).forEach(key -> parlor.robot().pressAndReleaseKey(key));
        });
    assertThat(table().cardsOn(Role.FOUNDATION)).isEqualTo(52);
    assertThat(themes.hasNext()).isFalse();
  }

  @Test
  void aScreenReaderGetsEveryFaceUpCardAndEachMoveButNoFaceDownCard() {
    List<String> heard = new CopyOnWriteArrayList<>();
    AccessibleContext window = parlor.window().frame().getAccessibleContext();
    onEdt(() -> tree(window))
        .forEach(
            node ->
                node.addPropertyChangeListener(
                    change ->
                        heard.add(
                            change.getNewValue() instanceof Accessible spoken
                                ? spoken.getAccessibleContext().getAccessibleName()
                                : "" + change.getNewValue())));
    parlor.press(KeyEvent.VK_SPACE, KeyEvent.VK_7);
    parlor.waitUntil("the selector is announced", () -> heard.toString().contains("column 7"));

    List<String> names =
        onEdt(
            () ->
                tree(board.getAccessibleContext()).stream()
                    .map(AccessibleContext::getAccessibleName)
                    .toList());
    String everything = (names + " " + heard).toLowerCase(Locale.ROOT);
    for (Pile pile : table().piles()) {
      for (int i = 0; i < pile.size(); i++) {
        String name = Cards.name(pile.card(i));
        if (i < pile.faceDown()) {
          assertThat(everything).doesNotContain(name);
        } else {
          assertThat(everything).contains(name + ", " + pile.label());
        }
      }
    }
    assertThat(names).contains("Column 7, 6 face-down and 1 face-up card");
    assertThat(heard)
        .anyMatch(
            line -> line.startsWith("Draw") && line.contains(Cards.name(table().pile("w").top())))
        .anyMatch(line -> line.contains("column 7, card 7 of 7"));
  }

  @Test
  void resizingAndUndoingDuringAnimationStrandsNoCard() {
    parlor.resize(800, 600).press(KeyEvent.VK_HOME);
    int[] dealt = pixels(board);
    Table start = table();
    for (int round = 0; round < 3; round++) {
      parlor.robot().pressAndReleaseKeys(KeyEvent.VK_SPACE, KeyEvent.VK_SPACE);
      int wider = round % 2 == 0 ? 900 : 800;
      // The key and the resize share one event, so the cards are certainly in the air.
      onEdt(
          () -> {
            board.dispatchEvent(
                new KeyEvent(board, KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.VK_SPACE, ' '));
            parlor.window().frame().setSize(wider, 600);
            parlor.window().frame().validate();
            return null;
          });
      parlor.waitUntil("three draws are made", () -> table().pile("w").size() == 9);
      parlor.command(MenuCommand.UNDO).command(MenuCommand.UNDO).command(MenuCommand.UNDO);
      parlor.waitUntil("they are undone", () -> table().equals(start));
    }
    parlor.resize(800, 600);

    parlor.waitUntil("every card is back", () -> Arrays.equals(pixels(board), dealt));
  }

  private Table table() {
    return (Table) parlor.match().state();
  }

  private void playOut(Consumer<Move> player) {
    TableGame game = (TableGame) parlor.match().game();
    while (game.status(table()) == Status.PLAYING) {
      Move move = best(game.legalMoves(table()));
      Object expected = game.key(game.after(table(), move));
      Table before = table();
      player.accept(move);
      parlor.waitUntil(move + " is played", () -> !table().equals(before));
      parlor.settle();
      assertThat(game.key(table())).as("after %s on%n%s", move, parlor.text()).isEqualTo(expected);
    }
    parlor.waitUntil("the end panel shows", () -> parlor.find("end") != null);
  }

  /** Turn a card if one can be turned, else play up, else play from the waste, else draw. */
  static Move best(List<Move> moves) {
    return Collections.max(moves, Comparator.comparingInt(TablePlayIT::worth));
  }

  private static int worth(Move move) {
    Run run = move.run().orElse(null);
    if (run == null || run.source().role() == Role.FOUNDATION) {
      return run == null ? 1 : 0;
    }
    if (run.index() > 0 && run.index() == run.source().faceDown()) {
      return 4;
    }
    return move.target().orElseThrow().role() == Role.FOUNDATION
        ? 3
        : run.source().role() == Role.WASTE ? 2 : 0;
  }

  private static List<Integer> keysFor(Move move) {
    if (move.run().isEmpty()) {
      return List.of(KeyEvent.VK_HOME, KeyEvent.VK_SPACE);
    }
    Run run = move.run().get();
    Pile target = move.target().orElseThrow();
    List<Integer> keys = new ArrayList<>(List.of(digit(run.source())));
    keys.addAll(Collections.nCopies(run.size() - 1, KeyEvent.VK_UP));
    keys.addAll(
        target.role() == Role.FOUNDATION
            ? List.of(KeyEvent.VK_ENTER)
            : List.of(KeyEvent.VK_SPACE, digit(target), KeyEvent.VK_SPACE));
    return keys;
  }

  private static int digit(Pile pile) {
    return KeyEvent.VK_0
        + (pile.role() == Role.WASTE ? 0 : Integer.parseInt(pile.name().substring(1)));
  }

  private Point pointOn(String pile, int index) {
    return CardPoints.on(board, pile, index);
  }

  private static List<AccessibleContext> tree(AccessibleContext root) {
    List<AccessibleContext> nodes = new ArrayList<>(List.of(root));
    for (int i = 0; i < root.getAccessibleChildrenCount(); i++) {
      Accessible child = root.getAccessibleChild(i);
      if (child != null) {
        nodes.addAll(tree(child.getAccessibleContext()));
      }
    }
    return nodes;
  }

  static int[] pixels(JComponent board) {
    return onEdt(
        () -> {
          int width = board.getWidth();
          BufferedImage image =
              new BufferedImage(width, board.getHeight(), BufferedImage.TYPE_INT_RGB);
          board.paint(image.createGraphics());
          return image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        });
  }
}
