package dev.parlor.app.window.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.view.TestHost;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableOverlay;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Themes;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.KeyStroke;

/** A table view in a {@link TestHost}, with the gestures and the questions that the tests need. */
final class TableFixture {
  final TestHost<Table> host;
  final TableView view;
  boolean oneClick = true;

  TableFixture(TableGame game, Table state, Appearance appearance, int width, int height) {
    host = new TestHost<>(game, state);
    restyle(appearance);
    view = host.open(shell -> new TableView(game, shell, () -> oneClick), width, height);
  }

  void restyle(Appearance appearance) {
    host.setLook(Themes.look(appearance));
  }

  void pass(int millis) {
    host.pass(Duration.ofMillis(millis));
  }

  boolean isAtRest() {
    return host.isAtRest();
  }

  List<Drawable> drawables() {
    return ((TableCanvas) view.component()).drawables();
  }

  <T> Stream<T> drawables(Class<T> kind) {
    return drawables().stream().filter(kind::isInstance).map(kind::cast);
  }

  List<Drawable.Card> cards() {
    return drawables(Drawable.Card.class).toList();
  }

  Rectangle seenAt(String card) {
    return drawables(Drawable.Card.class)
        .filter(drawable -> drawable.card() == Cards.parse(card))
        .findFirst()
        .orElseThrow()
        .bounds();
  }

  List<Rectangle> rings(Highlight highlight) {
    return drawables(Drawable.Ring.class)
        .filter(ring -> ring.highlight() == highlight)
        .map(Drawable.Ring::bounds)
        .toList();
  }

  String characters() {
    return drawables(Drawable.TextRow.class)
        .map(Drawable.TextRow::text)
        .collect(Collectors.joining("\n"));
  }

  /** Every card is where the state says, and none is held or in the air. */
  void assertShowsItsState() {
    if (host.look().isTerminal()) {
      assertThat(drawables(Drawable.TextRow.class)).isNotEmpty().noneMatch(Drawable.TextRow::solid);
      return;
    }
    assertThat(cards())
        .isNotEmpty()
        .isEqualTo(
            view.layout().drawables(TableOverlay.NONE, new CardAnimations()).stream()
                .filter(Drawable.Card.class::isInstance)
                .toList());
    assertThat(withHandsSorted(view.layout().table()))
        .isEqualTo(withHandsSorted(host.state().masked()));
  }

  /** The player may have put a hand in another order. */
  private static List<Pile> withHandsSorted(Table table) {
    return table.piles().stream()
        .map(pile -> pile.role() == Role.HAND ? pile.sorted(Integer::compare) : pile)
        .toList();
  }

  Rectangle bounds(String pile, int index) {
    return view.layout().bounds(new Spot(pile, index));
  }

  /** A point that the card shows however it is covered. */
  Point corner(String pile, int index) {
    Rectangle card = bounds(pile, index);
    return new Point(card.x + card.width / 6, card.y + card.height / 10);
  }

  void mouse(int id, Point at, int clicks) {
    mouse(
        id, at, clicks, id == MouseEvent.MOUSE_DRAGGED ? MouseEvent.NOBUTTON : MouseEvent.BUTTON1);
  }

  void mouse(int id, Point at, int clicks, int button) {
    JComponent canvas = view.component();
    canvas.dispatchEvent(
        new MouseEvent(
            canvas, id, 1000L + host.millis(), 0, at.x, at.y, 0, 0, clicks, false, button));
  }

  void click(String pile, int index) {
    mouse(MouseEvent.MOUSE_PRESSED, corner(pile, index), 1);
    mouse(MouseEvent.MOUSE_RELEASED, corner(pile, index), 1);
  }

  void carry(String pile, int index, Point to) {
    mouse(MouseEvent.MOUSE_PRESSED, corner(pile, index), 1);
    mouse(MouseEvent.MOUSE_DRAGGED, to, 1);
  }

  void drop(String pile, int index, Point at) {
    carry(pile, index, at);
    mouse(MouseEvent.MOUSE_RELEASED, at, 1);
  }

  /** Presses keys by name, such as {@code "3 UP SPACE"}. */
  void keys(String names) {
    for (String name : names.split(" ", -1)) {
      char typed = name.length() == 1 ? name.charAt(0) : KeyEvent.CHAR_UNDEFINED;
      int code =
          name.length() == 1
              ? KeyEvent.getExtendedKeyCodeForChar(typed)
              : KeyStroke.getKeyStroke(name).getKeyCode();
      KeyEvent event =
          new KeyEvent(view.component(), KeyEvent.KEY_PRESSED, host.millis(), 0, code, typed);
      Arrays.stream(view.component().getKeyListeners()).forEach(keys -> keys.keyPressed(event));
    }
  }

  BufferedImage picture(double scale) {
    Dimension size = view.component().getSize();
    BufferedImage image =
        new BufferedImage(
            (int) (size.width * scale), (int) (size.height * scale), BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.scale(scale, scale);
    view.component().paint(g);
    g.dispose();
    return image;
  }

  /** The names of a pile's cards, in the order in which they are shown. */
  String shown(String pile) {
    return view.layout()
        .table()
        .pile(pile)
        .cards()
        .mapToObj(card -> Cards.rankIndex(card) + Cards.suit(card).letter())
        .collect(Collectors.joining(" "))
        .toUpperCase(Locale.ROOT);
  }

  void pressButton(String name) {
    Arrays.stream(view.component().getComponents())
        .filter(child -> name.equals(child.getName()))
        .map(JButton.class::cast)
        .findFirst()
        .orElseThrow()
        .doClick(0);
  }

  String lastSaid() {
    return host.sentences().get(host.sentences().size() - 1);
  }
}
