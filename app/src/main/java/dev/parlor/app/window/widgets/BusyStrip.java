package dev.parlor.app.window.widgets;

import dev.parlor.api.Progress;
import dev.parlor.api.view.Ticket;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Shows that work is under way, with its progress and a way to cancel. Brief work never shows. */
public final class BusyStrip extends JPanel {
  /** Speech would outlast a short wait, and hold up its result. */
  private static final int TICKS_BEFORE_SPEECH = 8;

  private static final int SHOW_DELAY_MILLIS = 250;

  private final JLabel title = Widgets.label("");
  private final JProgressBar bar = new JProgressBar(0, 1000);
  private final Timer progressTimer = new Timer(SHOW_DELAY_MILLIS, event -> showProgress());
  private @Nullable BackgroundJob job;
  private int ticks;
  private Ticket ticket = Ticket.NONE;
  private Runnable whenCancelled = () -> {};

  /** Makes a hidden strip, whose parts have names that start with the given one. */
  public BusyStrip(String name) {
    super(new MigLayout("insets 4 10 4 6", "[][grow, fill][]"));
    setName(name);
    setBorder(ThemedBevel.raised(0));
    add(title);
    add(bar);
    add(Widgets.button(name + ".cancel", Widgets.TEXTS.get("stop"), this::cancel));
    setVisible(false);
  }

  /** Returns a transparent pane to lay over a window, with the strip near its bottom. */
  public JComponent floating() {
    JPanel pane = new JPanel(new MigLayout("fill, insets 20 20 90 20"));
    pane.setOpaque(false);
    pane.setVisible(false);
    pane.add(this, "align center bottom, w 300:520:");
    return pane;
  }

  /**
   * The transparent pane is hidden with the strip, as it would hide the cursors of what lies under
   * it.
   */
  private void setShown(boolean shown) {
    setVisible(shown);
    if (getParent() != null) {
      getParent().setVisible(shown);
    }
  }

  /**
   * Starts work, and cancels any that is still running. Cancelling its ticket calls no callback.
   */
  public <T> Ticket run(
      String what,
      Function<Progress, T> work,
      Consumer<T> done,
      Consumer<Throwable> failed,
      Runnable cancelled) {
    cancel();
    title.setText(what);
    bar.getAccessibleContext().setAccessibleName(what);
    whenCancelled = cancelled;
    job =
        BackgroundJob.start(
            work,
            result -> {
              reset();
              done.accept(result);
            },
            failure -> {
              reset();
              failed.accept(failure);
            });
    ticks = 0;
    progressTimer.restart();
    ticket =
        new Ticket() {
          @Override
          public void cancel() {
            if (isRunning(this)) {
              abandon();
            }
          }
        };
    return ticket;
  }

  /** Returns whether the work of a ticket is still running. */
  public boolean isRunning(Ticket work) {
    return job != null && ticket.equals(work);
  }

  public boolean isBusy() {
    return job != null;
  }

  /** Stops the work, and calls the callback for its cancellation. */
  public void cancel() {
    Runnable callback = whenCancelled;
    abandon();
    callback.run();
  }

  /** Stops the work without calling any callback. */
  public void abandon() {
    if (job != null) {
      job.cancel();
      reset();
    }
  }

  private void reset() {
    job = null;
    whenCancelled = () -> {};
    progressTimer.stop();
    bar.setIndeterminate(false);
    setShown(false);
  }

  private void showProgress() {
    if (job == null) {
      return;
    }
    bar.setIndeterminate(job.fraction() < 0 && !CurrentTheme.look().reducesMotion());
    bar.setValue((int) (job.fraction() * bar.getMaximum()));
    setShown(true);
    if (++ticks == TICKS_BEFORE_SPEECH) {
      Announcer.announce(title.getText());
    }
  }
}
