package dev.parlor.app.window.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.Scrollable;

/** A panel that is as wide as its scroll pane, and scrolls up and down only when it must. */
public final class ScrollColumn extends JPanel implements Scrollable {
  /** Makes the panel. */
  public ScrollColumn(LayoutManager layout) {
    super(layout);
  }

  /** Returns a scroll pane, with no border, around this panel. */
  public JScrollPane scrolling() {
    JScrollPane pane = new JScrollPane(this);
    pane.setBorder(BorderFactory.createEmptyBorder());
    pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    pane.setOpaque(isOpaque());
    pane.getViewport().setOpaque(isOpaque());
    return pane;
  }

  /**
   * Makes the column scroll to a part of it whenever the keyboard takes the focus to a control
   * there. A click must not scroll, or the button would move from under the pointer.
   */
  public static void revealOnFocus(JComponent control, JComponent part) {
    control.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            boolean pressed =
                control instanceof AbstractButton button && button.getModel().isPressed();
            FocusEvent.Cause cause = event.getCause();
            if (!pressed
                && cause != FocusEvent.Cause.MOUSE_EVENT
                && cause != FocusEvent.Cause.ACTIVATION) {
              part.scrollRectToVisible(new Rectangle(part.getSize()));
            }
          }
        });
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return UIScale.scale(20);
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height * 9 / 10;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getParent() != null && getParent().getHeight() >= getPreferredSize().height;
  }
}
