package dev.parlor.api;

/**
 * How hard a coach should search. The coach turns it into a number of nodes.
 *
 * @since 1.0
 */
public final class Effort {
  /** For a player who is playing on: about a second at the most. */
  public static final Effort QUICK = new Effort(false);

  /** For someone who asked and is waiting: up to minutes, and about a gigabyte. */
  public static final Effort THOROUGH = new Effort(true);

  private final boolean thorough;

  private Effort(boolean thorough) {
    this.thorough = thorough;
  }

  /** Returns whether a long search is wanted. */
  public boolean isThorough() {
    return thorough;
  }
}
