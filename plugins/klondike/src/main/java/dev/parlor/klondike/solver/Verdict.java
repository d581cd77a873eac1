package dev.parlor.klondike.solver;

/** What the solver knows about a position, with every card in view. */
public enum Verdict {
  /** Some line of play wins. */
  WIN,
  /** No line of play wins. */
  LOSS,
  /** The node budget or the memory ran out first. */
  UNKNOWN
}
