package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The page that fills the screen, and the dialogs on top of it. */
final class ScreenStack {
  private static final int LEAST_COLUMNS = 80;
  private static final int LEAST_ROWS = 24;

  private final List<Screen> dialogs = new ArrayList<>();
  private volatile @Nullable Screen page;
  private boolean quitting;
  private boolean tooSmall;

  /** Shows another page, and closes the old one. */
  void show(Screen next) {
    closePage();
    page = next;
    tellPage();
  }

  /** Saves the page's match as the process ends. It may be called from another thread. */
  void save() {
    Optional.ofNullable(page).ifPresent(Screen::save);
  }

  /** Closes the page, and with it any match. */
  void closePage() {
    Screen closing = page;
    page = null;
    if (closing != null) {
      closing.close();
    }
  }

  void open(Screen dialog) {
    dialogs.add(dialog);
    tellPage();
  }

  /** Shows a refusal or a warning. */
  void tell(String sentence) {
    open(new TextDialog(this, FullScreen.TEXTS.get("title"), sentence));
  }

  void dismiss(Screen dialog) {
    dialogs.remove(dialog);
    dialog.close();
    tellPage();
  }

  /** Stops the page's clock while something runs, such as a suspension. */
  void whileHidden(Runnable action) {
    Optional.ofNullable(page).ifPresent(shown -> shown.setCovered(true));
    action.run();
    tellPage();
  }

  private void tellPage() {
    Optional.ofNullable(page).ifPresent(shown -> shown.setCovered(tooSmall || !dialogs.isEmpty()));
  }

  /** Returns whether there is nothing to show, as after a question that came first was declined. */
  boolean isEmpty() {
    return page == null && dialogs.isEmpty();
  }

  void quit() {
    quitting = true;
  }

  boolean isQuitting() {
    return quitting;
  }

  /** Returns the screen that gets the input. None does while it cannot be seen. */
  Optional<Screen> top() {
    return tooSmall
        ? Optional.empty()
        : Optional.ofNullable(dialogs.isEmpty() ? page : dialogs.get(dialogs.size() - 1));
  }

  void command(TerminalCommand command) {
    if (command == TerminalCommand.EXIT) {
      quit();
    } else {
      top().ifPresent(screen -> screen.command(command));
    }
  }

  CharGrid draw(int columns, int rows) {
    CharGrid grid = new CharGrid();
    if (tooSmall != (columns < LEAST_COLUMNS || rows < LEAST_ROWS)) {
      tooSmall = !tooSmall;
      tellPage();
    }
    if (tooSmall) {
      String text = FullScreen.TEXTS.get("small", columns, rows, LEAST_COLUMNS, LEAST_ROWS);
      List<String> lines = Drawing.wrap(text, Math.max(1, columns - 1));
      for (int i = 0; i < lines.size(); i++) {
        Drawing.centre(
            grid, columns, Math.max(0, (rows - lines.size()) / 2) + i, lines.get(i), Ink.BRIGHT);
      }
      return grid;
    }
    Optional.ofNullable(page).ifPresent(shown -> shown.draw(grid, columns, rows));
    dialogs.forEach(dialog -> dialog.draw(grid, columns, rows));
    return grid;
  }
}
