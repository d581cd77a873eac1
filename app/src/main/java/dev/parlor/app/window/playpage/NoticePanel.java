package dev.parlor.app.window.playpage;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A small panel over the table, for a result or the coach. It can be folded out of the way. */
final class NoticePanel extends JPanel {
  /** The left and right insets of the layout, together. */
  private static final int SIDE_INSETS = 16;

  private final JLabel headline = Widgets.heading("", 140);
  private final Paragraph detail = Widgets.styled(Widgets.wrapped("", 30), "font: 92%");
  private final JPanel buttons = new JPanel(new MigLayout("insets 0, gap 4"));

  private final JButton fold;
  private boolean folded;
  private int measuredAt;
  private int tallest;

  NoticePanel(String name) {
    super(new MigLayout("insets 4 10 4 6, gap 12 2, hidemode 3", "[grow, fill][]4[]"));
    setName(name);
    headline.setName(name + ".headline");
    detail.setName(name + ".detail");
    setBorder(ThemedBevel.raised(0));
    add(headline, "wmin 0");
    add(buttons);
    fold = button("hide", () -> setFolded(!folded));
    add(fold, "wrap");
    add(detail, "span, growx");
    setVisible(false);
  }

  /** Returns a button of this strip. A click on it leaves the keyboard focus on the board. */
  JButton button(String id, Runnable action) {
    JButton button =
        Widgets.button(getName() + "." + id, PlayPage.TEXTS.get("strip." + id), action);
    button.setRequestFocusEnabled(false);
    return button;
  }

  void open(String title, String text, List<JButton> offered) {
    if (!isOpenOn(title)) {
      setFolded(false);
    }
    tallest = 0;
    headline.setText(title);
    getAccessibleContext().setAccessibleName(title);
    setDetail(text);
    buttons.removeAll();
    offered.forEach(buttons::add);
    setVisible(true);
    revalidate();
    repaint();
  }

  private void setFolded(boolean on) {
    folded = on;
    tallest = 0;
    fold.setText(PlayPage.TEXTS.get(on ? "strip.show" : "strip.hide"));
    buttons.setVisible(!on);
    detail.setVisible(!on && !detail.getText().isEmpty());
    revalidate();
  }

  boolean isFolded() {
    return folded;
  }

  /**
   * Returns its height at a width, where its text wraps. It never gets lower while it is open, so
   * that its buttons stay under the pointer.
   */
  int heightAt(int width) {
    if (width != measuredAt) {
      measuredAt = width;
      tallest = 0;
    }
    int inside = width - getInsets().left - getInsets().right - UIScale.scale(SIDE_INSETS);
    detail.setSize(inside, detail.getHeight());
    invalidate();
    tallest = Math.max(tallest, getPreferredSize().height);
    return tallest;
  }

  boolean isOpenOn(String title) {
    return isVisible() && headline.getText().equals(title);
  }

  void setDetail(String text) {
    detail.setText(text);
    detail.setVisible(!folded && !text.isEmpty());
  }
}
