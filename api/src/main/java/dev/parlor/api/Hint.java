package dev.parlor.api;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A suggested move with its reason. Immutable.
 *
 * @since 1.0
 */
public final class Hint {
  private final @Nullable String move;
  private final String reason;
  private final boolean peeked;
  private final List<String> evidence;

  private Hint(@Nullable String move, String reason, boolean peeked, List<String> evidence) {
    this.move = move;
    this.reason = reason;
    this.peeked = peeked;
    this.evidence = evidence;
  }

  /** Suggests a legal move, with a sentence in a player's words. */
  public static Hint of(String move, String reason) {
    return new Hint(move, reason, false, List.of());
  }

  /** Says that no move helps, and why. */
  public static Hint none(String reason) {
    return new Hint(null, reason, false, List.of());
  }

  /** Returns a copy that admits to using what the player has not seen. */
  public Hint withPeek() {
    return new Hint(move, reason, true, evidence);
  }

  /** Returns a copy with places for the view to light: pile names, or terms of the game's own. */
  public Hint withEvidence(List<String> places) {
    return new Hint(move, reason, peeked, List.copyOf(places));
  }

  /** Returns the move, unless nothing helps. */
  public Optional<String> move() {
    return Optional.ofNullable(move);
  }

  /** Returns the reason. */
  public String reason() {
    return reason;
  }

  /** Returns whether the hint used what the player has not seen. */
  public boolean peeked() {
    return peeked;
  }

  /** Returns the places that the reason speaks of. */
  public List<String> evidence() {
    return evidence;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Hint that
        && Objects.equals(move, that.move)
        && reason.equals(that.reason)
        && peeked == that.peeked
        && evidence.equals(that.evidence);
  }

  @Override
  public int hashCode() {
    return Objects.hash(move, reason, peeked, evidence);
  }

  @Override
  public String toString() {
    return move().orElse("no move") + (peeked ? ", peeking: " : ": ") + reason;
  }
}
