package dev.parlor.dist.toy;

import dev.parlor.api.GameInfo;
import dev.parlor.api.view.Picture;
import dev.parlor.api.view.Pictured;
import java.awt.EventQueue;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** A game whose picture never comes, and which notes any call to it on the event thread. */
public final class Stalling extends Ladder implements Pictured {
  /** While this system property is set, the picture does not come. */
  public static final String STALL = "parlor.test.stall";

  /** This system property is set if any code of the game runs on the event thread. */
  public static final String ON_EVENT_THREAD = "parlor.test.onEventThread";

  private static void noteThread() {
    if (EventQueue.isDispatchThread()) {
      System.setProperty(ON_EVENT_THREAD, Arrays.toString(new Throwable().getStackTrace()));
    }
  }

  @Override
  public GameInfo info() {
    noteThread();
    return GameInfo.of("a-stalling", "A Stalling Game");
  }

  @Override
  public Optional<Picture> picture() {
    noteThread();
    while (System.getProperty(STALL) != null) {
      LockSupport.parkNanos(10_000_000);
    }
    return Optional.of((g, width, height, look) -> noteThread());
  }
}
