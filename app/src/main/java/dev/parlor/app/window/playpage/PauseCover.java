package dev.parlor.app.window.playpage;

import dev.parlor.api.Texts;
import dev.parlor.app.window.widgets.FeltPanel;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.BorderLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Shows the table or, during a pause, a card in its place. */
final class PauseCover extends JPanel {
  private static final Texts TEXTS = PlayPage.TEXTS;

  private final JComponent table;
  private @Nullable JButton resume;

  PauseCover(JComponent table) {
    super(new BorderLayout());
    this.table = table;
    add(table);
  }

  boolean isCovering() {
    return resume != null;
  }

  void cover(Runnable onResume) {
    resume = Widgets.button("resume", TEXTS.get("pause.resume"), onResume);
    JPanel card = new JPanel(new MigLayout("insets 18 28 16 28, wrap, gapy 14", "[center]"));
    card.add(Widgets.label(TEXTS.get("pause.text")));
    card.add(resume);
    showOnly(
        Widgets.named(FeltPanel.around(TEXTS.get("pause"), card), "pause", TEXTS.get("pause")));
  }

  void uncover() {
    resume = null;
    // Out of the window, the table may have missed a change of theme.
    SwingUtilities.updateComponentTreeUI(table);
    showOnly(table);
  }

  /** Gives the focus to the button that resumes, and returns whether there is one. */
  boolean focusResume() {
    if (resume != null) {
      resume.requestFocusInWindow();
    }
    return resume != null;
  }

  private void showOnly(JComponent content) {
    removeAll();
    add(content);
    validate();
    repaint();
  }
}
