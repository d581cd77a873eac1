package dev.parlor.racing.race;

/** The rules of a race: the length of the track, and how its side cards behave. */
public record Variant(int sideCards, FlipRule flipRule, boolean sidesShown) {
  public static final int FEWEST_SIDE_CARDS = 3;
  public static final int MOST_SIDE_CARDS = 10;
  public static final Variant CLASSIC = new Variant(5, FlipRule.LAST, false);

  public int finishRow() {
    return sideCards + 1;
  }

  /** Returns whether the next side card turns, when so many have turned already. */
  public boolean turnsNext(int turned, HorseRows field) {
    return turned < sideCards && flipRule.turns(turned + 1, field);
  }

  /**
   * Returns whether a race can outlast the draw pile. The longest one takes all four horses to the
   * last row, makes up for every setback, and then needs the winning card. That is at most 51
   * cards, and two piles hold at least 76, so no race needs a second reshuffle.
   */
  public boolean canRunOut() {
    int setbacks = flipRule == FlipRule.NEVER ? 0 : sideCards;
    return 4 * sideCards + setbacks + 1 > Race.CARDS - sideCards;
  }
}
