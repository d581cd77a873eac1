package dev.parlor.patience.kit.rules;

/**
 * Which cards of a column move together. A run is face-up cards that each fit the one beneath by
 * the {@link Build}.
 *
 * @since 1.1
 */
public enum Group {
  /** Only the top card. */
  ONE_CARD,
  /** Any part of a run. */
  RUN,
  /** Any part of a run that is all of one suit. */
  SUIT_RUN,
  /** Any face-up card, with whatever lies on it. */
  ANY_CARDS,
  /** The top card, or the whole column if it is a run. */
  TOP_OR_WHOLE,
  /**
   * A run that could have been moved card by card: one card more than there are free cells, doubled
   * for each empty column other than the target. Empty columns count only if they take any card.
   */
  RUN_BY_FREE_SPACE,
  /**
   * A run that could have been moved one suit at a time: one stretch of a suit, doubled for each
   * empty column other than the target.
   */
  SUIT_RUNS_BY_FREE_SPACE
}
