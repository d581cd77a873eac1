package dev.parlor.klondike.hints;

import dev.parlor.api.Rng;
import java.util.List;

/**
 * A player who never plans, peeks or takes a card back. They send safe cards up, and otherwise make
 * the first move that they notice, looking at the columns before the stock and overlooking one move
 * in ten. How often they win a deal is the measure of its difficulty.
 */
public final class CasualPlayer {
  private static final int OVERLOOKS_ONE_IN = 10;

  private CasualPlayer() {}

  /**
   * Plays a deck several times, and counts the wins.
   *
   * @param redeals how often the waste may be turned over, or {@link Integer#MAX_VALUE}
   * @param enough the count at which to stop early
   */
  public static int wins(int[] deck, int draw, int redeals, int tries, int enough) {
    HiddenDeal deal = new HiddenDeal(deck, draw, redeals);
    // The random mistakes have a fixed seed, so the count depends on the deck alone.
    Rng slips = Rng.of(0);
    int wins = 0;
    for (int i = 0; i < tries && wins < enough; i++) {
      wins += playsOut(deal, slips) ? 1 : 0;
    }
    return wins;
  }

  private static boolean playsOut(HiddenDeal deal, Rng slips) {
    SeenPosition position = deal.start();
    while (true) {
      List<Play> plays = position.plays();
      int choices = plays.size();
      while (choices > 0 && plays.get(choices - 1).comesDown()) {
        choices--;
      }
      if (choices == 0) {
        return position.isWon();
      }
      int noticed = 0;
      while (noticed < choices - 1 && slips.nextInt(OVERLOOKS_ONE_IN) == 0) {
        noticed++;
      }
      position = deal.after(position, plays.get(noticed));
    }
  }
}
