package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;

/** A page or a dialog of the full-screen terminal. The one on top gets the input. */
interface Screen {
  /** Draws over what the screens below it drew. The size is at least 80 by 24. */
  void draw(CharGrid grid, int columns, int rows);

  void key(KeyPress key);

  default void mouse(MouseInput mouse) {}

  /** Handles a command's key. Quitting is handled for every screen. */
  default void command(TerminalCommand command) {}

  /** Learns that a dialog now covers the screen, or no longer does. */
  default void setCovered(boolean covered) {}

  /** Saves what is open as the process ends. It alone is called from another thread. */
  default void save() {}

  default void close() {}
}
