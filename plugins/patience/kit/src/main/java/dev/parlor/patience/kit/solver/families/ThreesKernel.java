package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * The kernel of Mod3. The stacks are the 24 places and then the columns. A move is its stack and
 * then its target, a byte each.
 *
 * <p>A sound search discards an ace at once, unless that would draw a card from the stock and so
 * change every later row. A scan never takes a card off a place that is started.
 */
public final class ThreesKernel extends StackKernel {
  private static final int NOT_PLACED = 0;
  private static final int IN_STOCK = 1;
  private static final int WRONG_IN_PLACE = 2;
  private static final int ABOVE_LOWER = 3;
  private static final int ABOVE_ITS_HOLDER = 4;
  private static final int COLUMN_IN_USE = 5;
  private static final int LOW_IN_COLUMN = 6;
  private static final int HIGH_IN_PLACE = 7;
  private static final int EMPTY_PLACE = 8;

  private static final int PLACES = 24;
  private static final int IN_A_ROW = 8;
  private static final int STEP = 3;
  private static final int DISCARD = 0xFF;

  private final String[] stacks;
  private final boolean refills;

  /** For each card, the places that take it. */
  private final int[] takers = new int[PACK];

  /** Compiles rules that {@link #suits} this kernel. */
  public ThreesKernel(Rules rules, Pruning pruning) {
    super(rules, pruning, PLACES + rules.columns(), 0);
    stacks = names("p", PLACES + rules.columns());
    System.arraycopy(names("t", rules.columns()), 0, stacks, PLACES, rules.columns());
    refills = rules.has(Extra.REFILL_FROM_STOCK);
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules rules) {
    return rules.packs() == 2
        && rules.cells() + rules.reserves() == 0
        && rules.stock() == Stock.ROW
        && rules.goal() == Goal.ALL_CARDS_HOME
        && !rules.has(Extra.NO_DEAL_WITH_SPACE)
        && !rules.has(Extra.STOCK_TOP_IN_PLAY);
  }

  @Override
  public void load(Table table) {
    loadStacks(table, stacks);
  }

  private boolean isStarted(int stack) {
    return stack < PLACES && size(stack) > 0 && state[start(stack)] % RANKS == 1 + stack / IN_A_ROW;
  }

  private void findTakers() {
    Arrays.fill(takers, 0);
    for (int place = 0; place < PLACES; place++) {
      if (size(place) == 0) {
        for (int card = 1 + place / IN_A_ROW; card < PACK; card += RANKS) {
          takers[card] |= every || takers[card] == 0 ? 1 << place : 0;
        }
      } else if (isStarted(place) && size(place) < 4) {
        int card = top(place) + STEP;
        takers[card] |= every || takers[card] == 0 ? 1 << place : 0;
      }
    }
  }

  @Override
  public int listMoves(int[] moves) {
    findTakers();
    int count = 0;
    for (int from = 0; from < stacks.length; from++) {
      int card = top(from);
      if (card < 0 || (pruning == Pruning.SCAN && isStarted(from))) {
        continue;
      }
      if (card % RANKS == 0) {
        boolean draws = refills && stockSize() > 0 && from >= PLACES && size(from) == 1;
        if (!every && (!draws || pruning == Pruning.SCAN)) {
          moves[0] = from << 8 | DISCARD;
          return 1;
        }
        moves[count++] = from << 8 | DISCARD;
      }
      // From one started place to another leaves the same places, in another order.
      for (int to = every || !isStarted(from) ? takers[card] : 0; to != 0; to &= to - 1) {
        moves[count++] = from << 8 | Integer.numberOfTrailingZeros(to);
      }
      boolean alike = !every && stockSize() == 0;
      for (int to = PLACES; to < stacks.length; to++) {
        if (size(to) == 0 && !(alike && from >= PLACES && size(from) == 1)) {
          moves[count++] = from << 8 | to;
          if (alike) {
            break;
          }
        }
      }
    }
    moves[count] = TAP;
    return count + (stockSize() > 0 ? 1 : 0);
  }

  @Override
  public void play(int move) {
    if (move == TAP) {
      write("s");
    } else {
      int to = move & 0xFF;
      write(stacks[move >>> 8], to == DISCARD ? "f" : stacks[to]);
      int card = pop(move >>> 8);
      if (to != DISCARD) {
        push(to, card);
      }
    }
    for (int column = PLACES; column < stacks.length && stockSize() > 0; column++) {
      if (move == TAP || (refills && size(column) == 0)) {
        push(column, draw());
      }
    }
  }

  @Override
  public boolean isWon() {
    if (stockSize() > 0 || start(PLACES) != end(stacks.length - 1)) {
      return false;
    }
    for (int place = 0; place < PLACES; place++) {
      if (size(place) > 0 && !isStarted(place)) {
        return false;
      }
    }
    return true;
  }

  /** The places of a row count in any order, and so do the columns once the stock is gone. */
  @Override
  public long key() {
    long key = scramble(bits);
    for (int place = 0; place < PLACES; place++) {
      key += scramble((place / IN_A_ROW + 1) << 16 | size(place) << 8 | (top(place) + 1));
    }
    for (int column = PLACES; column < stacks.length; column++) {
      key += keyOf(start(column), end(column), stockSize() > 0 ? column : 0);
    }
    return key;
  }

  @Override
  public int cost() {
    int cost = weights[IN_STOCK] * stockSize();
    for (int place = 0; place < PLACES; place++) {
      if (size(place) == 0) {
        cost += weights[EMPTY_PLACE];
      } else if (!isStarted(place)) {
        cost += weights[NOT_PLACED] + weights[WRONG_IN_PLACE];
        cost += weights[HIGH_IN_PLACE] * level(top(place));
      }
    }
    for (int column = PLACES; column < stacks.length; column++) {
      cost += size(column) > 0 ? weights[COLUMN_IN_USE] : 0;
      int lowest = STEP;
      long beneath = 0;
      for (int at = start(column); at < end(column); at++) {
        int card = state[at];
        int level = level(card);
        cost +=
            weights[NOT_PLACED] + weights[LOW_IN_COLUMN] * (STEP - level) * (end(column) - at) / 4;
        cost += weights[ABOVE_LOWER] * Math.max(0, level - lowest);
        cost += level > 0 && (beneath >>> (card - STEP) & 1) != 0 ? weights[ABOVE_ITS_HOLDER] : 0;
        lowest = Math.min(lowest, level);
        beneath |= 1L << card;
      }
    }
    return cost;
  }

  /** Returns how many cards lie under a card in its final place. */
  private static int level(int card) {
    return Math.max(0, card % RANKS - 1) / STEP;
  }

  @Override
  public int nodesPerMove() {
    return 4;
  }
}
