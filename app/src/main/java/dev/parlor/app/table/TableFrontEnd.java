package dev.parlor.app.table;

import dev.parlor.api.table.ShowButton;
import dev.parlor.api.view.Sound;

/** What a {@link TableController} needs from the window or the terminal that shows its table. */
public interface TableFrontEnd {
  /** Returns whether moves are taken. In a replay they are not. */
  boolean isLive();

  /** Plays a move. The front end then gives the new table to {@link TableController#setTable}. */
  void submit(String move);

  /** Shows a sentence in the status line. */
  void say(String sentence);

  /** Draws the table again, as {@link TableController#overlay} has changed. */
  void overlayChanged();

  /** Lays out {@link TableController#table} again, as a hand was arranged or a card was chosen. */
  default void handChanged() {
    overlayChanged();
  }

  /** Works out what a button shows, which may be slow, and lays it over the table. */
  void show(ShowButton button);

  /** Returns whether a click makes a card's obvious move. If not, it picks the card up. */
  default boolean movesOnOneClick() {
    return true;
  }

  /** Tells the player why something cannot be done. */
  default void refuse(String reason) {
    play(Sound.REFUSE);
    say(reason);
  }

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
