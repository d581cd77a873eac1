package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;

/**
 * The kernel of Aces Up. A move is its column and then its target, a byte each.
 *
 * <p>A card that is kept may outrank another later, when the card that outranks it now is covered.
 * So a sound search discards at once only when no more rows will come, or no lower card of the suit
 * is left. A scan always does.
 */
public final class AcesUpKernel extends StackKernel {
  private static final int ON_TABLE = 0;
  private static final int HIGH_ON_ANOTHER = 1;
  private static final int BURIED_BY_ACE = 2;
  private static final int COLUMN_IN_USE = 3;
  private static final int IN_STOCK = 4;
  private static final int UNEVEN_COLUMNS = 5;

  private static final int DISCARD = 0xFF;

  private final String[] columns;

  /** Compiles rules that {@link #suits} this kernel. */
  public AcesUpKernel(Rules rules, Pruning pruning) {
    super(rules, pruning, rules.columns(), 0);
    columns = names("t", rules.columns());
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules rules) {
    return isPlain(rules)
        && rules.columns() > 0
        && rules.stock() == Stock.ROW
        && rules.build() == Build.NONE
        && rules.spaces() == Spaces.ANY_CARD
        && rules.group() == Group.ONE_CARD
        && (rules.goal() == Goal.ONLY_ACES_LEFT || rules.goal() == Goal.ACE_IN_EACH_COLUMN)
        && !rules.has(Extra.NO_DEAL_WITH_SPACE)
        && !rules.has(Extra.STOCK_TOP_IN_PLAY);
  }

  @Override
  public void load(Table table) {
    loadStacks(table, columns);
  }

  /** Counts from 0 for a two to 12 for an ace. */
  private static int height(int card) {
    return (card + RANKS - 1) % RANKS;
  }

  private static boolean outranks(int high, int low) {
    return high / RANKS == low / RANKS && height(high) > height(low);
  }

  @Override
  public int listMoves(int[] moves) {
    int count = 0;
    for (int from = 0; from < columns.length; from++) {
      int card = top(from);
      boolean outranked = false;
      for (int to = 0; to < columns.length && card >= 0; to++) {
        int other = top(to);
        outranked |= other >= 0 && outranks(other, card);
        if (other < 0 && (every || size(from) > 1 || stockSize() > 0)) {
          moves[count++] = from << 8 | to;
        }
      }
      if (outranked && !every && (pruning == Pruning.SCAN || !isNeeded(card))) {
        moves[0] = from << 8 | DISCARD;
        return 1;
      } else if (outranked) {
        moves[count++] = from << 8 | DISCARD;
      }
    }
    moves[count] = TAP;
    return count + (stockSize() > 0 ? 1 : 0);
  }

  private boolean isNeeded(int card) {
    boolean needed = false;
    for (int i = 0; i < stockSize() && !needed; i++) {
      needed = outranks(card, stockCard(i));
    }
    for (int at = start(0); at < end(columns.length - 1) && !needed; at++) {
      needed = outranks(card, state[at]);
    }
    return needed && stockSize() > 0;
  }

  @Override
  public void play(int move) {
    if (move == TAP) {
      write("s");
      for (int column = 0; column < columns.length && stockSize() > 0; column++) {
        push(column, draw());
      }
      return;
    }
    int to = move & 0xFF;
    write(columns[move >>> 8], to == DISCARD ? "f" : columns[to]);
    int card = pop(move >>> 8);
    if (to != DISCARD) {
      push(to, card);
    }
  }

  @Override
  public boolean isWon() {
    if (stockSize() + cardsInStacks() > 4) {
      return false;
    }
    for (int column = 0; column < columns.length; column++) {
      if (rules.goal() == Goal.ACE_IN_EACH_COLUMN && size(column) == 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean isShallow() {
    return true;
  }

  @Override
  public int cost() {
    int cost = weights[ON_TABLE] * cardsInStacks() + weights[IN_STOCK] * stockSize();
    for (int column = 0; column < columns.length; column++) {
      cost += size(column) > 0 ? weights[COLUMN_IN_USE] : 0;
      cost += weights[UNEVEN_COLUMNS] * size(column) * size(column) / 4;
      for (int at = start(column) + 1; at < end(column); at++) {
        cost += height(state[at]) == RANKS - 1 ? weights[BURIED_BY_ACE] : 0;
        cost += weights[HIGH_ON_ANOTHER] * height(state[at]) / 8;
      }
    }
    return cost;
  }
}
