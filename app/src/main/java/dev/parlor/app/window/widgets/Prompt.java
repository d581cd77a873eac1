package dev.parlor.app.window.widgets;

import dev.parlor.api.InputException;
import java.awt.Dialog;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;

/** A modal dialog: some content above a row of buttons. Escape closes it. */
public final class Prompt {
  private static final int COLUMNS = 48;

  private final JDialog dialog;
  private final JPanel buttons = new JPanel(new MigLayout("insets 0, fillx, nogrid"));
  private final Paragraph problem = Widgets.wrapped("", 20);
  private boolean accepted;

  /** Makes a dialog with no buttons yet. */
  public Prompt(Window owner, String title, JComponent content) {
    dialog = new JDialog(owner, Widgets.plain(title), Dialog.ModalityType.APPLICATION_MODAL);
    dialog.setName("prompt");
    dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    problem.setName("prompt.problem");
    problem.setVisible(false);
    JPanel page = new JPanel(new MigLayout("insets 14, fill, wrap, hidemode 3, gapy 12"));
    page.add(content, "grow, push");
    page.add(Widgets.styled(problem, "font: bold"), "growx");
    page.add(buttons, "growx");
    dialog.setContentPane(page);
    Widgets.onKey(dialog.getRootPane(), KeyEvent.VK_ESCAPE, dialog::dispose);
  }

  /** Asks before an act. The buttons are the act's name and Cancel. */
  public static boolean confirm(Window owner, String title, String question, String act) {
    return new Prompt(owner, title, text(question)).withAct(act, () -> {}).withCancel().show();
  }

  /** Says something that the player must see before going on. */
  public static void tell(Window owner, String title, String sentence) {
    new Prompt(owner, title, text(sentence)).withClose().show();
  }

  /** Returns a sentence or two, as the content of a prompt. */
  public static JComponent text(String sentence) {
    Paragraph text = Widgets.wrapped(sentence, COLUMNS);
    text.setName("prompt.text");
    return text;
  }

  /**
   * Adds the default button. If its act throws an {@link InputException}, the dialog stays open and
   * shows the message.
   */
  public Prompt withAct(String text, Runnable act) {
    JButton button = Widgets.button("prompt.ok", text, () -> attempt(act));
    dialog.getRootPane().setDefaultButton(button);
    buttons.add(button, "tag ok, split");
    return this;
  }

  /** Changes the text of the default button. */
  public void renameAct(String text) {
    Widgets.captioned(dialog.getRootPane().getDefaultButton(), text);
  }

  /** Runs an action once, when the dialog first has the focus, as to give that to a control. */
  public Prompt whenShown(Runnable action) {
    dialog.addWindowFocusListener(
        new WindowAdapter() {
          @Override
          public void windowGainedFocus(WindowEvent event) {
            dialog.removeWindowFocusListener(this);
            action.run();
          }
        });
    return this;
  }

  /** Adds a button that leaves the dialog open. */
  public Prompt withExtra(String name, String text, Runnable action) {
    buttons.add(Widgets.button(name, text, action), "tag left, split");
    return this;
  }

  /** Adds a small control to the left of the buttons. */
  public Prompt withAside(JComponent control) {
    buttons.add(control, "tag left, split");
    return this;
  }

  /** Shows what is wrong with the content, unless the sentence is empty. */
  public Prompt withProblem(String sentence) {
    problem.setText(sentence);
    problem.setVisible(!sentence.isEmpty());
    return this;
  }

  public Prompt withCancel() {
    String text = Widgets.TEXTS.get("cancel");
    buttons.add(Widgets.button("prompt.cancel", text, dialog::dispose), "tag cancel, split");
    return this;
  }

  /** Adds a default button that only closes the dialog. */
  public Prompt withClose() {
    return withAct(Widgets.TEXTS.get("close"), () -> {});
  }

  private void attempt(Runnable act) {
    try {
      act.run();
      accepted = true;
      dialog.dispose();
    } catch (InputException refusal) {
      problem.setSize(buttons.getWidth(), 1);
      withProblem(String.valueOf(refusal.getMessage()));
      dialog.pack();
      Announcer.announce(problem.getText());
    }
  }

  /** Gives a dialog the size of its content, as far as the screen allows, over its owner. */
  public static void fit(JDialog dialog) {
    // The first packing gives wrapped text its width, and the second its height.
    dialog.pack();
    dialog.getContentPane().invalidate();
    dialog.pack();
    Rectangle screen = dialog.getGraphicsConfiguration().getBounds();
    dialog.setSize(
        Math.min(dialog.getWidth(), screen.width),
        Math.min(dialog.getHeight(), screen.height * 9 / 10));
    dialog.setLocationRelativeTo(dialog.getOwner());
  }

  /** Shows the dialog until it is closed, and returns whether that was by its default button. */
  public boolean show() {
    if (dialog.getContentPane().getComponent(0) instanceof Paragraph text) {
      dialog.getAccessibleContext().setAccessibleDescription(text.getText());
      whenShown(
          () ->
              Optional.ofNullable(dialog.getRootPane().getDefaultButton())
                  .ifPresent(JButton::requestFocusInWindow));
    }
    fit(dialog);
    dialog.setVisible(true);
    // On a scaled screen, the area that the dialog uncovers is rounded down.
    dialog.getOwner().repaint();
    // Swing keeps a closed dialog for a while, and the content may refer to a game's classes.
    dialog.getRootPane().setDefaultButton(null);
    dialog.setContentPane(new JPanel());
    return accepted;
  }
}
