package dev.parlor.app.window.playpage;

import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Widgets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** Buttons for the commonest commands. They never take the focus from the board. */
final class ToolBar extends JPanel {
  private final Map<MenuCommand, JButton> buttons = new EnumMap<>(MenuCommand.class);

  /**
   * Makes a bar with a gap between groups. At its far end are the name of the deal and the rules,
   * the buttons that lead to another deal, and the light.
   */
  ToolBar(
      PageHost window,
      List<List<MenuCommand>> groups,
      String rules,
      List<MenuCommand> dealCommands,
      JComponent light) {
    super(new MigLayout("insets 3 4 3 8, gap 2, hidemode 3"));
    for (List<MenuCommand> group : groups) {
      for (MenuCommand command : group) {
        boolean gap = command == group.get(0) && !buttons.isEmpty();
        add(button(window, command), gap ? "gapleft 10" : "");
      }
    }
    JLabel name = Widgets.label(rules);
    name.setName("rules");
    name.setToolTipText(rules.isEmpty() ? null : Widgets.plain(rules));
    name.setHorizontalAlignment(SwingConstants.TRAILING);
    add(name, "growx, pushx, w 0:0:, gapleft 10");
    dealCommands.forEach(command -> add(button(window, command), "gapleft 8"));
    add(light, "gapleft 12");
  }

  private JButton button(PageHost window, MenuCommand command) {
    String text = PlayPage.TEXTS.get("tool." + command.id());
    JButton button = Widgets.button("tool." + command.id(), text, () -> window.run(command));
    button.setFocusable(false);
    button.setToolTipText(command.label() + " (" + command.shortcutText() + ")");
    buttons.put(command, button);
    return Widgets.styled(button, "margin: 1,8,1,8; minimumWidth: 0");
  }

  void setOffered(MenuCommand command, boolean offered) {
    Objects.requireNonNull(buttons.get(command)).setVisible(offered);
  }

  void enableWhere(Predicate<MenuCommand> usable) {
    buttons.forEach((command, button) -> button.setEnabled(usable.test(command)));
  }
}
