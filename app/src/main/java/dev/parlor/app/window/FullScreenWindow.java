package dev.parlor.app.window;

import javax.swing.JFrame;

/** Makes the window fill its screen, with no title bar, and puts it back. */
final class FullScreenWindow {
  private FullScreenWindow() {}

  static boolean isOn(JFrame frame) {
    return frame.equals(frame.getGraphicsConfiguration().getDevice().getFullScreenWindow());
  }

  static void toggle(JFrame frame) {
    frame.getGraphicsConfiguration().getDevice().setFullScreenWindow(isOn(frame) ? null : frame);
  }
}
