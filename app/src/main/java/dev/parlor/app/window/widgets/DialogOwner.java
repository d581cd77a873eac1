package dev.parlor.app.window.widgets;

import javax.swing.JFrame;

/** What a page or a prompt may ask of the window around it. Call it on the event thread. */
public interface DialogOwner {
  /** Returns the window, as the owner of dialogs. */
  JFrame frame();

  /** Shows a warning until the player dismisses it, and tells a screen reader. */
  void say(String sentence);

  /** Shows a sentence that needs no action for a few seconds, and tells a screen reader. */
  void inform(String sentence);

  /** Asks before an act, in a dialog whose buttons are the act's name and Cancel. */
  default boolean confirm(String title, String question, String act) {
    return Prompt.confirm(frame(), title, question, act);
  }
}
