package dev.parlor.app.window.table;

import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.table.AccessibleNames;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.HierarchyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The component that shows a table. It repaints only the drawables that have changed. */
final class TableCanvas extends JComponent implements Accessible {
  /** Used until the window has given the canvas a size, so that a deal can start before that. */
  private static final Dimension USUAL_SIZE = new Dimension(960, 640);

  private final Host host;
  private final Runnable resized;
  private final Supplier<List<AccessibleSpot>> piles;
  private List<Drawable> drawables = List.of();
  private @Nullable WinAnimation winAnimation;
  private Ticket winTicks = Ticket.NONE;

  TableCanvas(Host host, Runnable resized, Supplier<List<AccessibleSpot>> piles) {
    this.host = host;
    this.resized = resized;
    this.piles = piles;
    setName("table");
    setOpaque(true);
    setFocusable(true);
    setPreferredSize(USUAL_SIZE);
  }

  /** Runs an action when a dialog, a pause or another page takes the player away from the table. */
  void whenInterrupted(Runnable action) {
    addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            action.run();
          }
        });
    addHierarchyListener(
        event -> {
          if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && !isShowing()) {
            action.run();
          }
        });
  }

  /** A panel may lie over the buttons. */
  @Override
  public boolean isOptimizedDrawingEnabled() {
    return false;
  }

  Dimension usableSize() {
    return getWidth() > 0 && getHeight() > 0 ? getSize() : new Dimension(USUAL_SIZE);
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    boolean changed = width != getWidth() || height != getHeight();
    super.setBounds(x, y, width, height);
    if (changed) {
      resized.run();
    }
  }

  void show(List<Drawable> next) {
    // Counted, since a card that flies from a stock at first equals the one that stays beneath it.
    Map<Drawable, Integer> change = new HashMap<>();
    drawables.forEach(drawable -> change.merge(drawable, -1, Integer::sum));
    next.forEach(drawable -> change.merge(drawable, 1, Integer::sum));
    change.forEach(
        (drawable, count) -> {
          if (count != 0) {
            repaint(drawable.paintBounds());
          }
        });
    drawables = next;
  }

  List<Drawable> drawables() {
    return drawables;
  }

  void startWinAnimation(TableLayout layout) {
    stopWinAnimation();
    double scale =
        getGraphicsConfiguration() == null
            ? 1
            : getGraphicsConfiguration().getDefaultTransform().getScaleX();
    WinAnimation started =
        new WinAnimation(layout, host.look(), usableSize(), scale, this::paintTable);
    winAnimation = started;
    winTicks =
        host.every(
            WinAnimation.TICK,
            () -> {
              started.tick(this::repaint);
              if (started.isOver()) {
                winTicks.cancel();
              }
            });
  }

  /** Returns whether the win animation was showing. */
  boolean stopWinAnimation() {
    winTicks.cancel();
    boolean shown = winAnimation != null;
    if (shown) {
      winAnimation = null;
      repaint();
    }
    return shown;
  }

  @Override
  protected void paintComponent(Graphics g) {
    if (winAnimation != null) {
      winAnimation.paint((Graphics2D) g);
    } else {
      paintTable((Graphics2D) g);
    }
  }

  private void paintTable(Graphics2D g) {
    Look look = host.look();
    look.paintBackground(g, getWidth(), getHeight());
    Drawable.paintAll(drawables, g, look);
  }

  /** Tells a screen reader that the piles it knows are out of date. */
  void tableChanged() {
    if (accessibleContext != null) {
      accessibleContext.firePropertyChange(
          AccessibleContext.ACCESSIBLE_INVALIDATE_CHILDREN, null, this);
    }
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new AccessibleCanvas();
      accessibleContext.setAccessibleName(AccessibleNames.TEXTS.get("table"));
    }
    return accessibleContext;
  }

  /** The piles and signs, then the buttons. */
  private final class AccessibleCanvas extends AccessibleJComponent {
    @Override
    public AccessibleRole getAccessibleRole() {
      return AccessibleRole.PANEL;
    }

    @Override
    public int getAccessibleChildrenCount() {
      return piles.get().size() + super.getAccessibleChildrenCount();
    }

    @Override
    public @Nullable Accessible getAccessibleChild(int index) {
      List<AccessibleSpot> nodes = piles.get();
      return index >= 0 && index < nodes.size()
          ? nodes.get(index)
          : super.getAccessibleChild(index - nodes.size());
    }

    @Override
    public @Nullable Accessible getAccessibleAt(Point point) {
      AccessibleSpot pile = AccessibleSpot.uppermost(piles.get(), point);
      return pile != null ? pile : super.getAccessibleAt(point);
    }
  }
}
