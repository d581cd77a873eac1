package dev.parlor.api;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Whether a state can be won: proven so, proven not, or unknown. Immutable.
 *
 * @since 1.0
 */
public final class Outlook {
  private static final Outlook LOST = new Outlook(false, true, List.of());
  private static final Outlook UNKNOWN = new Outlook(false, false, List.of());

  private final boolean winnable;
  private final boolean lost;
  private final List<String> line;

  private Outlook(boolean winnable, boolean lost, List<String> line) {
    this.winnable = winnable;
    this.lost = lost;
    this.line = line;
  }

  /** Returns a win, by the player's moves that reach it. They never repeat a position. */
  public static Outlook winnable(List<String> line) {
    return new Outlook(true, false, List.copyOf(line));
  }

  /** Returns a proven loss. */
  public static Outlook lost() {
    return LOST;
  }

  /** Returns the outlook of a search that ran out of nodes or memory. */
  public static Outlook unknown() {
    return UNKNOWN;
  }

  /** Returns whether a win was found. */
  public boolean isWinnable() {
    return winnable;
  }

  /** Returns whether it is proven that there is no win. */
  public boolean isLost() {
    return lost;
  }

  /** Returns the winning moves, or none if no win was found. */
  public List<String> line() {
    return line;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outlook that
        && winnable == that.winnable
        && lost == that.lost
        && line.equals(that.line);
  }

  @Override
  public int hashCode() {
    return Objects.hash(winnable, lost, line);
  }

  @Override
  public String toString() {
    return winnable ? "winnable by " + line : lost ? "lost" : "unknown";
  }
}
