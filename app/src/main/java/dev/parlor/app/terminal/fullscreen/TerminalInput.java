package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;

/** Something that the terminal sent. */
sealed interface TerminalInput {

  /** A key that a game's view may use. */
  record PlainKey(KeyPress key) implements TerminalInput {}

  /** A key that the shell keeps, named as in {@code F2}, {@code Shift+F1} or {@code Ctrl+T}. */
  record ShortcutKey(String name) implements TerminalInput {}

  record MouseReport(MouseInput mouse) implements TerminalInput {}

  /** The answer to the question about the terminal's background colour. */
  record BackgroundReport(boolean light) implements TerminalInput {}
}
