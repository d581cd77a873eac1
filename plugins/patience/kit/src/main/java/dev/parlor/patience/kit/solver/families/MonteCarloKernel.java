package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * The kernel of Monte Carlo. A byte has the rank in each place, or 0, and {@link #bits} the size of
 * the stock. A move is two places, a byte each.
 */
public final class MonteCarloKernel extends FamilyKernel {
  private static final int CARD_LEFT = 0;
  private static final int WITHOUT_PARTNER = 1;
  private static final int DISTANCE_TO_PARTNER = 2;
  private static final int IN_STOCK = 3;

  private static final int IN_A_ROW = 5;

  private final String[] places;
  private final long[] touching;
  private final long[] ofRank = new long[RANKS + 1];
  private final int[] stock = new int[PACK];

  /** Compiles rules that {@link #suits} this kernel. */
  public MonteCarloKernel(Rules rules, Pruning pruning) {
    super(rules, pruning, rules.columns());
    places = names("t", rules.columns());
    touching = new long[places.length];
    for (int one = 0; one < places.length; one++) {
      for (int other = 0; other < places.length; other++) {
        boolean near =
            Math.abs(one / IN_A_ROW - other / IN_A_ROW) <= 1
                && Math.abs(one % IN_A_ROW - other % IN_A_ROW) <= 1;
        touching[one] |= near && one != other ? 1L << other : 0;
      }
    }
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules rules) {
    return isPlain(rules)
        && rules.stock() == Stock.CLOSE_UP
        && rules.goal() == Goal.ALL_CARDS_HOME
        && !rules.has(Extra.STOCK_TOP_IN_PLAY);
  }

  @Override
  public void load(Table table) {
    for (int place = 0; place < places.length; place++) {
      state[place] = (byte) Cards.rank(table.pile(places[place]).top());
    }
    Pile cards = table.pile("s");
    for (int i = 0; i < cards.size(); i++) {
      stock[i] = Cards.rank(cards.card(i));
    }
    bits = cards.size();
  }

  private void findRanks() {
    Arrays.fill(ofRank, 0);
    for (int place = 0; place < state.length; place++) {
      ofRank[state[place]] |= 1L << place;
    }
  }

  @Override
  public int listMoves(int[] moves) {
    findRanks();
    int count = 0;
    for (int place = 0; place < state.length; place++) {
      long partners = state[place] == 0 ? 0 : ofRank[state[place]] & touching[place];
      for (partners &= every ? -1L : -1L << place; partners != 0; partners &= partners - 1) {
        moves[count++] = place << 8 | Long.numberOfTrailingZeros(partners);
      }
    }
    long gaps = ofRank[0];
    boolean cardAfterGap = gaps + Long.lowestOneBit(gaps) != 1L << state.length;
    moves[count] = TAP;
    return count + (gaps != 0 && (cardAfterGap || bits > 0) ? 1 : 0);
  }

  @Override
  public void play(int move) {
    if (move != TAP) {
      write(places[move >>> 8], places[move & 0xFF]);
      state[move >>> 8] = 0;
      state[move & 0xFF] = 0;
      return;
    }
    write("s");
    int filled = 0;
    for (byte rank : state) {
      if (rank != 0) {
        state[filled++] = rank;
      }
    }
    while (filled < state.length) {
      state[filled++] = (byte) (bits > 0 ? stock[(int) --bits] : 0);
    }
  }

  @Override
  public boolean isWon() {
    return bits == 0 && cardsLeft() == 0;
  }

  private int cardsLeft() {
    int count = (int) bits;
    for (byte rank : state) {
      count += rank == 0 ? 0 : 1;
    }
    return count;
  }

  @Override
  public long key() {
    return keyOf(0, state.length, bits);
  }

  @Override
  public boolean isShallow() {
    return true;
  }

  @Override
  public int cost() {
    findRanks();
    int cost = weights[CARD_LEFT] * cardsLeft() + weights[IN_STOCK] * (int) bits;
    for (int place = 0; place < state.length; place++) {
      long partners = state[place] == 0 ? 0 : ofRank[state[place]] & ~(1L << place);
      if (partners != 0 && (partners & touching[place]) == 0) {
        int after = Long.numberOfTrailingZeros(partners >>> place);
        int before = Long.numberOfLeadingZeros(partners << (Long.SIZE - 1 - place));
        cost +=
            weights[WITHOUT_PARTNER] + weights[DISTANCE_TO_PARTNER] * Math.min(after, before) / 4;
      }
    }
    return cost;
  }

  @Override
  public int stage() {
    return PACK - cardsLeft();
  }

  @Override
  public int nodesPerMove() {
    return 2;
  }
}
