package dev.parlor.app.window.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Texts;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import javax.swing.KeyStroke;
import javax.swing.border.Border;
import javax.swing.plaf.basic.BasicHTML;

/** Makes labels, buttons and lists that show any text as it is, never as HTML. */
public final class Widgets {
  static final Texts TEXTS = Texts.of(Widgets.class);
  private static final String NO_HTML = "html.disable";

  private Widgets() {}

  /**
   * Returns one line that no Swing component takes for HTML, for places where that cannot be
   * switched off, such as tool tips. Swing looks only at the start, so an invisible mark goes
   * there.
   */
  public static String plain(String text) {
    String line = CharGrid.printable(text.replace('\n', ' '));
    return BasicHTML.isHTMLString(line) ? "\u200C" + line : line;
  }

  /** Switches HTML off in a label, button, menu item or renderer, before it is given any text. */
  public static <C extends JComponent> C withoutHtml(C component) {
    component.putClientProperty(NO_HTML, true);
    return component;
  }

  /** Returns a label, which stays plain when its text is changed. */
  public static JLabel label(String text) {
    JLabel label = withoutHtml(new JLabel());
    label.setText(text);
    return label;
  }

  /** Returns a bold label, at a percentage of the usual size. */
  public static JLabel heading(String text, int percent) {
    return styled(label(text), "font: " + percent + "% bold");
  }

  /** Gives a component a FlatLaf style, which outlasts a change of theme. */
  public static <C extends JComponent> C styled(C component, String style) {
    component.putClientProperty(FlatClientProperties.STYLE, style);
    return component;
  }

  /** Returns text that wraps, and would like to be about so many characters wide. */
  public static Paragraph wrapped(String text, int columns) {
    return new Paragraph(text, columns);
  }

  /**
   * Returns a button.
   *
   * @param name by which tests find it
   * @param text the shell's own, in which {@code &} stands before the mnemonic
   */
  public static JButton button(String name, String text, Runnable action) {
    JButton button = captioned(new JButton(), text);
    button.setName(name);
    button.addActionListener(event -> action.run());
    onOwnKey(button, KeyEvent.VK_ENTER, () -> button.doClick(0));
    return button;
  }

  /** Sets a text of the shell's own, in which {@code &} stands before the mnemonic. */
  public static <B extends AbstractButton> B captioned(B button, String text) {
    withoutHtml(button).setText(text.replace("&", ""));
    int mark = text.indexOf('&');
    if (mark >= 0 && mark + 1 < text.length()) {
      button.setMnemonic(KeyEvent.getExtendedKeyCodeForChar(text.charAt(mark + 1)));
      button.setDisplayedMnemonicIndex(mark);
    }
    return button;
  }

  /** Returns a drop-down list that shows each item by a label. */
  public static <T> JComboBox<Choice<T>> choices(List<T> items, Function<T, String> labels) {
    JComboBox<Choice<T>> box = new JComboBox<>();
    items.forEach(item -> box.addItem(new Choice<>(item, labels.apply(item))));
    box.setMaximumRowCount(16);
    return box;
  }

  /** Returns tabs whose chosen one stands out in every theme. Their titles are the shell's own. */
  public static JTabbedPane tabs(String name, String spoken) {
    return styled(
        named(new JTabbedPane(), name, spoken),
        "selectedBackground: $Table.selectionBackground; focusColor: $Table.selectionBackground;"
            + " selectedForeground: $Table.selectionForeground");
  }

  /** Returns the item that is chosen in a list that has some. */
  public static <T> T chosen(JComboBox<Choice<T>> box) {
    return box.getItemAt(box.getSelectedIndex()).value();
  }

  /** Chooses an item, if the list has it. */
  public static <T> void choose(JComboBox<Choice<T>> box, T value) {
    for (int i = 0; i < box.getItemCount(); i++) {
      if (box.getItemAt(i).value().equals(value)) {
        box.setSelectedIndex(i);
      }
    }
  }

  /** Gives a component the name by which tests find it, and the one that a screen reader says. */
  public static <C extends JComponent> C named(C component, String name, String spoken) {
    component.setName(name);
    component.getAccessibleContext().setAccessibleName(spoken);
    return component;
  }

  /** Returns an empty border that scales with the screen. */
  public static Border padding(int vertical, int horizontal) {
    int top = UIScale.scale(vertical);
    int side = UIScale.scale(horizontal);
    return BorderFactory.createEmptyBorder(top, side, top, side);
  }

  /** Makes a key act while a component or one of its children has the focus. */
  public static void onKey(JComponent component, int keyCode, Runnable action) {
    component.registerKeyboardAction(
        event -> action.run(),
        KeyStroke.getKeyStroke(keyCode, 0),
        JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
  }

  /** Makes a key act, in place of anything that it did, while a component itself has the focus. */
  public static void onOwnKey(JComponent component, int keyCode, Runnable action) {
    component.registerKeyboardAction(
        event -> action.run(), KeyStroke.getKeyStroke(keyCode, 0), JComponent.WHEN_FOCUSED);
  }

  /** Makes Tab move the focus on from a table or a text area, which would keep the key. */
  public static void leaveOnTab(JComponent component) {
    component.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    component.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
  }

  public static void onFocus(JComponent component, Runnable action) {
    component.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            action.run();
          }
        });
  }

  public static void onDoubleClick(JComponent component, Runnable action) {
    component.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() % 2 == 0) {
              action.run();
            }
          }
        });
  }

  /**
   * Returns keys and what they do, from the texts {@code PREFIX.NAME} and {@code PREFIX.NAME.does}.
   */
  public static Map<String, String> keys(Texts texts, String prefix, String... names) {
    Map<String, String> keys = new LinkedHashMap<>();
    for (String name : names) {
      keys.put(texts.get(prefix + "." + name), texts.get(prefix + "." + name + ".does"));
    }
    return keys;
  }

  /** An item of a drop-down list. */
  public record Choice<T>(T value, String label) {
    @Override
    public String toString() {
      return plain(label);
    }
  }
}
