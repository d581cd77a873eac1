package dev.parlor.app.ui.kit;

import java.util.Optional;
import javax.swing.JComponent;

/** What fills the window below its menus: the lobby, a table, the history. */
public interface Page {
  JComponent component();

  /** Returns the page's part of the window's title, or an empty text. */
  String title();

  /** Puts the keyboard focus where the player would want it. */
  default void focus() {
    component().transferFocus();
  }

  /** Takes up a changed theme. */
  default void restyle() {}

  /** Stops or restarts whatever runs, as the page goes out of the player's sight or comes back. */
  default void setInSight(boolean inSight) {}

  /** Offers the page a failure that nothing caught, and returns whether it was the page's own. */
  default boolean claims(Throwable failure) {
    return false;
  }

  /** Returns what a command does on this page, or nothing if it cannot be used now. */
  default Optional<Runnable> action(Command command) {
    return Optional.empty();
  }

  /** Lets go of timers, files and games. The page is not shown again. */
  default void close() {}
}
