package dev.parlor.app.window;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import javax.swing.Timer;

/**
 * Keeps the keyboard working after a dialog. Swing gives the focus back to the component that had
 * it, and to none if the dialog's own act has removed that component meanwhile.
 */
final class FocusKeeper {
  private static final int SETTLE_MILLIS = 200;

  private FocusKeeper() {}

  static void watch(JFrame frame, Runnable refocus) {
    Timer check =
        new Timer(
            SETTLE_MILLIS,
            event -> {
              if (frame.isFocused() && frame.getFocusOwner() == null) {
                refocus.run();
              }
            });
    check.setRepeats(false);
    frame.addWindowFocusListener(
        new WindowAdapter() {
          @Override
          public void windowGainedFocus(WindowEvent event) {
            check.restart();
          }
        });
  }
}
