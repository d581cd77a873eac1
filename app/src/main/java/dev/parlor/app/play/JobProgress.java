package dev.parlor.app.play;

import dev.parlor.api.Progress;
import dev.parlor.api.view.Ticket;
import java.util.concurrent.CancellationException;

/** How far some background work is, and whether it is still wanted. Any thread may use it. */
public class JobProgress implements Progress, Ticket {
  private volatile boolean cancelled;
  private volatile double fraction = -1;

  @Override
  public final void cancel() {
    cancelled = true;
  }

  public final boolean isCancelled() {
    return cancelled;
  }

  @Override
  public final void checkCancelled() {
    if (cancelled) {
      throw new CancellationException();
    }
  }

  @Override
  public final void report(double share) {
    fraction = share;
  }

  /** Returns the share of the work that is done, or a negative number if it has not said. */
  public final double fraction() {
    return fraction;
  }
}
