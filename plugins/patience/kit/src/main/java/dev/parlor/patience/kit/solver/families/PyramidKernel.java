package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Shape;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * The kernel of Pyramid. A whole position is a bit for each card that is left, then the redeals
 * made, then how far the stock has been turned. The pyramid's places are cards 0 to 27, and the
 * waste and stock follow in the order of drawing.
 *
 * <p>A sound search discards a king as soon as it shows, since it can only be in the way. It joins
 * taps to the pair that follows, and taps no further than it must for that pair.
 */
public final class PyramidKernel extends FamilyKernel {
  private static final int IN_PYRAMID = 0;
  private static final int IN_TALON = 1;
  private static final int TURNED = 2;
  private static final int FEW_PARTNERS = 3;
  private static final int COVERED = 4;

  private static final int PLACES = 28;
  private static final long PYRAMID = (1L << PLACES) - 1;
  private static final int CURSOR_BITS = 6;
  private static final int CURSOR_MASK = (1 << CURSOR_BITS) - 1;
  private static final int CARDS_SHIFT = 12;
  private static final int SPENT_MASK = (1 << CARDS_SHIFT) - 1;
  private static final int MOST_PASSES = 1 << (CARDS_SHIFT - CURSOR_BITS);

  private final String[] places = names("p", PLACES);
  private final long[] covers = new long[PLACES];

  /** For each place, those that must go before or after it, and so cannot pair with it. */
  private final long[] related = new long[PLACES];

  private final long[] partners = new long[PACK];
  private final long[] listed = new long[PACK];
  private final long mustGo;
  private final boolean stockTop;
  private final boolean endless;
  private long kings;
  private int redeals;

  /** Compiles rules that {@link #suits} this kernel. */
  public PyramidKernel(Rules rules, Pruning pruning) {
    super(rules, pruning, 0);
    mustGo = rules.goal() == Goal.TABLEAU_CLEARED ? PYRAMID : -1L;
    stockTop = rules.has(Extra.STOCK_TOP_IN_PLAY);
    endless = rules.passes() == Rules.UNLIMITED;
    for (int place = PLACES - 1; place >= 0; place--) {
      for (int cover : rules.coveredBy(place)) {
        covers[place] |= 1L << cover;
        related[place] |= 1L << cover | related[cover];
      }
    }
    for (int place = PLACES - 1; place >= 0; place--) {
      for (int above = 0; above < place; above++) {
        related[place] |= (related[above] >>> place & 1) << above;
      }
    }
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules rules) {
    return isPlain(rules)
        && rules.columns() == 0
        && (rules.shape() == Shape.PYRAMID || rules.shape() == Shape.PEAKS)
        && rules.stock() == Stock.DRAW
        && rules.draw() == 1
        && (rules.passes() <= MOST_PASSES || rules.passes() == Rules.UNLIMITED)
        && (rules.goal() == Goal.TABLEAU_CLEARED || rules.goal() == Goal.ALL_CARDS_HOME)
        && rules.deal().size() == PLACES;
  }

  @Override
  public void load(Table table) {
    int[] ranks = new int[PACK];
    for (int place = 0; place < PLACES; place++) {
      ranks[place] = Cards.rank(table.pile(places[place]).top());
    }
    Pile waste = table.pile("w");
    Pile stock = table.pile("s");
    for (int i = 0; i < waste.size() + stock.size(); i++) {
      int fromStock = stock.size() - 1 - (i - waste.size());
      ranks[PLACES + i] = Cards.rank(i < waste.size() ? waste.card(i) : stock.card(fromStock));
    }
    long[] ofRank = new long[RANKS + 1];
    for (int card = 0; card < PACK; card++) {
      ofRank[ranks[card]] |= 1L << card;
    }
    long left = ((1L << PACK) - 1) & ~ofRank[0];
    for (int card = 0; card < PACK; card++) {
      partners[card] = left & ofRank[RANKS - ranks[card]] & ~(card < PLACES ? related[card] : 0);
    }
    kings = ofRank[RANKS];
    redeals = rules.redealsLeft(table);
    bits = left << CARDS_SHIFT | (waste.isEmpty() ? 0 : PLACES + waste.size());
  }

  private long left() {
    return bits >>> CARDS_SHIFT;
  }

  private int redealsMade() {
    return ((int) bits & SPENT_MASK) >>> CURSOR_BITS;
  }

  /** The cursor is one past the waste's top card, or 0. */
  private long waste() {
    return left() & ~PYRAMID & ((1L << (bits & CURSOR_MASK)) - 1);
  }

  private long stock() {
    return left() & ~PYRAMID & -(1L << (bits & CURSOR_MASK));
  }

  private long shownInTalon() {
    return Long.highestOneBit(waste()) | (stockTop ? Long.lowestOneBit(stock()) : 0);
  }

  private long freePlaces() {
    long left = left();
    long free = 0;
    for (long rest = left & PYRAMID; rest != 0; rest &= rest - 1) {
      free |= (covers[Long.numberOfTrailingZeros(rest)] & left) == 0 ? Long.lowestOneBit(rest) : 0;
    }
    return free;
  }

  private boolean canTap() {
    return stock() != 0 || (waste() != 0 && redealsMade() < redeals);
  }

  /** A move is two cards, a byte each. A king is paired with itself. */
  @Override
  public int listMoves(int[] moves) {
    long free = freePlaces();
    int count = 0;
    for (long shown = (free | shownInTalon()) & kings; shown != 0; shown &= shown - 1) {
      moves[count++] = Long.numberOfTrailingZeros(shown) * 0x101;
      if (!every) {
        return count;
      }
    }
    Arrays.fill(listed, 0);
    count = listPairs(free | shownInTalon(), free | shownInTalon(), moves, count);
    if (every || (left() & ~kings) == 0) {
      moves[count] = TAP;
      return count + (canTap() ? 1 : 0);
    }
    long before = bits;
    long all = left();
    for (int taps = Long.bitCount(all & ~PYRAMID) + 1; taps > 0 && canTap(); taps--) {
      turn();
      discardKings(0);
      count = listPairs(shownInTalon(), free | shownInTalon(), moves, count);
    }
    bits = before;
    return count;
  }

  private int listPairs(long firsts, long seconds, int[] moves, int from) {
    int count = from;
    for (long rest = firsts; rest != 0; rest &= rest - 1) {
      int card = Long.numberOfTrailingZeros(rest);
      for (long with = seconds & partners[card] & ~listed[card]; with != 0; with &= with - 1) {
        int partner = Long.numberOfTrailingZeros(with);
        moves[count++] = card << 8 | partner;
        listed[card] |= 1L << partner;
        listed[partner] |= every ? 0 : 1L << card;
      }
    }
    return count;
  }

  @Override
  public void play(int move) {
    if (move == TAP) {
      write("s");
      turn();
    } else {
      long inTalon = (1L << (move >>> 8) | 1L << (move & 0xFF)) & ~PYRAMID;
      while ((shownInTalon() & inTalon) != inTalon) {
        write("s");
        turn();
        discardKings(0);
      }
      discard(move >>> 8, move & 0xFF);
    }
    while (!every && !isWon() && discardKings(freePlaces())) {
      // A king may have covered another.
    }
  }

  private void turn() {
    if (stock() != 0) {
      bits = (bits & ~CURSOR_MASK) | (Long.numberOfTrailingZeros(stock()) + 1);
    } else {
      bits = (bits & ~CURSOR_MASK) + (endless ? 0 : 1 << CURSOR_BITS);
    }
  }

  private boolean discardKings(long free) {
    long before = bits;
    for (long shown = (free | shownInTalon()) & kings; shown != 0 && !isWon(); ) {
      discard(Long.numberOfTrailingZeros(shown), Long.numberOfTrailingZeros(shown));
      shown = ((free & left()) | shownInTalon()) & kings;
    }
    return bits != before;
  }

  private void discard(int card, int partner) {
    if (isWriting()) {
      write(name(card), card == partner ? "f" : name(partner));
    }
    bits &= ~((1L << card | 1L << partner) << CARDS_SHIFT);
    bits = (bits & ~CURSOR_MASK) | (Long.SIZE - Long.numberOfLeadingZeros(waste()));
  }

  private String name(int card) {
    return card < PLACES ? places[card] : (waste() >>> card & 1) != 0 ? "w" : "s";
  }

  @Override
  public boolean isWon() {
    return (left() & mustGo) == 0;
  }

  @Override
  public long spentBits() {
    return SPENT_MASK;
  }

  /** Two cards of the pyramid with the same one partner are as stuck as one with none. */
  @Override
  public boolean isHopeless() {
    long left = left();
    long claimed = 0;
    for (long rest = left & PYRAMID & ~kings; rest != 0; rest &= rest - 1) {
      long choices = partners[Long.numberOfTrailingZeros(rest)] & left;
      if ((choices & (choices - 1)) == 0) {
        if ((choices & ~claimed) == 0) {
          return true;
        }
        claimed |= choices;
      }
    }
    return false;
  }

  @Override
  public boolean isShallow() {
    return true;
  }

  @Override
  public int cost() {
    long left = left();
    int few = 0;
    for (long rest = left & PYRAMID & ~kings; rest != 0; rest &= rest - 1) {
      few += 8 >> Long.bitCount(partners[Long.numberOfTrailingZeros(rest)] & left);
    }
    return weights[IN_PYRAMID] * Long.bitCount(left & PYRAMID)
        + weights[IN_TALON] * Long.bitCount(left & ~PYRAMID)
        + weights[TURNED] * stage() / 2
        + weights[FEW_PARTNERS] * few / 2
        + weights[COVERED] * Long.bitCount(left & PYRAMID & ~freePlaces());
  }

  @Override
  public int stage() {
    int turned = Math.max(0, ((int) bits & CURSOR_MASK) - PLACES);
    return Math.min(LAST_STAGE, redealsMade() * (PACK - PLACES) + turned);
  }
}
