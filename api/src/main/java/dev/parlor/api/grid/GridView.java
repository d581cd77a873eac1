package dev.parlor.api.grid;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Hint;
import dev.parlor.api.Step;
import java.time.Duration;
import java.util.Map;

/**
 * A game's board in characters. It shows the states that it is given, and turns keys and clicks
 * into moves for {@link GridHost#submit}. Cursors and menus are its own, outside undo.
 *
 * <p>Every call is on one thread. The shell draws again after each call and each of the host's
 * timers, and shows the status line and the messages itself.
 *
 * @param <S> the game's state
 * @since 1.1
 */
public interface GridView<S> {
  /** The fewest columns that {@link #draw} is given. */
  int LEAST_COLUMNS = 80;

  /** The fewest rows that {@link #draw} is given, which is what a terminal of 24 rows leaves. */
  int LEAST_ROWS = 22;

  /** Shows a state at once: at the start, and after an undo or a jump. */
  void show(S state);

  /** Shows the state that one step led to from the state last shown. */
  default void show(S state, Step step) {
    show(state);
  }

  /**
   * Returns the board for an area, from its top left corner. What lies beyond the area is cut off,
   * so a large board scrolls by itself.
   */
  CharGrid draw(int columns, int rows);

  /**
   * Handles a key, and returns whether it had a use. The shell keeps the function keys and those
   * with Control or Alt. In the terminal, an Escape that has no use here opens the shell's menu.
   */
  default boolean key(KeyPress key) {
    return false;
  }

  /** Handles the mouse, at a cell of the grid that was last drawn. */
  default void mouse(MouseInput mouse) {}

  /** Returns how long the last step needs to be seen before the next automatic one, or the end. */
  default Duration settleTime() {
    return Duration.ZERO;
  }

  /** Marks a hint's move and evidence until the next state. The shell shows its reason. */
  default void showHint(Hint hint) {}

  /**
   * Returns whether the view offers another match by itself when one ends. If not, the terminal
   * does.
   */
  default boolean showsEnd() {
    return false;
  }

  /** Returns the rows that the window makes room for when it picks a size of character. */
  default int preferredRows() {
    return LEAST_ROWS;
  }

  /** Returns the columns that the window makes room for when it picks a size of character. */
  default int preferredColumns() {
    return LEAST_COLUMNS;
  }

  /** Returns what each key or gesture does, in a map that keeps its order, for F1's list. */
  default Map<String, String> keys() {
    return Map.of();
  }

  /** Lets go of anything that the host does not manage. The view is not used again. */
  default void close() {}
}
