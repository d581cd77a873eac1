package dev.parlor.app.window.widgets;

import java.awt.BorderLayout;
import java.awt.event.KeyEvent;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A page with a title and a Back button, which covers the lobby or a table for a while. */
public class TitledPage implements Page {
  private final String title;
  private final JPanel panel = new JPanel(new BorderLayout());
  private final JButton back;

  /** Makes a page with no content yet. Escape leaves it too. */
  public TitledPage(String title, Runnable leave) {
    this.title = title;
    back = Widgets.button("back", Widgets.TEXTS.get("back"), leave);
    JPanel head = new JPanel(new MigLayout("insets 4 6 4 6", "[][grow, fill]", "[fill]"));
    head.add(back);
    head.add(new TitleBar(title, 120), "wmin 0");
    panel.add(head, BorderLayout.NORTH);
    Widgets.onKey(panel, KeyEvent.VK_ESCAPE, leave);
  }

  /** Fills the page below its title. */
  public final TitledPage with(JComponent content) {
    panel.add(content);
    return this;
  }

  @Override
  public final JComponent component() {
    return panel;
  }

  @Override
  public final String title() {
    return title;
  }

  @Override
  public void focus() {
    back.requestFocusInWindow();
  }
}
