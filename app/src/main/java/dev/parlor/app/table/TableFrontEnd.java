package dev.parlor.app.table;

import dev.parlor.api.view.Sound;

/** What a {@link TableController} needs from the window or the terminal that shows its table. */
public interface TableFrontEnd {
  /** Returns whether moves are taken. In a replay they are not. */
  boolean isLive();

  /** Plays a move. The front end then gives the new table to {@link TableController#reset}. */
  void submit(String move);

  /** Shows a sentence in the status line. */
  void say(String sentence);

  /** Draws the table again, as {@link TableController#overlay} has changed. */
  void overlayChanged();

  /** Tells a screen reader. */
  default void announce(String sentence) {}

  default void play(Sound sound) {}

  /** Returns whether the selector stays in view after the mouse was used. */
  default boolean alwaysShowsSelector() {
    return true;
  }

  /** Shows that the cards which were held in an earlier overlay are back on their pile. */
  default void putBack(TableOverlay before) {
    overlayChanged();
  }
}
