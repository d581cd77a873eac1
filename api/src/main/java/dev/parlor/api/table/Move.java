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
  private final String text;
  private final @Nullable Run run;
  private final @Nullable Pile target;

  Move(String text, @Nullable Run run, @Nullable Pile target) {
    this.text = text;
    this.run = run;
    this.target = target;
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

  @Override
  public String toString() {
    return text;
  }
}
