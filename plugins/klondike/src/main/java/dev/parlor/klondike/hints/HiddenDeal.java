package dev.parlor.klondike.hints;

import java.util.Arrays;

/** A dealt deck, which shows its cards to a simulated player only as play uncovers them. */
final class HiddenDeal {
  private static final int IN_COLUMNS = 28;

  private final int[] tops = new int[SeenPosition.COLUMNS];
  private final int[] beneath = new int[52];
  private final byte[] stock = new byte[52 - IN_COLUMNS];
  private final SeenStock talon;

  HiddenDeal(int[] deck, int draw, int redeals) {
    int at = 0;
    for (int row = 0; row < SeenPosition.COLUMNS; row++) {
      for (int column = row; column < SeenPosition.COLUMNS; column++) {
        int card = CardSet.bit(deck[at++]);
        beneath[card] = tops[column];
        tops[column] = card;
      }
    }
    for (int i = 0; i < stock.length; i++) {
      stock[i] = (byte) CardSet.bit(deck[at++]);
    }
    talon = new SeenStock(draw, new byte[0], 0, stock.length, redeals);
  }

  SeenPosition start() {
    return SeenPosition.ofDeal(tops, talon);
  }

  /** Makes a play, and shows whatever it uncovers. */
  SeenPosition after(SeenPosition position, Play play) {
    SeenPosition next = position.after(play);
    if (next.drawing) {
      int from = stock.length - position.talon.unseen;
      return next.drawn(Arrays.copyOfRange(stock, from, Math.min(from + talon.draw, stock.length)));
    }
    return next.turning > 0 ? next.turnedUp(beneath[play.card()]) : next;
  }
}
