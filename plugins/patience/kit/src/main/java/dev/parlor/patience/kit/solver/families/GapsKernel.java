package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;

/**
 * The kernel of Montana, up to its next shuffle. The bytes have the card in each place, or -1, and
 * then the place of each card. A move is two places, a byte each.
 */
public final class GapsKernel extends FamilyKernel {
  private static final int NOT_IN_ORDER = 0;
  private static final int AFTER_A_STRANGER = 1;
  private static final int GAP_BLOCKED = 2;
  private static final int PLACES_FROM_HOME = 3;
  private static final int IN_ANOTHER_ROW = 4;
  private static final int KING_NOT_LAST = 5;
  private static final int CARDS_BEFORE_GAP = 6;
  private static final int RUN_OUT_OF_PLACE = 7;

  private static final int GAP = -1;
  private static final int ROWS = 4;

  private final String[] places = names("t", PACK);
  private final int[] rowOfSuit = new int[ROWS];
  private boolean mayShuffle;

  /** Compiles rules that {@link #suits} this kernel. */
  public GapsKernel(Rules rules, Pruning pruning) {
    super(rules, pruning, 2 * PACK);
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules rules) {
    return isPlain(rules)
        && rules.columns() == PACK
        && rules.goal() == Goal.ROWS_IN_ORDER
        && (rules.stock() == Stock.NONE || rules.stock() == Stock.REDEAL_SHUFFLED);
  }

  @Override
  public void load(Table table) {
    bits = 0;
    for (int place = 0; place < PACK; place++) {
      Pile pile = table.pile(places[place]);
      state[place] = GAP;
      if (!pile.isEmpty()) {
        put(pile.top(), place);
      }
    }
    mayShuffle = rules.stock() == Stock.REDEAL_SHUFFLED && rules.redealsLeft(table) > 0;
  }

  private void put(int card, int place) {
    state[place] = (byte) card;
    state[PACK + card] = (byte) place;
    bits ^= scramble(card << 8 | place);
  }

  @Override
  public int listMoves(int[] moves) {
    int count = 0;
    for (int gap = 0; gap < PACK; gap++) {
      if (state[gap] == GAP && gap % RANKS == 0) {
        for (int two = 1; two < PACK; two += RANKS) {
          moves[count++] = state[PACK + two] << 8 | gap;
        }
      } else if (state[gap] == GAP && takesNext(state[gap - 1])) {
        moves[count++] = state[PACK + state[gap - 1] + 1] << 8 | gap;
      }
    }
    return count;
  }

  private static boolean takesNext(int card) {
    return card != GAP && card % RANKS != RANKS - 1;
  }

  @Override
  public void play(int move) {
    int from = move >>> 8;
    int card = state[from];
    write(places[from], places[move & 0xFF]);
    state[from] = GAP;
    bits ^= scramble(card << 8 | from);
    put(card, move & 0xFF);
  }

  private int inOrder(int row) {
    int two = state[row * RANKS];
    int count = 0;
    while (two % RANKS == 1 && count < RANKS - 1 && state[row * RANKS + count] == two + count) {
      count++;
    }
    return count;
  }

  @Override
  public boolean isWon() {
    for (int row = 0; row < ROWS; row++) {
      if (inOrder(row) < RANKS - 1) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean canProveLoss() {
    return !mayShuffle;
  }

  @Override
  public int cost() {
    for (int suit = 0; suit < ROWS; suit++) {
      int place = state[PACK + suit * RANKS + 1];
      rowOfSuit[suit] = place % RANKS == 0 ? place / RANKS : -1;
    }
    int cost = 0;
    for (int row = 0; row < ROWS; row++) {
      int first = inOrder(row);
      cost += weights[NOT_IN_ORDER] * (RANKS - 1 - first);
      for (int column = first; column < RANKS && first < RANKS - 1; column++) {
        cost += placeCost(row, column);
      }
    }
    return cost;
  }

  private int placeCost(int row, int column) {
    int card = state[row * RANKS + column];
    int left = column == 0 ? GAP : state[row * RANKS + column - 1];
    if (card == GAP) {
      boolean blocked = column > 0 && !takesNext(left);
      return (blocked ? weights[GAP_BLOCKED] : 0) + weights[CARDS_BEFORE_GAP] * column / 4;
    }
    int distance = Math.abs(card % RANKS - 1 - column);
    int cost = weights[PLACES_FROM_HOME] * distance / 4;
    if (left != card - 1) {
      cost += weights[AFTER_A_STRANGER] + weights[RUN_OUT_OF_PLACE] * distance / 4;
    }
    cost += rowOfSuit[card / RANKS] == row ? 0 : weights[IN_ANOTHER_ROW];
    return cost
        + (card % RANKS == RANKS - 1 ? weights[KING_NOT_LAST] * (RANKS - 1 - column) / 4 : 0);
  }

  @Override
  public int stage() {
    return inOrder(0) + inOrder(1) + inOrder(2) + inOrder(3);
  }

  @Override
  public int nodesPerMove() {
    return 3;
  }
}
