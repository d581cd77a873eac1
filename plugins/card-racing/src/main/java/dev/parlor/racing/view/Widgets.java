package dev.parlor.racing.view;

import java.awt.Insets;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;

/** Sets up the view's controls, all in the same way. */
final class Widgets {
  private Widgets() {}

  /** Makes a button whose text has the key {@code button.NAME}. */
  static JButton of(String name, Runnable action) {
    return withAction(new JButton(), name, ShapePainter.TEXTS.get("button." + name), action);
  }

  static <B extends AbstractButton> B withAction(
      B button, String name, String text, Runnable action) {
    plain(button, name).setText(text);
    button.setMargin(new Insets(3, 7, 3, 7));
    button.addActionListener(event -> action.run());
    return button;
  }

  /**
   * Keeps a control from reading a player's name as HTML, and from taking the focus on a click:
   * after a bet with the mouse, Space must draw and not bet again. Tab still reaches it.
   */
  static <C extends JComponent> C plain(C control, String name) {
    control.putClientProperty("html.disable", true);
    control.setRequestFocusEnabled(false);
    control.setName(name);
    return control;
  }
}
