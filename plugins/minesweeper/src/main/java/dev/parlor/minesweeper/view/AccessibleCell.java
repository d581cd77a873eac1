package dev.parlor.minesweeper.view;

import dev.parlor.minesweeper.rules.Action;
import java.awt.Point;
import java.util.List;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleAction;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.swing.JComponent;

/**
 * A cell as a screen reader finds it. It is a component that is never added or painted, which gives
 * it its bounds and the rest of what assistive technology asks for.
 */
final class AccessibleCell extends JComponent implements Accessible {
  private static final List<Action> ACTIONS = List.of(Action.OPEN, Action.FLAG, Action.CHORD);

  private final FieldPanel panel;

  private final int cell;

  AccessibleCell(FieldPanel panel, int cell) {
    this.panel = panel;

    this.cell = cell;
    setBounds(panel.viewport.bounds(cell));
  }

  @Override
  public boolean isShowing() {
    return panel.isShowing() && panel.viewport.window().intersects(getBounds());
  }

  @Override
  public Point getLocationOnScreen() {
    Point place = panel.getLocationOnScreen();
    place.translate(getX(), getY());
    return place;
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new CellContext();
    }
    return accessibleContext;
  }

  private final class CellContext extends AccessibleJComponent implements AccessibleAction {
    @Override
    public String getAccessibleName() {
      return panel.controller.describe(cell);
    }

    @Override
    public AccessibleRole getAccessibleRole() {
      return AccessibleRole.PUSH_BUTTON;
    }

    @Override
    public Accessible getAccessibleParent() {
      return panel;
    }

    @Override
    public int getAccessibleIndexInParent() {
      return cell;
    }

    @Override
    public AccessibleStateSet getAccessibleStateSet() {
      AccessibleStateSet states = super.getAccessibleStateSet();
      states.add(AccessibleState.TRANSIENT);
      if (cell == panel.controller.cursor()) {
        states.add(AccessibleState.FOCUSED);
      }
      return states;
    }

    @Override
    public AccessibleAction getAccessibleAction() {
      return this;
    }

    @Override
    public int getAccessibleActionCount() {
      return ACTIONS.size();
    }

    @Override
    public String getAccessibleActionDescription(int index) {
      return ACTIONS.get(index).word();
    }

    @Override
    public boolean doAccessibleAction(int index) {
      return panel.controller.playOrExplain(ACTIONS.get(index), cell);
    }
  }
}
