package dev.parlor.app.window;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.app.store.Settings;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.Timer;

/** The window's size and place, kept in the settings and fitted to the screens there are now. */
final class WindowPlace {
  private static final String BOUNDS = "window.bounds";
  private static final String MAXIMISED = "window.maximised";
  private static final Dimension USUAL = new Dimension(1000, 720);
  private static final Dimension SMALLEST = new Dimension(640, 480);
  private static final int GRIP = 80;

  private WindowPlace() {}

  /** Shows an empty frame where the last one was. */
  static JFrame show(Settings settings) {
    JFrame frame = new JFrame("Parlor");
    GraphicsEnvironment environment = GraphicsEnvironment.getLocalGraphicsEnvironment();
    List<Rectangle> screens = new ArrayList<>();
    screens.add(environment.getMaximumWindowBounds());
    for (GraphicsDevice screen : environment.getScreenDevices()) {
      screens.add(screen.getDefaultConfiguration().getBounds());
    }
    frame.setName("parlor");
    frame.setMinimumSize(SMALLEST);
    frame.setBounds(fit(settings.get(BOUNDS, ""), UIScale.scale(USUAL), screens));
    if (Boolean.parseBoolean(settings.get(MAXIMISED, ""))) {
      frame.setExtendedState(Frame.MAXIMIZED_BOTH);
    }
    frame.setVisible(true);
    return frame;
  }

  /**
   * Returns kept bounds if their title bar can be reached, or else the middle of the first screen.
   */
  static Rectangle fit(String kept, Dimension usual, List<Rectangle> screens) {
    Dimension size = usual;
    Optional<Rectangle> bounds = parse(kept);
    if (bounds.isPresent()) {
      Rectangle last = bounds.get();
      size = last.getSize();
      for (Rectangle screen : screens) {
        Rectangle grip = screen.intersection(new Rectangle(last.x, last.y, last.width, 1));
        if (grip.width >= GRIP && grip.height > 0 && last.height <= screen.height) {
          return last;
        }
      }
    }
    Rectangle screen = screens.get(0);
    int width = Math.min(size.width, screen.width);
    int height = Math.min(size.height, screen.height);
    return new Rectangle(
        screen.x + (screen.width - width) / 2,
        screen.y + (screen.height - height) / 2,
        width,
        height);
  }

  private static Optional<Rectangle> parse(String kept) {
    if (!kept.matches("(-?[0-9]{1,5} +){2}[0-9]{1,5} +[0-9]{1,5}")) {
      return Optional.empty();
    }
    String[] words = kept.split(" +");
    return Optional.of(
        new Rectangle(
            Integer.parseInt(words[0]),
            Integer.parseInt(words[1]),
            Math.max(SMALLEST.width, Integer.parseInt(words[2])),
            Math.max(SMALLEST.height, Integer.parseInt(words[3]))));
  }

  /** Keeps the frame's place from now on, and returns what keeps it one last time. */
  static Runnable follow(JFrame frame, Settings settings) {
    // A frame that is being maximised reports its new size before its new state.
    Timer still = new Timer(400, event -> keep(frame, settings));
    still.setRepeats(false);
    frame.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentMoved(ComponentEvent event) {
            still.restart();
          }

          @Override
          public void componentResized(ComponentEvent event) {
            still.restart();
          }
        });
    return () -> {
      still.stop();
      keep(frame, settings);
    };
  }

  private static void keep(JFrame frame, Settings settings) {
    if (!frame.isDisplayable() || FullScreenWindow.isOn(frame)) {
      return;
    }
    boolean maximised = (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
    settings.put(MAXIMISED, String.valueOf(maximised));
    if (frame.getExtendedState() == Frame.NORMAL) {
      Rectangle place = frame.getBounds();
      settings.put(BOUNDS, place.x + " " + place.y + " " + place.width + " " + place.height);
    }
  }
}
