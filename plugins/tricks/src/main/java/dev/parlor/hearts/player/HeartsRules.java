package dev.parlor.hearts.player;

import static dev.parlor.tricks.search.CardSets.bit;
import static dev.parlor.tricks.search.CardSets.card;
import static dev.parlor.tricks.search.CardSets.has;

import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.SideScore;
import dev.parlor.tricks.search.Sides;

/**
 * The house rules of a match of Hearts, and the scoring that follows from them.
 *
 * @param jack whether the jack of diamonds takes off 10
 * @param queenBreaks whether the queen of spades breaks hearts
 * @param earlyPoints whether points may be discarded on the first trick
 * @param moonSubtracts whether a moon takes 26 off the shooter, and adds none to the others
 * @param noTrickBonus whether taking no trick takes off 5
 */
public record HeartsRules(
    int target,
    Sides sides,
    boolean jack,
    boolean queenBreaks,
    boolean earlyPoints,
    boolean moonSubtracts,
    boolean noTrickBonus) {

  public static final HeartsRules STANDARD =
      new HeartsRules(100, Sides.SOLO, false, false, false, false, false);

  public static final int TWO_OF_CLUBS = card(CardSets.CLUBS, 0);
  public static final int JACK_OF_DIAMONDS = card(CardSets.DIAMONDS, CardSets.JACK);
  public static final int QUEEN_OF_SPADES = card(CardSets.SPADES, CardSets.QUEEN);
  public static final long HEARTS = 0x1FFFL << card(CardSets.HEARTS, 0);
  public static final long PENALTIES = HEARTS | bit(QUEEN_OF_SPADES);
  public static final int MOON = 26;
  public static final int JACK_POINTS = -10;

  /** The parts of one side's score for a deal. */
  public record Parts(int hearts, int queen, int moon, int jack, int noTricks)
      implements SideScore {
    @Override
    public int total() {
      return hearts + queen + moon + jack + noTricks;
    }
  }

  /** Returns the penalty points among some cards. */
  public static int penalty(long cards) {
    return Long.bitCount(cards & HEARTS) + (has(cards, QUEEN_OF_SPADES) ? 13 : 0);
  }

  /** Returns the cards that a side has won, given those of each seat. */
  public long takenBy(int side, long[] taken) {
    return sides == Sides.SOLO ? taken[side] : taken[side] | taken[side + 2];
  }

  /** Scores a finished deal for a side, given the cards that each seat has won. */
  public Parts score(int side, long[] taken) {
    long own = takenBy(side, taken);
    int jackPoints = jack && has(own, JACK_OF_DIAMONDS) ? JACK_POINTS : 0;
    int noTricks = noTrickBonus && own == 0 ? -5 : 0;
    for (int shooter = 0; shooter < sides.count(); shooter++) {
      if ((takenBy(shooter, taken) & PENALTIES) == PENALTIES) {
        int moon = (shooter == side ? 0 : MOON) - (moonSubtracts ? MOON : 0);
        return new Parts(0, 0, moon, jackPoints, noTricks);
      }
    }
    return new Parts(penalty(own & HEARTS), penalty(own & ~HEARTS), 0, jackPoints, noTricks);
  }

  /** Returns the side that has won with these totals, or -1. A tie for the lowest plays on. */
  public int winner(int[] totals) {
    int lowest = 0;
    boolean tied = false;
    boolean reached = totals[0] >= target;
    for (int side = 1; side < totals.length; side++) {
      tied = totals[side] == totals[lowest] || (tied && totals[side] > totals[lowest]);
      lowest = totals[side] < totals[lowest] ? side : lowest;
      reached |= totals[side] >= target;
    }
    return reached && !tied ? lowest : -1;
  }
}
