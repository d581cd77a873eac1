package dev.parlor.app.window.widgets;

import java.awt.AWTEvent;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;

/**
 * Announces a sentence by giving the keyboard focus to an unseen label that bears it. The next key
 * goes to the component that had the focus, and gives the focus back. It is used only while
 * VoiceOver is on, as a board draws no cursor while it lacks the focus.
 */
public final class FocusAnnouncement extends JLabel {
  private static volatile boolean needed;

  private final JComponent formerOwner;

  private FocusAnnouncement(JComponent formerOwner, String words) {
    this.formerOwner = formerOwner;
    Widgets.named(this, "announcement", words);
    setBounds(0, 0, 1, 1);
    setFocusTraversalKeysEnabled(false);
    enableEvents(AWTEvent.KEY_EVENT_MASK | AWTEvent.FOCUS_EVENT_MASK);
  }

  /** Says whether the screen reader in use hears of nothing but a change of focus. */
  public static void setNeeded(boolean on) {
    needed = on;
  }

  static boolean isNeeded() {
    return needed;
  }

  static void speak(JComponent focused, String words) {
    JComponent owner = focused instanceof FocusAnnouncement last ? last.formerOwner : focused;
    JRootPane root = focused.getRootPane();
    if (root != null) {
      FocusAnnouncement label = new FocusAnnouncement(owner, words);
      root.getLayeredPane().add(label, JLayeredPane.PALETTE_LAYER);
      if (!label.requestFocusInWindow()) {
        root.getLayeredPane().remove(label);
      }
    }
  }

  @Override
  protected void processKeyEvent(KeyEvent event) {
    if (event.getID() == KeyEvent.KEY_PRESSED) {
      formerOwner.requestFocusInWindow();
    }
    event.setSource(formerOwner);
    KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(formerOwner, event);
  }

  @Override
  protected void processFocusEvent(FocusEvent event) {
    super.processFocusEvent(event);
    if (event.getID() == FocusEvent.FOCUS_LOST && !event.isTemporary() && getParent() != null) {
      getParent().remove(this);
    }
  }
}
