package dev.parlor.app.window.plugins;

import static dev.parlor.app.window.plugins.PluginTasks.TEXTS;

import dev.parlor.app.plugin.PluginJar;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** One jar on the Plugins page: its title, state and remarks, with buttons to the right. */
final class JarRow extends JPanel {
  private final String title;
  private final JPanel details =
      new JPanel(new MigLayout("insets 0, wrap, fillx, gapy 2", "[fill]"));
  private final JPanel buttons = new JPanel(new MigLayout("insets 0"));

  /** Makes a row. Its parts are named after it: {@code NAME.state}, {@code NAME.remove}. */
  JarRow(String name, String title, String version, String author) {
    super(new MigLayout("insets 0, fillx, gapy 8", "[grow, fill]16[]"));
    this.title = title;
    setName(name);
    String heading =
        version.equals(PluginJar.NO_VERSION) ? title : TEXTS.get("row.title", title, version);
    details.add(Widgets.heading(heading, 110), "wmin 0");
    if (!author.isEmpty()) {
      addRemark("author", TEXTS.get("row.author", author));
    }
    add(new JSeparator(), "span, growx");
    add(details, "wmin 0, top");
    add(buttons, "top");
  }

  /** Adds a picture to the left of the words. */
  void addPicture(JComponent picture) {
    remove(details);
    JPanel both = new JPanel(new MigLayout("insets 0", "[]12[grow, fill]"));
    both.add(picture, "w 150!, h 96!");
    both.add(details, "wmin 0, top");
    add(both, "wmin 0, top", 1);
  }

  /** Adds the state, in words and with a lamp in one of the window's colours. */
  void addState(String state, String colour) {
    JLabel label = Widgets.label(state);
    label.setName(getName() + ".state");
    label.setIcon(new StateIcon(colour, label.getFont().getSize() * 3 / 4));
    details.add(label, "wmin 0");
  }

  void addRemark(String part, String text) {
    JLabel remark = Widgets.wrapped(text, 30);
    remark.setName(getName() + "." + part);
    details.add(remark);
  }

  JButton addButton(String act, Runnable action) {
    String caption = TEXTS.get("act." + act);
    JButton button = Widgets.button(getName() + "." + act, caption, action);
    button.getAccessibleContext().setAccessibleName(TEXTS.get("row.act", caption, title));
    ScrollColumn.revealOnFocus(button, this);
    buttons.add(button, "wmin 84");
    return button;
  }

  private record StateIcon(String colour, int size) implements Icon {
    @Override
    public void paintIcon(Component label, Graphics graphics, int x, int y) {
      Graphics2D g = CurrentTheme.smooth(graphics);
      g.setColor(CurrentTheme.color(colour));
      g.fillOval(x, y, size, size);
      g.dispose();
    }

    @Override
    public int getIconWidth() {
      return size;
    }

    @Override
    public int getIconHeight() {
      return size;
    }
  }
}
