package dev.parlor.api.view;

import dev.parlor.api.Hint;
import dev.parlor.api.Step;
import java.time.Duration;
import java.util.Map;
import javax.swing.JComponent;

/**
 * A game's board in the window. It shows the states that it is given, and turns gestures into moves
 * for {@link Host#submit}. Cursors, drags and animations are its own, outside undo. Every call is
 * on the event thread.
 *
 * @param <S> the game's state
 * @since 1.0
 */
public interface GameView<S> {

  /** Returns the board, the same each time. It fills the table, and is given the keyboard focus. */
  JComponent component();

  /** Shows a state at once, ending any animation: at the start, and after an undo or a jump. */
  void show(S state);

  /** Shows the state that one step led to from the state last shown. It may animate the step. */
  default void show(S state, Step step) {
    show(state);
  }

  /** Returns how long the last step needs to be seen before the next automatic one, or the end. */
  default Duration settleTime() {
    return Duration.ZERO;
  }

  /** Marks a hint's move and evidence until the next state. The shell shows its reason. */
  default void showHint(Hint hint) {}

  /** Celebrates a win, until the next state. */
  default void celebrate() {}

  /** Takes up a changed {@link Host#look} or changed {@link Host#preferences}. */
  default void restyle() {
    component().repaint();
  }

  /**
   * Returns what each key or gesture does, in a map that keeps its order, for the list that F1
   * shows. The shell takes the function keys, and those with Control, Command or Alt that its menus
   * list.
   */
  default Map<String, String> keys() {
    return Map.of();
  }

  /** Lets go of anything that the host does not manage. The view is not used again. */
  default void close() {}
}
