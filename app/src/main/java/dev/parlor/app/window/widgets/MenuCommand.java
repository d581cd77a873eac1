package dev.parlor.app.window.widgets;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Locale;
import java.util.Optional;
import javax.swing.KeyStroke;

/**
 * Everything that the menus offer, with its shortcut. Space, Enter, Escape, arrows, digits and
 * plain letters belong to the boards.
 */
public enum MenuCommand {
  NEW("F2"),
  RESTART("menu R"),
  OPTIONS("F5"),
  DAILY("menu D"),
  CALENDAR("menu shift D"),
  ENTER_DEAL("menu E"),
  NEXT_DEAL("menu N"),
  PAUSE("F3"),
  OPEN("menu O"),
  SAVE_AS("menu S"),
  EXPORT("menu shift S"),
  LOBBY("menu L"),
  EXIT("menu Q"),
  UNDO("menu Z"),
  REDO("menu Y"),
  COPY_DEAL("menu C"),
  PASTE_DEAL("menu V"),
  PREFERENCES("menu COMMA"),
  SAFE_CARDS(""),
  AUTO_FINISH(""),
  ONE_CLICK(""),
  ASK_FIRST(""),
  OPEN_LAST(""),
  HINT("menu T"),
  FINISH("menu F"),
  SHOW_WAY("menu G"),
  WHERE_LOST("menu B"),
  REVIEW("menu shift R"),
  LIGHT(""),
  APPEARANCE("F7"),
  FULL_SCREEN("F11"),
  HIDE_CLOCK(""),
  MUTE("menu shift M"),
  HISTORY("menu shift H"),
  STATISTICS("F4"),
  PLUGINS(""),
  RULES("shift F1"),
  KEYS("F1"),
  ABOUT("");

  private final String shortcut;

  MenuCommand(String shortcut) {
    this.shortcut = shortcut;
  }

  /** Returns the command's name in lower case, which is also its menu item's name. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the menu item's text, with {@code &} before the mnemonic. */
  public String caption() {
    return Widgets.TEXTS.get("command." + id());
  }

  /** Returns the text without its mnemonic mark or its ellipsis. */
  public String label() {
    return caption().replace("&", "").replace("…", "");
  }

  /** Returns the shortcut, which has Command on macOS where other systems have Control. */
  public Optional<KeyStroke> shortcut() {
    return shortcut(SystemInfo.isMacOS);
  }

  Optional<KeyStroke> shortcut(boolean mac) {
    String keys =
        switch (this) {
          case REDO -> mac ? "menu shift Z" : shortcut;
          case FULL_SCREEN -> mac ? "menu ctrl F" : shortcut;
          default -> shortcut;
        };
    return Optional.ofNullable(KeyStroke.getKeyStroke(keys.replace("menu", mac ? "meta" : "ctrl")));
  }

  /** Returns the shortcut as a player reads it, or an empty text. */
  public String shortcutText() {
    return shortcut()
        .map(
            keys ->
                (keys.getModifiers() == 0
                        ? ""
                        : InputEvent.getModifiersExText(keys.getModifiers()) + "+")
                    + KeyEvent.getKeyText(keys.getKeyCode()))
        .orElse("");
  }
}
