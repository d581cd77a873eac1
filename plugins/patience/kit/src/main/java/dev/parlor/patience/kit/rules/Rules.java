package dev.parlor.patience.kit.rules;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A patience, as a value made of rule words. Immutable: a method that is given a word returns a
 * copy with that word changed, and the method of the same name with no argument reads it.
 *
 * <pre>{@code
 * Rules freeCell =
 *     Rules.packs(1)
 *         .columns(8)
 *         .build(Build.ALTERNATE_COLOURS)
 *         .group(Group.RUN_BY_FREE_SPACE)
 *         .cells(4)
 *         .deal("t1..8*6 t1..4");
 * Rules bakersGame = freeCell.build(Build.SAME_SUIT);
 * }</pre>
 *
 * <p>The piles are the stock {@code s}, the waste {@code w}, columns {@code t1}, reserves {@code
 * r1}, cells {@code c1}, foundations {@code f1} (a lone one is {@code f}) and other places {@code
 * p1}. A face-down card turns up by itself when it is free.
 *
 * @since 1.1
 */
public final class Rules {
  /** The {@link #passes} of a stock with no limit. */
  public static final int UNLIMITED = Integer.MAX_VALUE;

  /** The table's counter of redeals made. It stays 0 where there is no limit. */
  public static final String REDEALS = "redeals";

  /** The table's counter that holds the base rank, with {@link Extra#BASE_FROM_DEAL}. */
  public static final String BASE = "base";

  private final int packs;
  private List<Suit> suits = Suit.ALL;
  private int columns;
  private Shape shape = Shape.COLUMNS;
  private Build build = Build.NONE;
  private Group group = Group.ONE_CARD;
  private Spaces spaces = Spaces.ANY_CARD;
  private int cells;
  private int reserves;
  private Foundations foundations = Foundations.UP_IN_SUIT;
  private Goal goal = Goal.ALL_CARDS_HOME;
  private Stock stock = Stock.NONE;
  private int draw = 1;
  private int passes = 1;
  private int extras;
  private Scoring scoring = Scoring.NONE;
  private Preparation preparation = Preparation.NONE;
  private String deal = "";

  private Rules(int packs) {
    this.packs = packs;
  }

  /**
   * Starts a patience with one to four packs. Until it is changed it has no columns, cells,
   * reserves or stock; nothing builds, one card moves at a time, a space takes any card, and the
   * foundations go up in suit from the ace.
   */
  public static Rules packs(int count) {
    return new Rules(within("packs", count, 1, 4));
  }

  /** Returns the number of packs. */
  public int packs() {
    return packs;
  }

  private static int within(String word, int count, int least, int most) {
    if (count < least || count > most) {
      throw new IllegalArgumentException(
          "A patience has from " + least + " to " + most + " " + word + ", not " + count);
    }
    return count;
  }

  /** Plain copies and no lambdas, since a pack builds all its rules while Parlor starts. */
  private Rules copy() {
    Rules copy = new Rules(packs);
    copy.suits = suits;
    copy.columns = columns;
    copy.shape = shape;
    copy.build = build;
    copy.group = group;
    copy.spaces = spaces;
    copy.cells = cells;
    copy.reserves = reserves;
    copy.foundations = foundations;
    copy.goal = goal;
    copy.stock = stock;
    copy.draw = draw;
    copy.passes = passes;
    copy.extras = extras;
    copy.scoring = scoring;
    copy.preparation = preparation;
    copy.deal = deal;
    return copy;
  }

  /** Returns a copy whose packs of 52 are made of only one or two suits, or of all four. */
  public Rules suits(Suit... used) {
    if (used.length == 0 || Suit.ALL.size() % used.length != 0) {
      throw new IllegalArgumentException("A pack has 1, 2 or 4 suits, not " + used.length);
    }
    Rules copy = copy();
    copy.suits = List.of(used);
    return copy;
  }

  /** Returns the suits that are used. */
  public List<Suit> suits() {
    return suits;
  }

  /** Returns a copy with so many columns, up to 52. */
  public Rules columns(int count) {
    Rules copy = copy();
    copy.columns = within("columns", count, 0, 52);
    return copy;
  }

  /** Returns the number of columns. A pyramid or peaks have none. */
  public int columns() {
    return columns;
  }

  /** Returns a copy whose tableau lies in another way. */
  public Rules shape(Shape word) {
    Rules copy = copy();
    copy.shape = word;
    return copy;
  }

  /** Returns how the tableau lies. */
  public Shape shape() {
    return shape;
  }

  /** Returns a copy whose columns are built in another way. */
  public Rules build(Build word) {
    Rules copy = copy();
    copy.build = word;
    return copy;
  }

  /** Returns which card may be put on another in a column. */
  public Build build() {
    return build;
  }

  /** Returns a copy in which other cards move together. */
  public Rules group(Group word) {
    Rules copy = copy();
    copy.group = word;
    return copy;
  }

  /** Returns which cards move together. */
  public Group group() {
    return group;
  }

  /** Returns a copy whose empty columns take other cards. */
  public Rules spaces(Spaces word) {
    Rules copy = copy();
    copy.spaces = word;
    return copy;
  }

  /** Returns what an empty column takes. */
  public Spaces spaces() {
    return spaces;
  }

  /** Returns a copy with so many cells, up to 12. A cell holds any one card. */
  public Rules cells(int count) {
    Rules copy = copy();
    copy.cells = within("cells", count, 0, 12);
    return copy;
  }

  /** Returns the number of cells. */
  public int cells() {
    return cells;
  }

  /**
   * Returns a copy with so many reserves, up to 24. A reserve gives its top card, and takes none.
   */
  public Rules reserves(int count) {
    Rules copy = copy();
    copy.reserves = within("reserves", count, 0, 24);
    return copy;
  }

  /** Returns the number of reserves. */
  public int reserves() {
    return reserves;
  }

  /** Returns a copy with other foundations, and with the goal that usually goes with them. */
  public Rules foundations(Foundations word) {
    Rules copy = copy();
    copy.foundations = word;
    copy.goal = word.usualGoal();
    return copy;
  }

  /** Returns how cards leave the tableau. */
  public Foundations foundations() {
    return foundations;
  }

  /** Returns a copy with another goal. Give it after the foundations. */
  public Rules goal(Goal word) {
    Rules copy = copy();
    copy.goal = word;
    return copy;
  }

  /** Returns what wins. */
  public Goal goal() {
    return goal;
  }

  /** Returns a copy with another kind of stock. */
  public Rules stock(Stock word) {
    Rules copy = copy();
    copy.stock = word;
    return copy;
  }

  /** Returns what a tap on the stock does. */
  public Stock stock() {
    return stock;
  }

  /** Returns a copy whose stock turns so many cards at a time onto a waste, up to 5. */
  public Rules draw(int count) {
    Rules copy = stock(Stock.DRAW);
    copy.draw = within("cards to a draw", count, 1, 5);
    return copy;
  }

  /** Returns how many cards a {@link Stock#DRAW} turns. */
  public int draw() {
    return draw;
  }

  /**
   * Returns a copy with so many passes through the stock or deals in all, or {@link #UNLIMITED}.
   */
  public Rules passes(int count) {
    Rules copy = copy();
    copy.passes = within("passes", count, 1, UNLIMITED);
    return copy;
  }

  /** Returns the passes through the stock, which is one more than the redeals. */
  public int passes() {
    return passes;
  }

  /** Returns a copy that has an extra rule. */
  public Rules with(Extra extra) {
    return with(extra, true);
  }

  /** Returns a copy that has an extra rule, or has not. */
  public Rules with(Extra extra, boolean on) {
    Rules copy = copy();
    copy.extras = on ? extras | bit(extra) : extras & ~bit(extra);
    return copy;
  }

  /** Returns a copy that does not have an extra rule. */
  public Rules without(Extra extra) {
    return with(extra, false);
  }

  /** Returns whether an extra rule holds. */
  public boolean has(Extra extra) {
    return (extras & bit(extra)) != 0;
  }

  @SuppressWarnings("EnumOrdinal") // The bits are never stored.
  private static int bit(Extra extra) {
    return 1 << extra.ordinal();
  }

  /** Returns a copy that counts points in another way. */
  public Rules scoring(Scoring word) {
    Rules copy = copy();
    copy.scoring = word;
    return copy;
  }

  /** Returns how points are counted. */
  public Scoring scoring() {
    return scoring;
  }

  /** Returns a copy that rearranges the shuffled cards before the deal. */
  public Rules preparation(Preparation word) {
    Rules copy = copy();
    copy.preparation = word;
    return copy;
  }

  /** Returns how the shuffled cards are rearranged. */
  public Preparation preparation() {
    return preparation;
  }

  /** Returns a copy that is dealt by a {@link DealPattern}, such as {@code -t1..7*2 t1..7}. */
  public Rules deal(String pattern) {
    Rules copy = copy();
    copy.deal = pattern;
    return copy;
  }

  /**
   * Reads the deal's pattern anew.
   *
   * @throws IllegalArgumentException if it cannot be read
   */
  public DealPattern deal() {
    return new DealPattern(deal, columns, has(Extra.ALL_FACE_UP));
  }

  /** Returns the cards in order, pack by pack. */
  public int[] deck() {
    int[] deck = new int[packs * 52];
    int repeats = Suit.ALL.size() / suits.size();
    for (int i = 0; i < deck.length; i++) {
      deck[i] = Cards.of(i % Cards.KING + 1, suits.get(i % 52 / Cards.KING / repeats));
    }
    return deck;
  }

  /** Returns whether a card fits on another in a column, wherever it comes from. */
  public boolean builds(int under, int card) {
    boolean down = isNextRank(card, under);
    boolean sameSuit = Cards.suit(under) == Cards.suit(card);
    return switch (build) {
      case ALTERNATE_COLOURS -> down && Cards.isRed(under) != Cards.isRed(card);
      case SAME_SUIT -> down && sameSuit;
      case SAME_COLOUR -> down && Cards.isRed(under) == Cards.isRed(card);
      case OTHER_SUIT -> down && !sameSuit;
      case ANY_SUIT -> down;
      case SAME_SUIT_UP_OR_DOWN -> sameSuit && (down || isNextRank(under, card));
      case FROM_WASTE -> true;
      case NONE -> false;
    };
  }

  /**
   * Returns whether the second card is one rank above the first, allowing for {@link Extra#WRAP}.
   */
  public boolean isNextRank(int lower, int higher) {
    return (Cards.rank(lower) > 0 && Cards.rank(higher) == Cards.rank(lower) + 1)
        || (has(Extra.WRAP) && Cards.isKing(lower) && Cards.isAce(higher));
  }

  /** Returns the rank with which the foundations of a table start. */
  public int baseRank(Table table) {
    return Math.max(Cards.ACE, table.counter(BASE));
  }

  /** Returns the redeals that a table has left, or {@link #UNLIMITED}. */
  public int redealsLeft(Table table) {
    return passes == UNLIMITED ? UNLIMITED : passes - 1 - table.counter(REDEALS);
  }

  /**
   * Returns the places that cover one of a pyramid or of the peaks: two, or none in the lowest row.
   * Places are counted from 0 here, so {@code p1} is 0.
   */
  public int[] coveredBy(int place) {
    int left = -1;
    if (shape == Shape.PYRAMID && place < 21) {
      int row = (int) ((Math.sqrt(8 * place + 1) - 1) / 2);
      left = place + row + 1;
    } else if (shape == Shape.PEAKS && place < 18) {
      left = place < 3 ? 3 + 2 * place : place < 9 ? place + 6 + (place - 3) / 2 : place + 9;
    }
    return left < 0 ? new int[0] : new int[] {left, left + 1};
  }

  private List<Object> words() {
    return List.of(
        packs,
        suits,
        columns,
        shape,
        build,
        group,
        spaces,
        cells,
        reserves,
        foundations,
        goal,
        stock,
        draw,
        passes,
        Arrays.stream(Extra.values()).filter(this::has).toList(),
        scoring,
        preparation,
        deal);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Rules that && words().equals(that.words()));
  }

  @Override
  public int hashCode() {
    return ((deal.hashCode() * 31 + extras) * 31 + columns) * 31 + passes;
  }

  @Override
  public String toString() {
    return words().toString();
  }
}
