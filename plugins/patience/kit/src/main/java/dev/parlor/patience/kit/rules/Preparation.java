package dev.parlor.patience.kit.rules;

/**
 * How the shuffled cards are rearranged before they are dealt by the pattern. Cards that are
 * brought to the front are usually dealt to the foundations, as by {@code f1..4}.
 *
 * @since 1.1
 */
public enum Preparation {
  /** They stay as they are. */
  NONE,
  /** The aces come first. */
  ACES_FIRST,
  /** The ace of spades comes first. */
  ACE_OF_SPADES_FIRST,
  /** The cards of the first card's rank come first. */
  FIRST_RANK_FIRST,
  /** The last ace, two, three and four come first, in that order. */
  ACE_TO_FOUR_FIRST,
  /** The twelve cards that start the {@link Foundations#CLOCK} come first, from one o'clock. */
  CLOCK_FIRST,
  /** Each king changes places with the deepest card beneath it in its column that is no king. */
  KINGS_SUNK
}
