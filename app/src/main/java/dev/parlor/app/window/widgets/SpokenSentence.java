package dev.parlor.app.window.widgets;

import java.util.Locale;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import org.jspecify.annotations.Nullable;

/** A sentence as a focused label that exists only for a screen reader. */
final class SpokenSentence extends AccessibleContext implements Accessible {
  private final int index;

  /** Orca takes two labels at one index for the same, so each needs another than the last. */
  SpokenSentence(Accessible parent, int index, String words) {
    this.index = index;
    setAccessibleParent(parent);
    setAccessibleName(words);
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    return this;
  }

  @Override
  public AccessibleRole getAccessibleRole() {
    return AccessibleRole.LABEL;
  }

  @Override
  public AccessibleStateSet getAccessibleStateSet() {
    return new AccessibleStateSet(
        new AccessibleState[] {
          AccessibleState.ENABLED,
          AccessibleState.VISIBLE,
          AccessibleState.SHOWING,
          AccessibleState.FOCUSABLE,
          AccessibleState.FOCUSED,
          AccessibleState.TRANSIENT
        });
  }

  @Override
  public int getAccessibleIndexInParent() {
    return index;
  }

  @Override
  public int getAccessibleChildrenCount() {
    return 0;
  }

  @Override
  public @Nullable Accessible getAccessibleChild(int index) {
    return null;
  }

  @Override
  public Locale getLocale() {
    return Locale.ENGLISH;
  }
}
