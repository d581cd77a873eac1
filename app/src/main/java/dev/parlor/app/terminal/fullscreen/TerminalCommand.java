package dev.parlor.app.terminal.fullscreen;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The shell's commands, with the window's keys. Undo differs, as Ctrl+Z suspends a program in a
 * terminal.
 */
enum TerminalCommand {
  HINT("Ctrl+T"),
  UNDO("Ctrl+U"),
  REDO("Ctrl+Y"),
  FINISH("Ctrl+F"),
  SHOW_WAY("Ctrl+G"),
  WHERE_LOST("Ctrl+B"),
  NEW("F2"),
  RESTART("Ctrl+R"),
  DAILY("Ctrl+D"),
  OPTIONS("F5"),
  PREFERENCES("F6"),
  TABLE("F7"),
  PAUSE("F3"),
  RULES("Shift+F1"),
  KEYS("F1"),
  STATISTICS("F4"),
  LOBBY("Ctrl+L"),
  EXIT("Ctrl+Q");

  private final String key;

  TerminalCommand(String key) {
    this.key = key;
  }

  /** Ctrl+Z arrives as a key only on Windows, where it undoes. */
  static Optional<TerminalCommand> forKey(String name) {
    return name.equals("Ctrl+Z")
        ? Optional.of(UNDO)
        : Arrays.stream(values()).filter(command -> command.key.equals(name)).findFirst();
  }

  String key() {
    return key;
  }

  String label() {
    return FullScreen.TEXTS.get("command." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
