package dev.parlor.app.ui;

import com.formdev.flatlaf.util.SystemInfo;
import dev.parlor.app.ui.house.Stage;
import dev.parlor.app.ui.kit.Command;
import dev.parlor.app.ui.kit.Widgets;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** The menu bar: every command, enabled when the page offers it. */
final class Menus extends JMenuBar {
  private static final Set<Command> SWITCHES =
      EnumSet.of(Command.LIGHT, Command.MUTE, Command.ASK_FIRST);

  private final Stage stage;
  private final Map<Command, JMenuItem> items = new EnumMap<>(Command.class);
  private final Map<JMenu, List<List<Command>>> contents = new LinkedHashMap<>();

  /** Makes the bar with its menus empty, which is all that the first paint needs. */
  Menus(Stage stage) {
    this.stage = stage;
    addMenu(
        "game",
        List.of(
            List.of(Command.NEW, Command.RESTART, Command.OPTIONS, Command.PAUSE),
            List.of(Command.DAILY, Command.ENTER_DEAL),
            List.of(Command.OPEN, Command.SAVE_AS, Command.EXPORT),
            List.of(Command.LOBBY, Command.EXIT)));
    addMenu(
        "edit",
        List.of(
            List.of(Command.UNDO, Command.REDO),
            List.of(Command.COPY_DEAL, Command.PASTE_DEAL),
            List.of(Command.PREFERENCES, Command.ASK_FIRST)));
    addMenu(
        "coach",
        List.of(
            List.of(Command.HINT, Command.FINISH),
            List.of(Command.SHOW_WAY, Command.WHERE_LOST, Command.LIGHT),
            List.of(Command.REVIEW)));
    addMenu(
        "view",
        List.of(
            List.of(Command.APPEARANCE, Command.MUTE),
            List.of(Command.HISTORY, Command.STATISTICS, Command.PLUGINS)));
    // Both of the usual keys for redo work everywhere.
    int menuKey = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    KeyStroke other =
        SystemInfo.isMacOS
            ? KeyStroke.getKeyStroke(KeyEvent.VK_Y, menuKey)
            : KeyStroke.getKeyStroke(KeyEvent.VK_Z, menuKey | InputEvent.SHIFT_DOWN_MASK);
    registerKeyboardAction(event -> stage.run(Command.REDO), other, WHEN_IN_FOCUSED_WINDOW);
    addMenu("help", List.of(List.of(Command.RULES, Command.KEYS, Command.ABOUT)));
  }

  private void addMenu(String name, List<List<Command>> groups) {
    JMenu menu = Widgets.captioned(new JMenu(), Desktop.TEXTS.get("menu." + name));
    menu.setName("menu." + name);
    contents.put(menu, groups);
    add(menu);
  }

  void fill() {
    contents.forEach(this::addItems);
  }

  private void addItems(JMenu menu, List<List<Command>> groups) {
    for (List<Command> group : groups) {
      if (menu.getItemCount() > 0) {
        menu.addSeparator();
      }
      group.stream()
          .filter(command -> !MacConventions.owns(command))
          .map(this::item)
          .forEach(menu::add);
    }
  }

  private JMenuItem item(Command command) {
    JMenuItem item = SWITCHES.contains(command) ? new JCheckBoxMenuItem() : new JMenuItem();
    Widgets.captioned(item, command.caption()).setName(command.id());
    command.shortcut().ifPresent(item::setAccelerator);
    item.addActionListener(event -> stage.run(command));
    items.put(command, item);
    return item;
  }

  void refresh(Predicate<Command> isOn) {
    items.forEach(
        (command, item) -> {
          item.setEnabled(stage.offers(command));
          item.setSelected(SWITCHES.contains(command) && isOn.test(command));
        });
  }
}
