package dev.parlor.klondike.solver;

/**
 * Which cards of the stock and waste can be reached by drawing, so that the search never treats a
 * draw as a move.
 *
 * <p>A talon is a set of <em>places</em>, one bit each, numbered in drawing order when the search
 * starts. Playing a card clears its bit and leaves every earlier card in the waste.
 */
final class ReachableStock {
  static final int ALL_PLACES = (1 << Position.MAX_TALON) - 1;

  /** Every third member of a byte, for 0, 1 or 2 members skipped first. */
  private static final byte[] THIRDS = new byte[3 << 8];

  static {
    for (int index = 0; index < THIRDS.length; index++) {
      int skip = index >> 8;
      for (int rest = index & 0xFF; rest != 0; rest &= rest - 1) {
        if (skip == 0) {
          THIRDS[index] |= (byte) Integer.lowestOneBit(rest);
        }
        skip = (skip + 2) % 3;
      }
    }
  }

  private ReachableStock() {}

  /** The places that come to the top of the waste before it is next turned over. */
  static int thisPass(int talon, int waste, int draw) {
    int stock = talon & ~waste;
    int drawn = draw == 1 ? stock : everyThird(stock) | Integer.highestOneBit(stock);
    return Integer.highestOneBit(talon & waste) | drawn;
  }

  /** The places that come to the top of the waste in a whole pass. */
  static int wholePass(int talon, int draw) {
    return thisPass(talon, 0, draw);
  }

  /**
   * How often the stock must be clicked, turning the waste over included, to bring a place to the
   * top of the waste. The place must be in this pass or in a whole pass.
   */
  static int clicksTo(int place, int talon, int waste, int draw) {
    int inWaste = Integer.bitCount(talon & waste);
    int wanted = Integer.bitCount(talon & (place - 1)) + 1;
    if ((thisPass(talon, waste, draw) & place) != 0) {
      return draws(wanted - inWaste, draw);
    }
    return draws(Integer.bitCount(talon) - inWaste, draw) + 1 + draws(wanted, draw);
  }

  private static int draws(int cards, int draw) {
    return draw == 1 ? cards : (cards + 2) / 3;
  }

  private static int everyThird(int places) {
    int second = 2 - Integer.bitCount(places & 0xFF) % 3;
    int third = 2 - Integer.bitCount(places & 0xFFFF) % 3;
    return (THIRDS[(2 << 8) | (places & 0xFF)] & 0xFF)
        | ((THIRDS[(second << 8) | ((places >> 8) & 0xFF)] & 0xFF) << 8)
        | ((THIRDS[(third << 8) | (places >> 16)] & 0xFF) << 16);
  }
}
