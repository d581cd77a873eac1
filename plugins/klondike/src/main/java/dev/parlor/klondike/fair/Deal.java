package dev.parlor.klondike.fair;

import java.util.Arrays;

/** A dealt deck, which shows its cards to a simulated player only as play uncovers them. */
final class Deal {
  private static final int IN_COLUMNS = 28;

  private final int[] tops = new int[Sight.COLUMNS];
  private final int[] beneath = new int[52];
  private final byte[] stock = new byte[52 - IN_COLUMNS];
  private final Talon talon;

  Deal(int[] deck, int draw, int redeals) {
    int at = 0;
    for (int row = 0; row < Sight.COLUMNS; row++) {
      for (int column = row; column < Sight.COLUMNS; column++) {
        int card = CardSet.bit(deck[at++]);
        beneath[card] = tops[column];
        tops[column] = card;
      }
    }
    for (int i = 0; i < stock.length; i++) {
      stock[i] = (byte) CardSet.bit(deck[at++]);
    }
    talon = new Talon(draw, new byte[0], 0, stock.length, redeals);
  }

  Sight start() {
    return Sight.ofDeal(tops, talon);
  }

  /** Makes a play, and shows whatever it uncovers. */
  Sight after(Sight sight, Play play) {
    Sight next = sight.after(play);
    if (next.drawing) {
      int from = stock.length - sight.talon.unseen;
      return next.drawn(Arrays.copyOfRange(stock, from, Math.min(from + talon.draw, stock.length)));
    }
    return next.turning > 0 ? next.turnedUp(beneath[play.card()]) : next;
  }
}
