package dev.parlor.app.window.playpage;

import dev.parlor.app.window.table.TableView;
import java.awt.Component;
import java.awt.Container;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.PointerInfo;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * Lays notice panels over the board, so that the board keeps its size when one appears. A panel
 * opens at the bottom, above any buttons of the game's, or at the top if the player was just
 * clicking there and the top has no scores to cover. It can be dragged elsewhere.
 */
final class NoticeLayer extends JPanel {
  private static final int MARGIN = 8;
  private static final int WIDEST = 760;

  private final JComponent board;
  private final BooleanSupplier hasSigns;

  /** How far the player has dragged each open panel, and whether it opened at the top. */
  private final Map<Component, PanelPlace> places = new HashMap<>();

  private record PanelPlace(boolean atTop, Point dragged) {}

  NoticeLayer(JComponent board, BooleanSupplier hasSigns, NoticePanel... panels) {
    super(null);
    this.board = board;
    this.hasSigns = hasSigns;
    setOpaque(false);
    // A score sheet or a review needs the whole board.
    board.addPropertyChangeListener(
        TableView.PANEL_OPEN, change -> setVisible(!Boolean.TRUE.equals(change.getNewValue())));
    for (NoticePanel panel : panels) {
      add(panel);
      PanelDrag drag = new PanelDrag(panel);
      panel.addMouseListener(drag);
      panel.addMouseMotionListener(drag);
    }
  }

  /** Leaves the rest of the board to take the mouse, with its own cursor and tool tips. */
  @Override
  public boolean contains(int x, int y) {
    return Arrays.stream(getComponents())
        .anyMatch(panel -> panel.isVisible() && panel.getBounds().contains(x, y));
  }

  @Override
  public void doLayout() {
    places.keySet().removeIf(panel -> !panel.isVisible());
    for (Component child : getComponents()) {
      if (child.isVisible() && child instanceof NoticePanel panel) {
        place(panel);
      }
    }
  }

  private void place(NoticePanel panel) {
    int width =
        panel.isFolded()
            ? panel.getPreferredSize().width
            : Math.min(getWidth() - 2 * MARGIN, Math.max(WIDEST, panel.getMinimumSize().width));

    int height = Math.min(getHeight(), panel.heightAt(width));
    Rectangle bounds =
        new Rectangle(
            panel.isFolded() ? MARGIN : (getWidth() - width) / 2,
            getHeight() - MARGIN - height,
            width,
            height);
    stayAboveButtons(bounds, board);
    PanelPlace place =
        places.computeIfAbsent(
            panel,
            opened ->
                new PanelPlace(isNearPointer(bounds) && !hasSigns.getAsBoolean(), new Point()));
    if (!panel.isFolded()) {
      bounds.y = place.atTop() ? MARGIN : bounds.y;
      bounds.translate(place.dragged().x, place.dragged().y);
    }
    bounds.x = Math.max(0, Math.min(bounds.x, getWidth() - width));
    bounds.y = Math.max(0, Math.min(bounds.y, getHeight() - height));
    panel.setBounds(bounds);
  }

  private void stayAboveButtons(Rectangle panel, Container parent) {
    for (Component child : parent.getComponents()) {
      Rectangle at = SwingUtilities.convertRectangle(parent, child.getBounds(), this);
      if (child.isVisible()
          && child instanceof JButton
          && at.intersects(panel)
          && at.y > getHeight() * 2 / 3) {
        panel.y = at.y - MARGIN - panel.height;
      } else if (child.isVisible() && child instanceof Container inner) {
        stayAboveButtons(panel, inner);
      }
    }
  }

  /** A verdict speaks of the last move, so the panel must not cover the place of the last click. */
  private boolean isNearPointer(Rectangle panel) {
    PointerInfo pointer = isShowing() ? MouseInfo.getPointerInfo() : null;
    if (pointer == null) {
      return false;
    }
    Point at = pointer.getLocation();
    SwingUtilities.convertPointFromScreen(at, this);
    return new Rectangle(panel.x, panel.y - panel.height, panel.width, 2 * panel.height + MARGIN)
        .contains(at);
  }

  private final class PanelDrag extends MouseAdapter {
    private final NoticePanel panel;
    private Point last = new Point();

    PanelDrag(NoticePanel panel) {
      this.panel = panel;
    }

    @Override
    public void mousePressed(MouseEvent event) {
      last = event.getLocationOnScreen();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      PanelPlace place = places.get(panel);
      if (place != null) {
        place.dragged().translate(event.getXOnScreen() - last.x, event.getYOnScreen() - last.y);
        last = event.getLocationOnScreen();
        revalidate();
      }
    }
  }
}
