package dev.parlor.app.window.widgets;

import java.util.Map;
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

  /** Applies a changed theme. */
  default void restyle() {}

  /** Stops or restarts whatever runs, as the page goes out of the player's sight or comes back. */
  default void setVisibleToPlayer(boolean inSight) {}

  /** Called once the page is in the window and has its size. */
  default void opened() {}

  /** Called when the set of usable commands has changed. */
  default void commandsChanged() {}

  /** Returns what each of the page's own keys does. */
  default Map<String, String> keys() {
    return Map.of();
  }

  /** Returns an action if it can be used. */
  static Optional<Runnable> when(boolean usable, Runnable action) {
    return usable ? Optional.of(action) : Optional.empty();
  }

  /** Returns what a command does on this page, or nothing if it cannot be used now. */
  default Optional<Runnable> action(MenuCommand command) {
    return Optional.empty();
  }

  /** Releases timers, files and games. The page is not shown again. */
  default void close() {}
}
