package dev.parlor.app.window;

import java.awt.AWTError;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.lang.reflect.InvocationTargetException;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import javax.swing.WindowConstants;

/**
 * Tells why Parlor could not start, to someone who has no terminal to read it in. It uses no theme
 * and none of Parlor's own widgets, as those may be what failed.
 */
public final class StartFailureDialog {
  private static final int COLUMNS = 46;

  private StartFailureDialog() {}

  /** Shows a message until it is dismissed, or does nothing if there is no display. */
  public static void show(String message) {
    try {
      if (EventQueue.isDispatchThread()) {
        open(message);
      } else if (!GraphicsEnvironment.isHeadless()) {
        EventQueue.invokeAndWait(() -> open(message));
      }
    } catch (InvocationTargetException | AWTError | LinkageError noDisplay) {
      // The message is on standard error too.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void open(String message) {
    JTextArea text = new JTextArea(message, 0, COLUMNS);
    text.setLineWrap(true);
    text.setWrapStyleWord(true);
    text.setEditable(false);
    text.setFocusable(false);
    text.setOpaque(false);
    text.setBorder(null);
    text.setFont(UIManager.getFont("Label.font"));
    text.setSize(text.getPreferredSize().width, 1);
    JOptionPane pane = new JOptionPane(text, JOptionPane.ERROR_MESSAGE);
    JDialog dialog = new JDialog((Dialog) null, "Parlor", true);
    dialog.getAccessibleContext().setAccessibleDescription(message);
    pane.addPropertyChangeListener(JOptionPane.VALUE_PROPERTY, event -> dialog.dispose());
    dialog.setContentPane(pane);
    dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    dialog.pack();
    dialog.setLocationRelativeTo(null);
    pane.selectInitialValue();
    dialog.setVisible(true);
  }
}
