package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * The kernel of Osmosis. {@link #bits} has the cards that are home. The bytes have the suit of each
 * foundation that is started, how far the stock has been turned, and the redeals made.
 *
 * <p>A card at home never stops another from going there. So a sound search plays a reserve's card
 * at once, unless it would start a foundation, which settles the order of the suits.
 */
public final class OsmosisKernel extends FamilyKernel {
  private static final int IN_RESERVE = 0;
  private static final int IN_TALON = 1;
  private static final int UNEVEN_RESERVES = 2;

  private static final int HOMES = 4;
  private static final int STARTED = HOMES;
  private static final int CURSOR = HOMES + 1;
  private static final int REDEALS_MADE = HOMES + 2;
  private static final int MOST_PASSES = 100;
  private static final int WASTE = 0xFF;
  private static final long SUIT = (1L << RANKS) - 1;

  private final String[] reserveNames;
  private final String[] homes = names("f", HOMES);
  private final Pile[] reserves;
  private final int[] talon = new int[PACK];
  private int talonSize;
  private int base;
  private int redeals;

  /** Compiles rules that {@link #suits} this kernel. */
  public OsmosisKernel(Rules rules, Pruning pruning) {
    super(rules, pruning, REDEALS_MADE + 1);
    reserveNames = names("r", rules.reserves());
    reserves = new Pile[rules.reserves()];
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules rules) {
    return isPlain(rules.reserves(0))
        && rules.columns() == 0
        && rules.stock() == Stock.DRAW
        && (rules.passes() <= MOST_PASSES || rules.passes() == Rules.UNLIMITED)
        && rules.goal() == Goal.ALL_CARDS_HOME
        && !rules.has(Extra.STOCK_TOP_IN_PLAY);
  }

  @Override
  public void load(Table table) {
    Arrays.fill(state, (byte) 0);
    Arrays.setAll(reserves, i -> table.pile(reserveNames[i]));
    bits = 0;
    for (int home = 0; home < HOMES; home++) {
      Pile cards = table.pile(homes[home]);
      for (int i = 0; i < cards.size(); i++) {
        putHome(cards.card(i), home);
      }
    }
    Pile waste = table.pile("w");
    Pile stock = table.pile("s");
    talonSize = waste.size() + stock.size();
    for (int i = 0; i < talonSize; i++) {
      talon[i] = i < waste.size() ? waste.card(i) : stock.card(talonSize - 1 - i);
    }
    state[CURSOR] = (byte) waste.size();
    base = rules.baseRank(table) - 1;
    redeals = rules.redealsLeft(table);
  }

  private void putHome(int card, int home) {
    bits |= 1L << card;
    state[home] = (byte) (card / RANKS);
    state[STARTED] = (byte) Math.max(state[STARTED], home + 1);
  }

  private boolean isHome(int card) {
    return (bits >>> card & 1) != 0;
  }

  private int size(Pile reserve) {
    int size = reserve.size();
    while (size > 0 && isHome(reserve.card(size - 1))) {
      size--;
    }
    return size;
  }

  /** Returns the foundation that takes a card, or -1. */
  private int homeFor(int card) {
    long above = SUIT;
    for (int home = 0; home < state[STARTED]; home++) {
      if (state[home] == card / RANKS) {
        return (above >>> card % RANKS & 1) != 0 ? home : -1;
      }
      above = bits >>> (RANKS * state[home]) & SUIT;
    }
    return card % RANKS == base ? state[STARTED] : -1;
  }

  /** A move is its source, its foundation and its card, a byte each from the lowest. */
  @Override
  public int listMoves(int[] moves) {
    int count = 0;
    for (int from = 0; from < reserves.length; from++) {
      int size = size(reserves[from]);
      int home = size == 0 ? -1 : homeFor(reserves[from].card(size - 1));
      if (home >= 0) {
        moves[count++] = from | home << 8 | reserves[from].card(size - 1) << 24;
        if (!every && home < state[STARTED]) {
          moves[0] = moves[count - 1];
          return 1;
        }
      }
    }
    int cursor = state[CURSOR];
    if (cursor > 0 && homeFor(talon[cursor - 1]) >= 0) {
      moves[count++] = WASTE | homeFor(talon[cursor - 1]) << 8 | talon[cursor - 1] << 24;
    }
    moves[count] = TAP;
    boolean canTap = afterDraw() > cursor || (cursor > 0 && state[REDEALS_MADE] < redeals);
    return count + (canTap ? 1 : 0);
  }

  /** The cursor is one past the waste's top card. */
  private int afterDraw() {
    int cursor = state[CURSOR];
    int drawn = 0;
    for (int at = cursor; at < talonSize && drawn < rules.draw(); at++) {
      if (!isHome(talon[at])) {
        drawn++;
        cursor = at + 1;
      }
    }
    return cursor;
  }

  @Override
  public void play(int move) {
    if (move == TAP) {
      write("s");
      boolean turnsOver = afterDraw() == state[CURSOR];
      state[CURSOR] = (byte) (turnsOver ? 0 : afterDraw());
      state[REDEALS_MADE] += (byte) (turnsOver && redeals != Rules.UNLIMITED ? 1 : 0);
      return;
    }
    int home = move >>> 8 & 0xFF;
    write((move & 0xFF) == WASTE ? "w" : reserveNames[move & 0xFF], homes[home]);
    putHome(move >>> 24, home);
    while (state[CURSOR] > 0 && isHome(talon[state[CURSOR] - 1])) {
      state[CURSOR]--;
    }
  }

  @Override
  public boolean isWon() {
    return Long.bitCount(bits) == PACK;
  }

  @Override
  public long key() {
    return keyOf(0, state.length, bits);
  }

  /**
   * Plays an easier game, in which the whole stock is free, and a suit that is not started comes
   * straight after the last that is.
   */
  @Override
  public boolean isHopeless() {
    long held = 0;
    for (Pile reserve : reserves) {
      for (int i = 0; i < reserve.size(); i++) {
        held |= 1L << reserve.card(i);
      }
    }
    long home = bits;
    for (long before = -1; home != before; ) {
      before = home;
      long free = ~held;
      for (Pile reserve : reserves) {
        int size = reserve.size();
        while (size > 0 && (home >>> reserve.card(size - 1) & 1) != 0) {
          size--;
        }
        free |= size > 0 ? 1L << reserve.card(size - 1) : 0;
      }
      long above = SUIT;
      int others = 0b1111;
      for (int i = 0; i < state[STARTED]; i++) {
        home |= free & above << (RANKS * state[i]);
        above = home >>> (RANKS * state[i]) & SUIT;
        others &= ~(1 << state[i]);
      }
      for (; others != 0; others &= others - 1) {
        int ace = RANKS * Integer.numberOfTrailingZeros(others);
        home |= ((free | home) >>> (ace + base) & 1) != 0 ? free & above << ace : 0;
      }
    }
    return Long.bitCount(home) < PACK;
  }

  @Override
  public int cost() {
    int cost = weights[IN_TALON] * (PACK - Long.bitCount(bits));
    for (Pile reserve : reserves) {
      int size = size(reserve);
      cost += weights[IN_RESERVE] * size + weights[UNEVEN_RESERVES] * size * size / 2;
    }
    return cost;
  }

  @Override
  public int stage() {
    return Long.bitCount(bits);
  }

  @Override
  public int nodesPerMove() {
    return 2;
  }
}
