package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Status;
import dev.parlor.app.match.TableGames;
import dev.parlor.app.play.MatchController;
import java.util.Arrays;
import java.util.List;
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

  /** Returns the commands that have a use in a match as it stands. */
  static List<TerminalCommand> offeredIn(MatchController<?> controller) {
    return Arrays.stream(values()).filter(command -> command.isOffered(controller)).toList();
  }

  private boolean isOffered(MatchController<?> controller) {
    GameInfo info = controller.game().info();
    Status status = controller.match().status();
    return switch (this) {
      case HINT -> !status.isEnded() && controller.coach().givesHints();
      case SHOW_WAY -> !status.isEnded() && controller.coach().givesOutlook();
      case WHERE_LOST -> status != Status.WON && controller.coach().givesOutlook();
      case UNDO, REDO -> info.hasUndo();
      case FINISH -> controller.isDecided();
      case OPTIONS -> !info.options().isEmpty();
      case PREFERENCES -> !info.preferences().isEmpty();
      case TABLE -> TableGames.of(controller.game()).isPresent();
      case PAUSE -> !status.isEnded();
      default -> true;
    };
  }

  String key() {
    return key;
  }

  String label() {
    return FullScreen.TEXTS.get("command." + name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
