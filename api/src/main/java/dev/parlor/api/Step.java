package dev.parlor.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What led from one state to the next: a deal, the player's move, or a move made by itself.
 * Immutable.
 *
 * @since 1.0
 */
public final class Step {
  private enum StepKind {
    DEAL,
    MOVE,
    AUTOMATIC
  }

  private final StepKind kind;
  private final String text;

  private Step(StepKind kind, String text) {
    this.kind = kind;
    this.text = text;
  }

  /** Returns a deal. */
  public static Step deal(String text) {
    return new Step(StepKind.DEAL, text);
  }

  /** Returns a move that the player chose. */
  public static Step move(String text) {
    return new Step(StepKind.MOVE, text);
  }

  /** Returns a move that the game made, or one that followed from the player's by itself. */
  public static Step automatic(String text) {
    return new Step(StepKind.AUTOMATIC, text);
  }

  /** Returns the deal or the move. */
  public String text() {
    return text;
  }

  /** Returns whether this is a deal. */
  public boolean isDeal() {
    return kind == StepKind.DEAL;
  }

  /** Returns whether this is a move that the player chose. */
  public boolean isPlayersMove() {
    return kind == StepKind.MOVE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Step that && kind == that.kind && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.ordinal(), text);
  }

  @Override
  public String toString() {
    return text;
  }
}
