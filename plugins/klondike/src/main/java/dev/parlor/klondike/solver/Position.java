package dev.parlor.klondike.solver;

import java.util.Arrays;

/**
 * An immutable Klondike position with every card known, and the rules it is played under.
 *
 * <p>A card is its id from 0 to 51: {@code id % 13} is the rank from ace to king, and {@code id /
 * 13} the suit (clubs, diamonds, hearts, spades). Every pile is listed from the bottom up, so the
 * last card of the stock is drawn next and the last card of the waste can be played.
 */
public final class Position {
  /** The number of redeals left when the waste may be turned over without limit. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** The top card of an empty foundation. */
  public static final int NO_CARD = -1;

  static final int COLUMNS = 7;
  static final int FOUNDATIONS = 4;
  static final int MAX_TALON = 24;
  private static final int MAX_FACE_DOWN = 21;

  private final int[][] columns;
  private final int[] faceDown;
  private final int[] foundationTops;
  private final int[] talon;
  private final int wasteSize;
  private final int draw;
  private final int redealsLeft;

  /**
   * Copies and checks a position.
   *
   * @param columns the seven columns, face-down cards included
   * @param faceDown how many cards of each column lie face down
   * @param foundationTops the top card of {@code f1} to {@code f4}, or {@link #NO_CARD}
   * @param stock the stock, with the next card to be drawn last
   * @param waste the waste, with its playable card last
   * @param draw 1 or 3
   * @param redealsLeft how often the waste may still be turned over (0 during the last pass), or
   *     {@link #UNLIMITED}
   * @throws IllegalArgumentException if this is not a Klondike position
   */
  public Position(
      int[][] columns,
      int[] faceDown,
      int[] foundationTops,
      int[] stock,
      int[] waste,
      int draw,
      int redealsLeft) {
    require(columns.length == COLUMNS && faceDown.length == COLUMNS, "there must be 7 columns");
    require(foundationTops.length == FOUNDATIONS, "there must be 4 foundations");
    require(draw == 1 || draw == 3, "the draw must be 1 or 3");
    require(redealsLeft >= 0, "the redeals left cannot be negative");
    require(stock.length + waste.length <= MAX_TALON, "stock and waste hold more than 24 cards");
    this.columns = new int[COLUMNS][];
    for (int column = 0; column < COLUMNS; column++) {
      this.columns[column] = columns[column].clone();
    }
    this.faceDown = faceDown.clone();
    this.foundationTops = foundationTops.clone();
    this.talon = Arrays.copyOf(waste, waste.length + stock.length);
    for (int i = 0; i < stock.length; i++) {
      talon[talon.length - 1 - i] = stock[i];
    }
    this.wasteSize = waste.length;
    this.draw = draw;
    this.redealsLeft = redealsLeft;
    checkCards();
    checkColumns();
  }

  /**
   * Deals a deck: 28 cards go out row by row from the left, and the 29th is the first to be drawn.
   *
   * @throws IllegalArgumentException if the deck is not the 52 cards, or a rule is out of range
   */
  public static Position deal(int[] deck, int draw, int redealsLeft) {
    require(deck.length == 52, "a deck has 52 cards");
    int[][] columns = new int[COLUMNS][];
    int[] faceDown = new int[COLUMNS];
    for (int column = 0; column < COLUMNS; column++) {
      columns[column] = new int[column + 1];
      faceDown[column] = column;
    }
    int next = 0;
    for (int row = 0; row < COLUMNS; row++) {
      for (int column = row; column < COLUMNS; column++) {
        columns[column][row] = deck[next++];
      }
    }
    int[] stock = new int[MAX_TALON];
    for (int i = 0; i < stock.length; i++) {
      stock[i] = deck[deck.length - 1 - i];
    }
    int[] foundationTops = {NO_CARD, NO_CARD, NO_CARD, NO_CARD};
    return new Position(columns, faceDown, foundationTops, stock, new int[0], draw, redealsLeft);
  }

  int columnSize(int column) {
    return columns[column].length;
  }

  int card(int column, int row) {
    return columns[column][row];
  }

  int faceDown(int column) {
    return faceDown[column];
  }

  int foundationTop(int foundation) {
    return foundationTops[foundation];
  }

  /** The talon is the waste and then the stock, in the order in which a pass shows them. */
  int talonSize() {
    return talon.length;
  }

  int talonCard(int place) {
    return talon[place];
  }

  int wasteSize() {
    return wasteSize;
  }

  int draw() {
    return draw;
  }

  int redealsLeft() {
    return redealsLeft;
  }

  @Override
  public String toString() {
    return "columns %s, face down %s, foundations %s, talon %s, waste %d, draw %d, redeals %d"
        .formatted(
            Arrays.deepToString(columns),
            Arrays.toString(faceDown),
            Arrays.toString(foundationTops),
            Arrays.toString(talon),
            wasteSize,
            draw,
            redealsLeft);
  }

  private void checkCards() {
    long seen = 0;
    for (int[] column : columns) {
      for (int card : column) {
        seen = withNewCard(seen, card);
      }
    }
    for (int card : talon) {
      seen = withNewCard(seen, card);
    }
    for (int top : foundationTops) {
      if (top != NO_CARD) {
        seen = withNewCard(seen, top);
        for (int card = top - top % 13; card < top; card++) {
          seen = withNewCard(seen, card);
        }
      }
    }
    require(Long.bitCount(seen) == 52, "a card is missing");
  }

  private static long withNewCard(long seen, int card) {
    if (card < 0 || card >= 52) {
      throw new IllegalArgumentException(card + " is not a card");
    }
    if (((seen >>> card) & 1) != 0) {
      throw new IllegalArgumentException("card " + card + " is there twice");
    }
    return seen | (1L << card);
  }

  private void checkColumns() {
    int hidden = 0;
    for (int column = 0; column < COLUMNS; column++) {
      int[] cards = columns[column];
      require(
          faceDown[column] >= 0 && faceDown[column] < Math.max(1, cards.length),
          "a column's top card must be face up");
      hidden += faceDown[column];
      for (int row = faceDown[column] + 1; row < cards.length; row++) {
        require(
            CardBits.buildsOn(CardBits.fromId(cards[row]), CardBits.fromId(cards[row - 1])),
            "face-up cards must run down in alternating colours");
      }
    }
    require(hidden <= MAX_FACE_DOWN, "more than 21 cards lie face down");
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException(fault);
    }
  }
}
