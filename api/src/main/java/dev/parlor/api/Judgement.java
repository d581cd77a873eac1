package dev.parlor.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A coach's remark on a past move. Immutable.
 *
 * @since 1.0
 */
public final class Judgement {
  private final Hint remark;
  private final boolean mistake;

  private Judgement(Hint remark, boolean mistake) {
    this.remark = remark;
    this.mistake = mistake;
  }

  /** Remarks on a move that was no mistake, such as a forced guess. */
  public static Judgement fair(String sentence) {
    return new Judgement(Hint.none(sentence), false);
  }

  /** Marks a mistake. The hint holds the remark and the better move, in the state before it. */
  public static Judgement mistake(Hint better) {
    return new Judgement(better, true);
  }

  /** Returns the remark, and for a mistake what to show on the board as it stood before. */
  public Hint remark() {
    return remark;
  }

  /** Returns whether the player could have known better. */
  public boolean isMistake() {
    return mistake;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Judgement that && mistake == that.mistake && remark.equals(that.remark);
  }

  @Override
  public int hashCode() {
    return Objects.hash(remark, mistake);
  }

  @Override
  public String toString() {
    return mistake ? "mistake; " + remark : remark.reason();
  }
}
