package dev.parlor.klondike.hints;

import java.util.Arrays;

/**
 * The stock and the waste as a player knows them, together called the talon. Immutable.
 *
 * <p>The cards that were seen are numbered from 1 in the order of drawing, and the first {@code
 * waste} of them lie on the waste. Drawing among those is no move of its own: any card that drawing
 * would bring to the top counts as within reach. Only with limited passes is turning the waste over
 * a play.
 */
final class SeenStock {
  static final int NO_LIMIT = Integer.MAX_VALUE;

  final int draw;
  final int unseen;
  final int redeals;
  final long cards;
  private final byte[] order;
  private final int waste;

  /**
   * Describes a talon.
   *
   * @param order the bits of the cards seen, which during the first pass are just the waste
   * @param unseen the number of cards in the stock that were never drawn
   * @param redeals how often the waste may still be turned over, or {@link #NO_LIMIT}
   */
  SeenStock(int draw, byte[] order, int waste, int unseen, int redeals) {
    this.draw = draw;
    this.order = order;
    this.waste = waste;
    this.unseen = unseen;
    this.redeals = redeals;
    long set = 0;
    for (byte card : order) {
      set |= 1L << card;
    }
    cards = set;
  }

  int size() {
    return order.length + unseen;
  }

  /** Returns a card that was seen, by its place in the order of drawing, from 0. */
  int seenCard(int index) {
    return order[index];
  }

  /** Returns whether drawing on shows new cards, and leaves all that were in reach in reach. */
  boolean canLookForFree() {
    return unseen > 0 && !isLimited() && waste % draw == 0;
  }

  boolean isLimited() {
    return redeals != NO_LIMIT;
  }

  boolean canSpendPass() {
    return isLimited() && redeals > 0 && unseen == 0 && order.length > 0;
  }

  SeenStock turnedOver() {
    return new SeenStock(draw, order, 0, 0, redeals - 1);
  }

  /** Lists the cards within reach, the soonest first, and returns how many there are. */
  int reach(byte[] into) {
    int count = 0;
    int last = order.length;
    for (int place = waste; place < last; place += draw) {
      if (place > 0) {
        into[count++] = order[place - 1];
      }
    }
    if (last > 0) {
      into[count++] = order[last - 1];
    }
    if (unseen == 0 && !isLimited()) {
      for (int place = draw; place < last; place += draw) {
        if (!comesThisPass(place)) {
          into[count++] = order[place - 1];
        }
      }
    }
    return count;
  }

  /** Returns the cards that come up before the waste is turned over. */
  long thisPass() {
    long set = order.length == 0 ? 0 : 1L << order[order.length - 1];
    for (int place = waste == 0 ? draw : waste; place < order.length; place += draw) {
      set |= 1L << order[place - 1];
    }
    return set;
  }

  /** Returns the seen cards that would come up in a whole pass with none played. */
  long nextPass() {
    if (redeals == 0) {
      return 0;
    }
    long set = order.length == 0 || unseen > 0 ? 0 : 1L << order[order.length - 1];
    for (int place = draw; place <= order.length; place += draw) {
      set |= 1L << order[place - 1];
    }
    return set;
  }

  /** Returns the cards that could come up if any choice of the given ones were played. */
  long afterSomeOf(long played) {
    long set = 0;
    int gone = 0;
    for (int place = 1; place <= order.length; place++) {
      boolean uncovered = place < order.length && CardSet.has(played, order[place]);
      if (uncovered || (redeals > 0 && place % draw <= gone)) {
        set |= 1L << order[place - 1];
      }
      gone += CardSet.has(played, order[place - 1]) ? 1 : 0;
    }
    return set;
  }

  private boolean comesThisPass(int place) {
    return place == order.length || (place >= waste && (place - waste) % draw == 0);
  }

  /** Draws on to a card within reach, and takes it. */
  SeenStock without(int card) {
    int index = 0;
    while (order[index] != card) {
      index++;
    }
    byte[] rest = Arrays.copyOf(order, order.length - 1);
    System.arraycopy(order, index + 1, rest, index, rest.length - index);
    return new SeenStock(draw, rest, index, unseen, redeals);
  }

  /** Returns the talon after a draw of cards not seen before. */
  SeenStock showing(byte[] drawn) {
    byte[] more = Arrays.copyOf(order, order.length + drawn.length);
    System.arraycopy(drawn, 0, more, order.length, drawn.length);
    return new SeenStock(draw, more, more.length, unseen - drawn.length, redeals);
  }

  /** Tells apart the talons of one search that have the same cards but not the same reach. */
  int phase() {
    if (isLimited()) {
      return redeals * 32 + waste;
    }
    return waste % draw == 0 || waste == order.length ? 0 : waste;
  }
}
