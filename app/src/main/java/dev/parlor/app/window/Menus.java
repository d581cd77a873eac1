package dev.parlor.app.window;

import com.formdev.flatlaf.util.SystemInfo;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Widgets;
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
  private static final Set<MenuCommand> SWITCHES =
      EnumSet.of(
          MenuCommand.LIGHT,
          MenuCommand.MUTE,
          MenuCommand.SAFE_CARDS,
          MenuCommand.AUTO_FINISH,
          MenuCommand.ONE_CLICK,
          MenuCommand.ASK_FIRST,
          MenuCommand.OPEN_LAST,
          MenuCommand.HIDE_CLOCK,
          MenuCommand.FULL_SCREEN);

  private final PageHost window;
  private final Map<MenuCommand, JMenuItem> items = new EnumMap<>(MenuCommand.class);
  private final Map<JMenu, List<List<MenuCommand>>> contents = new LinkedHashMap<>();

  /** Makes the bar with its menus empty, which is all that the first paint needs. */
  Menus(PageHost window) {
    this.window = window;
    addMenu(
        "game",
        List.of(
            List.of(MenuCommand.NEW, MenuCommand.RESTART, MenuCommand.OPTIONS, MenuCommand.PAUSE),
            List.of(
                MenuCommand.DAILY,
                MenuCommand.CALENDAR,
                MenuCommand.ENTER_DEAL,
                MenuCommand.NEXT_DEAL),
            List.of(MenuCommand.OPEN, MenuCommand.SAVE_AS, MenuCommand.EXPORT),
            List.of(MenuCommand.LOBBY, MenuCommand.EXIT)));
    addMenu(
        "edit",
        List.of(
            List.of(MenuCommand.UNDO, MenuCommand.REDO),
            List.of(MenuCommand.COPY_DEAL, MenuCommand.PASTE_DEAL),
            List.of(MenuCommand.SAFE_CARDS, MenuCommand.AUTO_FINISH, MenuCommand.ONE_CLICK),
            List.of(MenuCommand.PREFERENCES, MenuCommand.ASK_FIRST, MenuCommand.OPEN_LAST)));
    addMenu(
        "coach",
        List.of(
            List.of(MenuCommand.HINT, MenuCommand.FINISH),
            List.of(MenuCommand.SHOW_WAY, MenuCommand.WHERE_LOST, MenuCommand.LIGHT),
            List.of(MenuCommand.REVIEW)));
    addMenu(
        "view",
        List.of(
            List.of(
                MenuCommand.APPEARANCE,
                MenuCommand.FULL_SCREEN,
                MenuCommand.HIDE_CLOCK,
                MenuCommand.MUTE),
            List.of(MenuCommand.HISTORY, MenuCommand.STATISTICS, MenuCommand.PLUGINS)));
    // Both of the usual keys for redo work everywhere.
    int menuKey = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    KeyStroke other =
        SystemInfo.isMacOS
            ? KeyStroke.getKeyStroke(KeyEvent.VK_Y, menuKey)
            : KeyStroke.getKeyStroke(KeyEvent.VK_Z, menuKey | InputEvent.SHIFT_DOWN_MASK);
    registerKeyboardAction(event -> window.run(MenuCommand.REDO), other, WHEN_IN_FOCUSED_WINDOW);
    addMenu("help", List.of(List.of(MenuCommand.RULES, MenuCommand.KEYS, MenuCommand.ABOUT)));
  }

  private void addMenu(String name, List<List<MenuCommand>> groups) {
    JMenu menu = Widgets.captioned(new JMenu(), WindowLauncher.TEXTS.get("menu." + name));
    menu.setName("menu." + name);
    contents.put(menu, groups);
    add(menu);
  }

  void fill() {
    contents.forEach(this::addItems);
  }

  private void addItems(JMenu menu, List<List<MenuCommand>> groups) {
    for (List<MenuCommand> group : groups) {
      if (menu.getItemCount() > 0) {
        menu.addSeparator();
      }
      group.stream()
          .filter(command -> !MacConventions.owns(command))
          .map(this::item)
          .forEach(menu::add);
    }
  }

  private JMenuItem item(MenuCommand command) {
    JMenuItem item = SWITCHES.contains(command) ? new JCheckBoxMenuItem() : new JMenuItem();
    Widgets.captioned(item, command.caption()).setName(command.id());
    command.shortcut().ifPresent(item::setAccelerator);
    item.addActionListener(event -> window.run(command));
    items.put(command, item);
    return item;
  }

  void refresh(Predicate<MenuCommand> isOn) {
    items.forEach(
        (command, item) -> {
          item.setEnabled(window.offers(command));
          item.setSelected(SWITCHES.contains(command) && isOn.test(command));
        });
  }
}
