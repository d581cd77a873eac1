package dev.parlor.api.table;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A legal move of a {@link TableGame}: a run moved to a pile, a tap on a pile, or a button.
 * Immutable.
 *
 * @since 1.0
 */
public final class Move {
  private static final int[] NO_CARDS = {};

  private final String text;
  private final @Nullable Run run;
  private final @Nullable Pile target;
  private final @Nullable Button button;
  private final int[] chosen;

  Move(String text, @Nullable Run run, Pile target) {
    this(text, run, target, null, NO_CARDS);
  }

  Move(Button button, int... chosen) {
    this(button.moveFor(chosen), null, null, button, chosen);
  }

  private Move(
      String text,
      @Nullable Run run,
      @Nullable Pile target,
      @Nullable Button button,
      int[] chosen) {
    this.text = text;
    this.run = run;
    this.target = target;
    this.button = button;
    this.chosen = chosen;
  }

  /** Returns the move in its notation. */
  public String text() {
    return text;
  }

  /** Returns the cards that are moved. A tap or a button has none. */
  public Optional<Run> run() {
    return Optional.ofNullable(run);
  }

  /** Returns the pile that takes the run or is tapped, as it stood before. A button has none. */
  public Optional<Pile> target() {
    return Optional.ofNullable(target);
  }

  /**
   * Returns the button that is pressed. A run's move or a tap has none.
   *
   * @since 1.1
   */
  public Optional<Button> button() {
    return Optional.ofNullable(button);
  }

  /**
   * Returns the cards that are given to a {@linkplain Button#forCards button for cards}, in the
   * order of their ids. Any other move has none.
   *
   * @since 1.1
   */
  public int[] chosenCards() {
    return chosen.clone();
  }

  @Override
  public String toString() {
    return text;
  }
}
