package dev.parlor.patience.kit.rules;

/**
 * How cards leave the tableau, or are put in order. Each word gives the foundation piles, and the
 * {@link Goal} that usually goes with them.
 *
 * @since 1.1
 */
public enum Foundations {
  /** {@code f1} to {@code f4} for each pack go up in suit, from the base rank, a card at a time. */
  UP_IN_SUIT(Goal.ALL_CARDS_HOME),
  /** {@code f1} to {@code f4} for each pack go up from ace to king, whatever the suits. */
  UP_IN_ANY_SUIT(Goal.ALL_CARDS_HOME),
  /**
   * {@code f1} goes up by one, {@code f2} by two and so on to {@code f4}, whatever the suits and
   * round the corner. Each starts at its step, and ends with a king.
   */
  BY_STEPS(Goal.ALL_CARDS_HOME),
  /**
   * A suit from king to ace on top of a column goes to the first empty foundation. It goes at once
   * after any move or deal, unless there is {@link Extra#LIFT_BY_HAND}.
   */
  FINISHED_SUITS(Goal.ALL_CARDS_HOME),
  /** One pile, {@code f}, takes a rank higher or lower in any suit, and any card while empty. */
  UP_OR_DOWN(Goal.TABLEAU_CLEARED),
  /** As {@link #UP_OR_DOWN}, but the pile is the waste, {@code w}, and there is no {@code f}. */
  UP_OR_DOWN_ON_WASTE(Goal.TABLEAU_CLEARED),
  /** {@code f} takes a top card if another top card of its suit is higher. Aces are high. */
  OUTRANKED_IN_SUIT(Goal.ONLY_ACES_LEFT),
  /**
   * {@code f1} takes any card of its suit. The next of the four starts with the base rank, and then
   * takes cards of its own suit whose rank is already on the one before it.
   */
  OSMOSIS(Goal.ALL_CARDS_HOME),
  /** {@code f1} to {@code f12} go up in suit, round the corner, to the rank of their hour. */
  CLOCK(Goal.ALL_CARDS_HOME),
  /**
   * {@code p1} to {@code p24} are three rows of eight. A place is started by a two, three or four,
   * according to its row, and then goes up in suit by threes. Their top cards stay in play. {@code
   * f} takes the aces.
   */
  ROWS_BY_THREES(Goal.ALL_CARDS_HOME),
  /** A free card is put on another that makes 13, and both go to {@code f}. A king goes alone. */
  PAIRS_OF_THIRTEEN(Goal.TABLEAU_CLEARED),
  /**
   * The columns are single places, five to a row. A card is put on one of its rank that it touches,
   * if only by a corner, and both go to {@code f}.
   */
  TOUCHING_PAIRS(Goal.ALL_CARDS_HOME),
  /**
   * The columns are single places, 13 to a row, and the aces are put aside on {@code f}. A row's
   * first place takes any two, and another gap the next card in suit after its left neighbour.
   */
  GAPS(Goal.ROWS_IN_ORDER),
  /**
   * The columns are single places in one line. A card goes one or three places towards {@code t1},
   * onto its suit or rank. The covered card goes to {@code f}, and the line closes up.
   */
  ACCORDION(Goal.ONE_CARD_LEFT);

  private final Goal usualGoal;

  Foundations(Goal usualGoal) {
    this.usualGoal = usualGoal;
  }

  Goal usualGoal() {
    return usualGoal;
  }
}
