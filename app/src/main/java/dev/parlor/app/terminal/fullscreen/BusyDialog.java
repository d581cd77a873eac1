package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.Progress;
import dev.parlor.api.grid.KeyPress;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds the keys while slow work runs, and shows its progress after a moment. Escape stops it. */
final class BusyDialog implements Screen {
  /** Quicker work would only make the dialog flash. */
  static final Duration UNSEEN = Duration.ofMillis(250);

  private final ScreenStack screens;
  private final EventLoop.TaskGroup tasks;
  private EventLoop.@Nullable LoopJob job;
  private boolean visible;

  private BusyDialog(ScreenStack screens, EventLoop.TaskGroup tasks) {
    this.screens = screens;
    this.tasks = tasks;
    tasks.every(UNSEEN, () -> visible = true);
  }

  /**
   * Runs work, and hands over its result or shows its refusal. Work that ends although it was told
   * to stop still counts: a match that has begun has already replaced the one before it.
   */
  static <T> void run(ScreenNavigator navigator, Function<Progress, T> work, Consumer<T> done) {
    ScreenStack screens = navigator.screens();
    BusyDialog dialog = new BusyDialog(screens, navigator.loop().newGroup());
    screens.open(dialog);
    dialog.job =
        dialog.tasks.background(
            progress -> {
              T result = work.apply(progress);
              navigator.loop().post(() -> dialog.end(() -> done.accept(result)));
              return result;
            },
            result -> {},
            refusal -> dialog.end(() -> screens.tell(String.valueOf(refusal.getMessage()))));
  }

  private void end(Runnable next) {
    screens.dismiss(this);
    next.run();
  }

  @Override
  public void draw(CharGrid grid, int columns, int rows) {
    if (visible && job != null) {
      Drawing.CellArea screen = new Drawing.CellArea(0, 0, columns, rows);
      Drawing.CellArea box = Drawing.dialog(grid, screen, 40, 1, FullScreen.TEXTS.get("title"), "");
      grid.put(box.left(), box.top(), job.status(), Ink.PLAIN);
    }
  }

  @Override
  public void key(KeyPress key) {
    if (key.code() == KeyPress.Code.ESCAPE) {
      screens.dismiss(this);
    }
  }

  @Override
  public void close() {
    tasks.close();
  }
}
