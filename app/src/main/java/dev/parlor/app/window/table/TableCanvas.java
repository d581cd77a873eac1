package dev.parlor.app.window.table;

import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Ticket;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The component that shows a table. It repaints only the pieces that have changed. */
final class TableCanvas extends JComponent implements Accessible {
  /** Used until the window has given the board a size, so that a deal can start before that. */
  private static final Dimension USUAL_SIZE = new Dimension(960, 640);

  private final Host host;
  private final Runnable resized;
  private final Supplier<List<AccessibleSpot>> piles;
  private List<Drawable> pieces = List.of();
  private @Nullable WinAnimation cascade;
  private Ticket cascading = Ticket.NONE;

  TableCanvas(Host host, Runnable resized, Supplier<List<AccessibleSpot>> piles) {
    this.host = host;
    this.resized = resized;
    this.piles = piles;
    setName("table");
    setOpaque(true);
    setFocusable(true);
    setPreferredSize(USUAL_SIZE);
  }

  Dimension room() {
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
    Set<Drawable> gone = new HashSet<>(pieces);
    for (Drawable piece : next) {
      if (!gone.remove(piece)) {
        repaint(piece.reach());
      }
    }
    gone.forEach(piece -> repaint(piece.reach()));
    pieces = next;
  }

  List<Drawable> pieces() {
    return pieces;
  }

  void startCascade(TableLayout layout) {
    stopCascade();
    double scale =
        getGraphicsConfiguration() == null
            ? 1
            : getGraphicsConfiguration().getDefaultTransform().getScaleX();
    WinAnimation started = new WinAnimation(layout, host.look(), room(), scale, this::paintTable);
    cascade = started;
    cascading =
        host.every(
            WinAnimation.TICK,
            () -> {
              started.tick(this::repaint);
              if (started.isOver()) {
                cascading.cancel();
              }
            });
  }

  /** Returns whether there was one. */
  boolean stopCascade() {
    cascading.cancel();
    boolean shown = cascade != null;
    if (shown) {
      cascade = null;
      repaint();
    }
    return shown;
  }

  @Override
  protected void paintComponent(Graphics g) {
    if (cascade != null) {
      cascade.paint((Graphics2D) g);
    } else {
      paintTable((Graphics2D) g);
    }
  }

  private void paintTable(Graphics2D g) {
    Look look = host.look();
    look.paintBackground(g, getWidth(), getHeight());
    Drawable.paintAll(pieces, g, look);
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
      accessibleContext = new AccessibleBoard();
      accessibleContext.setAccessibleName(AccessibleNames.TEXTS.get("table"));
    }
    return accessibleContext;
  }

  /** The piles and signs, then the buttons. */
  private final class AccessibleBoard extends AccessibleJComponent {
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
