package dev.parlor.patience.kit.solver;

/** What a search found out about a position. */
public enum Verdict {
  /** A winning line was found. */
  WIN,
  /** A sound search tried everything, and nothing wins. */
  LOSS,
  /** The nodes or the memory ran out, or a shuffle that is still to come could change things. */
  UNKNOWN
}
