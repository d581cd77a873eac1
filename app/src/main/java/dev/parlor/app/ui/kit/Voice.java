package dev.parlor.app.ui.kit;

import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;

/** Speaks to screen readers. */
public final class Voice {
  private Voice() {}

  /**
   * Announces a sentence. Swing has no live regions, but the bridges of each platform pass on a
   * change in the description of a component, above all of the one with the focus.
   */
  public static void announce(JComponent source, String sentence) {
    AccessibleContext context = source.getAccessibleContext();
    if (context != null && !sentence.isEmpty()) {
      context.firePropertyChange(AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY, null, sentence);
    }
  }
}
