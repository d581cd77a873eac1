package dev.parlor.app.window.widgets;

import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;

/** Speaks to screen readers. */
public final class Announcer {
  private Announcer() {}

  /**
   * Announces a sentence. Swing has no live regions, but the bridges of each platform pass on a
   * change in a component's description. Some read it back, so it is really changed.
   */
  public static void announce(JComponent source, String sentence) {
    AccessibleContext context = source.getAccessibleContext();
    if (context == null || sentence.isEmpty()) {
      return;
    }
    String before = context.getAccessibleDescription();
    if (sentence.equals(before)) {
      context.firePropertyChange(AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY, null, sentence);
    } else {
      context.setAccessibleDescription(sentence);
    }
  }
}
