package dev.parlor.app.window.table;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Sign;
import dev.parlor.app.table.AccessibleNames;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableController;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleAction;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * A pile, a face-up card or a sign in the accessibility tree. It is a component only to inherit
 * Swing's answers about geometry, and is never added to the window.
 */
final class AccessibleSpot extends JComponent implements Accessible {
  private final JComponent parent;
  private final int place;

  /** Null for a sign. */
  private final @Nullable Spot spot;

  private final boolean isPile;
  private final TableController controller;
  private final List<AccessibleSpot> cards = new ArrayList<>();

  private AccessibleSpot(
      JComponent parent,
      int place,
      @Nullable Spot spot,
      boolean isPile,
      TableController controller) {
    this.parent = parent;
    this.place = place;
    this.spot = spot;
    this.isPile = isPile;
    this.controller = controller;
  }

  /**
   * A node for each pile that shows anything, holding the cards whose faces can be seen, and for
   * each sign.
   */
  static List<AccessibleSpot> all(
      JComponent canvas, TableLayout layout, TableController controller) {
    List<AccessibleSpot> nodes = new ArrayList<>();
    for (Pile pile : layout.table().piles()) {
      if (!PileGeometry.isDrawn(pile) && pile.caption().isEmpty()) {
        continue;
      }
      AccessibleSpot node =
          new AccessibleSpot(canvas, nodes.size(), Spot.top(pile), true, controller);
      node.describe(pile.name(), AccessibleNames.pile(pile), layout.reservedBounds(pile));
      for (int i = Math.max(pile.faceDown(), PileGeometry.firstShown(pile)); i < pile.size(); i++) {
        Spot spot = new Spot(pile.name(), i);
        Rectangle bounds = layout.bounds(spot);
        bounds.translate(-node.getX(), -node.getY());
        AccessibleSpot card = new AccessibleSpot(node, node.cards.size(), spot, false, controller);
        card.describe(pile.name() + ":" + i, controller.name(spot), bounds);
        node.cards.add(card);
      }
      nodes.add(node);
    }
    for (Sign sign : layout.table().signs()) {
      AccessibleSpot node = new AccessibleSpot(canvas, nodes.size(), null, true, controller);
      node.describe(sign.title(), AccessibleNames.sign(sign), layout.bounds(sign));
      nodes.add(node);
    }
    return nodes;
  }

  static @Nullable AccessibleSpot uppermost(List<AccessibleSpot> nodes, Point point) {
    AccessibleSpot found = null;
    for (AccessibleSpot node : nodes) {
      found = node.getBounds().contains(point) ? node : found;
    }
    return found;
  }

  private void describe(String id, String spoken, Rectangle bounds) {
    setName(id);
    setBounds(bounds);
    getAccessibleContext().setAccessibleName(spoken);
    if (parent instanceof Accessible accessible) {
      getAccessibleContext().setAccessibleParent(accessible);
    }
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new SpotContext();
    }
    return accessibleContext;
  }

  private final class SpotContext extends AccessibleJComponent implements AccessibleAction {
    @Override
    public AccessibleRole getAccessibleRole() {
      return spot == null
          ? AccessibleRole.LABEL
          : isPile ? AccessibleRole.LIST : AccessibleRole.LIST_ITEM;
    }

    @Override
    public AccessibleStateSet getAccessibleStateSet() {
      AccessibleStateSet states = super.getAccessibleStateSet();
      if (spot != null) {
        states.add(AccessibleState.SELECTABLE);
        if (!isPile && controller.overlay().chosen().contains(spot)) {
          states.add(AccessibleState.CHECKED);
        }
        Spot cursor = controller.cursor();
        if (isPile ? cursor.pile().equals(spot.pile()) : cursor.equals(spot)) {
          states.add(AccessibleState.SELECTED);
        }
      }
      if (isShowing()) {
        states.add(AccessibleState.SHOWING);
      }
      return states;
    }

    @Override
    public int getAccessibleIndexInParent() {
      return place;
    }

    @Override
    public int getAccessibleChildrenCount() {
      return cards.size();
    }

    @Override
    public @Nullable Accessible getAccessibleChild(int index) {
      return index >= 0 && index < cards.size() ? cards.get(index) : null;
    }

    @Override
    public @Nullable Accessible getAccessibleAt(Point point) {
      return uppermost(cards, point);
    }

    @Override
    public boolean isShowing() {
      return parent.getAccessibleContext().getAccessibleComponent().isShowing();
    }

    @Override
    public @Nullable Point getLocationOnScreen() {
      Point corner = parent.getAccessibleContext().getAccessibleComponent().getLocationOnScreen();
      return corner == null ? null : new Point(corner.x + getX(), corner.y + getY());
    }

    @Override
    public AccessibleAction getAccessibleAction() {
      return this;
    }

    @Override
    public int getAccessibleActionCount() {
      return spot == null ? 0 : 1;
    }

    @Override
    public String getAccessibleActionDescription(int action) {
      return AccessibleNames.TEXTS.get(
          spot != null && controller.isChoosable(spot) ? "action.choose" : "action");
    }

    @Override
    public boolean doAccessibleAction(int action) {
      // A screen reader may act from its own thread, and on a node that a move has since replaced.
      SwingUtilities.invokeLater(
          () -> {
            if (spot != null && isCurrent()) {
              controller.play(spot);
            }
          });
      return action == 0;
    }
  }

  private boolean isCurrent() {
    return equals(parent.getAccessibleContext().getAccessibleChild(place))
        && (!(parent instanceof AccessibleSpot pile) || pile.isCurrent());
  }
}
