package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Shape;
import dev.parlor.patience.kit.rules.Spaces;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * The kernel of Golf, TriPeaks, Black Hole and All in a Row. A whole position is its key: a bit for
 * each card of the tableau, then the rank on the pile, then the number of cards drawn.
 *
 * <p>A sound search joins draws to the play that follows, and draws no further than it must to play
 * that card, since what is left in the stock can still be drawn afterwards.
 */
public final class GolfKernel extends FamilyKernel {
  private static final int CARD_LEFT = 0;
  private static final int CARD_DRAWN = 1;
  private static final int UNEVEN_COLUMNS = 2;
  private static final int RANK_SHORT_OF_NEIGHBOURS = 3;
  private static final int CARD_COVERED = 4;

  private static final int DRAWN_BITS = 6;
  private static final int DRAWN_MASK = (1 << DRAWN_BITS) - 1;
  private static final int CARDS_SHIFT = DRAWN_BITS + 4;
  private static final int EMPTY = RANKS;

  private final String[] piles;
  private final String target;

  /** For each rank on the pile, the ranks that it takes. */
  private final int[] takes = new int[RANKS + 1];

  private final int[] ranks = new int[PACK];
  private final int[] pileOf = new int[PACK];
  private final long[] ofPile;
  private final long[] ofRank = new long[RANKS];
  private final long[] covers = new long[PACK];
  private final int[] stock = new int[PACK];

  /** For each number of cards drawn, how many of each rank are left to draw. */
  private final int[][] inStock = new int[PACK + 1][RANKS];

  private final int[] counts = new int[RANKS];
  private final int[] supply = new int[RANKS];
  private final RankTour tour = new RankTour();
  private final boolean inColumns;
  private final boolean wraps;
  private long belowAnother;
  private long mayBeLast;
  private int stockSize;

  /** Compiles rules that {@link #suits} this kernel. */
  public GolfKernel(Rules rules, Pruning pruning) {
    super(rules, pruning, 0);
    inColumns = rules.shape() != Shape.PEAKS && rules.shape() != Shape.PYRAMID;
    piles = inColumns ? names("t", rules.columns()) : names("p", 28);
    ofPile = new long[piles.length];
    target = rules.foundations() == Foundations.UP_OR_DOWN ? "f" : "w";
    wraps = rules.has(Extra.WRAP);
    for (int top = 0; top < RANKS; top++) {
      for (int rank = 0; rank < RANKS; rank++) {
        takes[top] |= rules.isNextRank(top, rank) || rules.isNextRank(rank, top) ? 1 << rank : 0;
      }
    }
    takes[RANKS - 1] = rules.has(Extra.NOTHING_ON_KING) ? 0 : takes[RANKS - 1];
    takes[EMPTY] = (1 << RANKS) - 1;
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules rules) {
    boolean stock =
        rules.foundations() == Foundations.UP_OR_DOWN
            ? rules.stock() == Stock.NONE
            : rules.stock() == Stock.DRAW && rules.draw() == 1 && rules.passes() == 1;
    return isPlain(rules)
        && stock
        && rules.goal() == Goal.TABLEAU_CLEARED
        && rules.build() == Build.NONE
        && (rules.spaces() == Spaces.NONE || rules.columns() == 0)
        && !rules.has(Extra.STOCK_TOP_IN_PLAY);
  }

  @Override
  public void load(Table table) {
    Arrays.fill(ofRank, 0);
    belowAnother = 0;
    int count = 0;
    for (int pile = 0; pile < piles.length; pile++) {
      Pile cards = table.pile(piles[pile]);
      ofPile[pile] = ((1L << cards.size()) - 1) << count;
      belowAnother |= ofPile[pile] & ofPile[pile] >>> 1;
      for (int i = 0; i < cards.size(); i++) {
        ranks[count] = cards.card(i) % RANKS;
        pileOf[count] = pile;
        ofRank[ranks[count]] |= 1L << count;
        count++;
      }
    }
    for (int card = 0; card < count && !inColumns; card++) {
      covers[card] = 0;
      for (int place : rules.coveredBy(pileOf[card])) {
        covers[card] |= ofPile[place];
      }
    }
    mayBeLast = inColumns ? ~(belowAnother << 1) : -1L;
    stockSize = rules.stock() == Stock.NONE ? 0 : table.pile("s").size();
    Arrays.fill(inStock[stockSize], 0);
    for (int i = stockSize - 1; i >= 0; i--) {
      stock[i] = table.pile("s").card(stockSize - 1 - i) % RANKS;
      System.arraycopy(inStock[i + 1], 0, inStock[i], 0, RANKS);
      inStock[i][stock[i]]++;
    }
    Pile pile = table.pile(target);
    set((1L << count) - 1, pile.isEmpty() ? EMPTY : pile.top() % RANKS, 0);
  }

  private void set(long left, int top, int drawn) {
    bits = left << CARDS_SHIFT | (long) top << DRAWN_BITS | drawn;
  }

  private long left() {
    return bits >>> CARDS_SHIFT;
  }

  private int top() {
    return (int) (bits >>> DRAWN_BITS) & 0xF;
  }

  private int drawn() {
    return (int) bits & DRAWN_MASK;
  }

  private long free() {
    long left = left();
    if (inColumns) {
      return left & ~(left >>> 1 & belowAnother);
    }
    long free = 0;
    for (long rest = left; rest != 0; rest &= rest - 1) {
      free |= (covers[Long.numberOfTrailingZeros(rest)] & left) == 0 ? Long.lowestOneBit(rest) : 0;
    }
    return free;
  }

  /** A move is a card, and the number of cards that have been drawn by the time it is played. */
  @Override
  public int listMoves(int[] moves) {
    if (!every && wraps && drawn() == stockSize && top() != EMPTY) {
      return listTourMoves(moves);
    }
    int count = 0;
    long waiting = free();
    int top = top();
    for (int drawn = drawn(); waiting != 0; drawn++) {
      for (int wanted = takes[top]; wanted != 0; wanted &= wanted - 1) {
        long playable = waiting & ofRank[Integer.numberOfTrailingZeros(wanted)];
        waiting &= ~playable;
        for (playable = best(playable); playable != 0; playable &= playable - 1) {
          moves[count++] = Long.numberOfTrailingZeros(playable) << DRAWN_BITS | drawn;
        }
      }
      if (every || drawn == stockSize) {
        break;
      }
      top = stock[drawn];
    }
    if (every && drawn() < stockSize) {
      moves[count++] = TAP;
    }
    return count;
  }

  /** Of free cards of one rank, a column's last can wait, since it uncovers nothing. */
  private long best(long alike) {
    long uncovering = every || !inColumns ? alike : alike & ~mayBeLast;
    return uncovering != 0 ? uncovering : Long.lowestOneBit(alike);
  }

  /** With nothing left to draw, leaves out the moves after which no {@link RankTour} is left. */
  private int listTourMoves(int[] moves) {
    long left = left();
    long free = free();
    int ends = 0;
    for (int rank = 0; rank < RANKS; rank++) {
      counts[rank] = Long.bitCount(left & ofRank[rank]);
      ends |= (left & ofRank[rank] & mayBeLast) == 0 ? 0 : 1 << rank;
    }
    int count = 0;
    for (int wanted = tour.prepare(counts, top()) ? takes[top()] : 0;
        wanted != 0;
        wanted &= wanted - 1) {
      int rank = Integer.numberOfTrailingZeros(wanted);
      long playable = best(free & ofRank[rank]);
      if (playable != 0 && tour.canStartWith(rank, ends)) {
        for (; playable != 0; playable &= playable - 1) {
          moves[count++] = Long.numberOfTrailingZeros(playable) << DRAWN_BITS | drawn();
        }
      }
    }
    return count;
  }

  @Override
  public void play(int move) {
    if (move == TAP) {
      write("s");
      set(left(), stock[drawn()], drawn() + 1);
      return;
    }
    int card = move >>> DRAWN_BITS;
    if (isWriting()) {
      for (int i = drawn(); i < (move & DRAWN_MASK); i++) {
        write("s");
      }
      write(piles[pileOf[card]], target);
    }
    set(left() & ~(1L << card), ranks[card], move & DRAWN_MASK);
  }

  @Override
  public boolean isWon() {
    return left() == 0;
  }

  @Override
  public long spentBits() {
    return DRAWN_MASK;
  }

  /** Each card that is left must follow a different card of a neighbouring rank. */
  @Override
  public boolean isHopeless() {
    if (top() == EMPTY || (wraps && drawn() == stockSize)) {
      return false;
    }
    count();
    for (int rank = 0; rank < RANKS; rank++) {
      int lower = rank == 0 ? (wraps ? supply[RANKS - 1] : 0) : supply[rank - 1];
      int higher = rank == RANKS - 1 ? (wraps ? supply[0] : 0) : supply[rank + 1];
      if (counts[rank] > lower + higher) {
        return true;
      }
      if (!wraps && rank < RANKS - 1) {
        // No later rank can use the lower neighbours, so they are used first.
        supply[rank + 1] -= Math.max(0, counts[rank] - lower);
      }
    }
    return false;
  }

  private void count() {
    long left = left();
    int[] toDraw = inStock[drawn()];
    for (int rank = 0; rank < RANKS; rank++) {
      counts[rank] = Long.bitCount(left & ofRank[rank]);
      supply[rank] = counts[rank] + toDraw[rank] + (rank == top() ? 1 : 0);
    }
    supply[RANKS - 1] = takes[RANKS - 1] == 0 ? 0 : supply[RANKS - 1];
  }

  @Override
  public int cost() {
    long left = left();
    int uneven = 0;
    for (int pile = 0; pile < ofPile.length && inColumns; pile++) {
      int height = Long.bitCount(left & ofPile[pile]);
      uneven += height * height;
    }
    count();
    int shortage = 0;
    for (int rank = 0; rank < RANKS; rank++) {
      int lower = rank == 0 ? (wraps ? supply[RANKS - 1] : 0) : supply[rank - 1];
      int higher = rank == RANKS - 1 ? (wraps ? supply[0] : 0) : supply[rank + 1];
      shortage += Math.max(0, 2 * counts[rank] - lower - higher);
    }
    return weights[CARD_LEFT] * Long.bitCount(left)
        + weights[CARD_DRAWN] * drawn()
        + weights[UNEVEN_COLUMNS] * uneven / 2
        + weights[RANK_SHORT_OF_NEIGHBOURS] * shortage
        + weights[CARD_COVERED] * Long.bitCount(left & ~free());
  }

  @Override
  public boolean isShallow() {
    return true;
  }

  @Override
  public int stage() {
    return drawn();
  }
}
