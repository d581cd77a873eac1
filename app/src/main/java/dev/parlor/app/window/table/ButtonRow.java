package dev.parlor.app.window.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.view.Look;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.table.TableButton;
import dev.parlor.app.table.TableOverlay;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;

/**
 * The buttons along the bottom of the table: the game's moves in the middle, and those that only
 * show or sort at the right.
 */
final class ButtonRow {
  private final JComponent canvas;
  private final IntConsumer pressed;
  private final List<JButton> buttons = new ArrayList<>();
  private int moves;

  ButtonRow(JComponent canvas, IntConsumer pressed) {
    this.canvas = canvas;
    this.pressed = pressed;
  }

  void show(List<TableButton> offered) {
    while (buttons.size() > offered.size()) {
      JButton gone = buttons.remove(buttons.size() - 1);
      canvas.remove(gone);
      canvas.repaint(gone.getBounds());
    }
    while (buttons.size() < offered.size()) {
      int index = buttons.size();
      JButton button = new JButton();
      button.putClientProperty("html.disable", true);
      // The selector stands in for the focus, which stays on the table.
      button.setFocusable(false);
      button.addActionListener(event -> pressed.accept(index));
      buttons.add(button);
      canvas.add(button);
    }
    for (int i = 0; i < offered.size(); i++) {
      String label = CharGrid.printable(offered.get(i).label());
      JButton button = buttons.get(i);
      button.setText(label);
      button.setName(offered.get(i).name());
      button.setDisplayedMnemonicIndex(
          offered.get(i).key().map(key -> indexOf(label, key)).orElse(-1));
    }
    moves = (int) offered.stream().filter(TableButton::isMove).count();
  }

  private static int indexOf(String label, char key) {
    return IntStream.range(0, label.length())
        .filter(i -> Character.toLowerCase(label.charAt(i)) == key)
        .findFirst()
        .orElse(-1);
  }

  /** Places the buttons, and returns the top of their strip. */
  int layOut(Dimension size, Look look) {
    int height = Math.max(30, Math.min(48, size.height / 17));
    int gap = height / 4;
    int[] widths = new int[buttons.size()];
    int spare = -1;
    // Many buttons get a smaller font, down to one that can still be read.
    for (float points = height * 0.45f; spare < 0 && points > 8; points *= 0.92f) {
      for (int i = 0; i < widths.length; i++) {
        JButton button = buttons.get(i);
        button.setFont(look.font(i < moves ? points : Math.min(points, height * 0.4f), i < moves));
        button.setMargin(new Insets(0, 0, 0, 0));
        widths[i] =
            button.getFontMetrics(button.getFont()).stringWidth(button.getText())
                + (int) points
                + 4;
      }
      spare = size.width - IntStream.of(widths).sum() - gap * (widths.length + 1);
    }
    int right = size.width;
    int sidePadding = Math.min(height / 4, spare / Math.max(1, widths.length));
    for (int i = widths.length - 1; i >= moves; i--) {
      right -= widths[i] + sidePadding + gap;
      buttons.get(i).setBounds(right, size.height - gap - height, widths[i] + sidePadding, height);
      spare -= sidePadding;
    }
    int padding = Math.min(height, spare / Math.max(1, moves));
    int total = IntStream.of(widths).limit(moves).sum() + moves * (padding + gap);
    int x = Math.min((size.width - total + gap) / 2, right - total);
    for (int i = 0; i < moves; i++) {
      buttons.get(i).setBounds(x, size.height - gap - height, widths[i] + padding, height);
      x += widths[i] + padding + gap;
    }
    return size.height - height - gap * 3 / 2;
  }

  /** The selector and any highlight, where they are on a button. */
  List<Drawable> rings(TableOverlay overlay) {
    List<TableOverlay.HighlightedSpot> highlights = new ArrayList<>(overlay.highlights());
    if (overlay.selector() != null) {
      highlights.add(0, new TableOverlay.HighlightedSpot(overlay.selector(), Highlight.SELECTOR));
    }
    List<Drawable> rings = new ArrayList<>();
    for (TableOverlay.HighlightedSpot marked : highlights) {
      int index = marked.spot().index();
      if (marked.spot().isButton() && index >= 0 && index < buttons.size()) {
        rings.add(new Drawable.Ring(marked.highlight(), buttons.get(index).getBounds(), 0));
      }
    }
    return rings;
  }
}
