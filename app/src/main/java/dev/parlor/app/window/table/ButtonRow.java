package dev.parlor.app.window.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.table.Button;
import dev.parlor.api.view.Look;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.table.TableOverlay;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;

/** The game's buttons, in a strip along the bottom of the table. */
final class ButtonRow {
  private final JComponent canvas;
  private final IntConsumer pressed;
  private final List<JButton> buttons = new ArrayList<>();

  /** Once a game has had buttons their strip stays, so that the cards keep their size. */
  private boolean needed;

  ButtonRow(JComponent canvas, IntConsumer pressed) {
    this.canvas = canvas;
    this.pressed = pressed;
  }

  void reserve() {
    needed = true;
  }

  void show(List<Button> offered) {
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
      buttons.get(i).setText(CharGrid.printable(offered.get(i).label()));
      buttons.get(i).setName(offered.get(i).move());
    }
  }

  /** Places the buttons, and returns the area that is left for the cards. */
  Rectangle layOut(Dimension size, Look look) {
    if (!needed) {
      return new Rectangle(size);
    }
    int height = Math.max(30, Math.min(48, size.height / 17));
    int gap = height / 3;
    Font font = look.font(height * 0.45f, true);
    int[] widths = new int[buttons.size()];
    for (int i = 0; i < widths.length; i++) {
      JButton button = buttons.get(i);
      button.setFont(font);
      button.setMargin(new Insets(0, 0, 0, 0));
      widths[i] = button.getFontMetrics(font).stringWidth(button.getText()) + height / 2;
    }
    int spare = size.width - IntStream.of(widths).sum() - gap * (widths.length + 1);
    int padding = Math.min(height, spare / Math.max(1, widths.length));
    int x = gap + (spare - padding * widths.length) / 2;
    for (int i = 0; i < widths.length; i++) {
      buttons.get(i).setBounds(x, size.height - gap - height, widths[i] + padding, height);
      x += widths[i] + padding + gap;
    }
    return new Rectangle(size.width, size.height - height - gap * 3 / 2);
  }

  /** The selector and any hint, where they are on a button. */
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
