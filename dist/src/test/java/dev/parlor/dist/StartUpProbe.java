package dev.parlor.dist;

import com.formdev.flatlaf.FlatLightLaf;
import dev.parlor.app.Parlor;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.RepaintManager;

/** Starts Parlor or a bare frame, and prints a line at each stage that the benchmark times. */
final class StartUpProbe {
  private static final long REST_MILLIS = 1500;

  private StartUpProbe() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    boolean bare = arguments[0].equals("bare");
    CountDownLatch ready = new CountDownLatch(1);
    Toolkit.getDefaultToolkit()
        .addAWTEventListener(new Stages(bare, ready), AWTEvent.HIERARCHY_EVENT_MASK);
    if (bare) {
      EventQueue.invokeLater(new BareFrame());
    } else {
      Parlor.main(new String[0]);
    }
    ready.await();
    Thread.sleep(REST_MILLIS);
    Path memory = Path.of("/proc/self/statm");
    System.out.println(Files.exists(memory) ? Files.readString(memory).split(" ", -1)[1] : "0");
    System.exit(0);
  }

  // Classes and not lambdas, whose set-up would make the bare frame slower than it is.

  private static final class BareFrame implements Runnable {
    @Override
    public void run() {
      FlatLightLaf.setup();
      JFrame frame = new JFrame("Bare");
      frame.add(new JButton("Play"));
      frame.setSize(1000, 700);
      frame.setVisible(true);
    }
  }

  private static final class Stages implements AWTEventListener, Runnable {
    private final boolean bare;
    private final CountDownLatch ready;
    private boolean hasWindow;
    private boolean hasButton;

    Stages(boolean bare, CountDownLatch ready) {
      this.bare = bare;
      this.ready = ready;
    }

    @Override
    public void eventDispatched(AWTEvent event) {
      Component part = (Component) event.getSource();
      if (!hasWindow && part.isShowing()) {
        hasWindow = true;
        System.out.println("window");
      }
      if (!hasButton && part.isShowing() && (bare || "play.klondike".equals(part.getName()))) {
        hasButton = true;
        EventQueue.invokeLater(this);
      }
    }

    /** Waits for the tile to be laid out and painted, with the event thread free for a click. */
    @Override
    public void run() {
      JFrame frame = (JFrame) Frame.getFrames()[0];
      frame.validate();
      RepaintManager.currentManager(frame).paintDirtyRegions();
      System.out.println("ready");
      ready.countDown();
    }
  }
}
