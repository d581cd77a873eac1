package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * The kernel of Calculation and Sir Tommy, where a card is parked once and then only goes home. No
 * rule reads a suit, so the key has only ranks, and the columns count in any order. The stacks are
 * the columns and then the waste, and the counters are the heights of the foundations.
 *
 * <p>A sound search turns the next card as soon as the waste is empty, which takes no move away.
 */
public final class CalculationKernel extends StackKernel {
  private static final int PARKED = 0;
  private static final int IN_STOCK = 1;
  private static final int ON_SOONER = 2;
  private static final int LATER_BY = 3;
  private static final int SOONER_BY = 4;
  private static final int COLUMN_IN_USE = 5;
  private static final int WAIT = 6;
  private static final int UNEVEN_FOUNDATIONS = 7;
  private static final int NOT_A_SEQUENCE = 8;
  private static final int COVERS_LAST_CHANCE = 9;

  private static final int HOMES = 4;
  private static final int FIRST_HOME = 0x80;
  private static final int NEVER = 2 * RANKS;

  private final String[] stacks;
  private final String[] homes = names("f", HOMES);
  private final int waste;
  private final int heightsAt;
  private final boolean alike;

  /** For each foundation, the rank that it takes at each height, and then none. */
  private final int[][] order = new int[HOMES][RANKS + 1];

  /** For each size of the stock, the ranks in it. */
  private final int[] ranksInStock = new int[PACK + 1];

  /** For each rank, the waits of the foundations that still need it, shortest first. */
  private final int[] waits = new int[RANKS * HOMES];

  private final int[] counts = new int[RANKS];
  private final int[] followers = new int[RANKS];
  private final int[] reached = new int[HOMES];
  private final int[] uncovered;

  /** Compiles rules that {@link #suits} this kernel. */
  public CalculationKernel(Rules rules, Pruning pruning) {
    super(rules, pruning, rules.columns() + 1, HOMES);
    waste = rules.columns();
    heightsAt = waste + 1;
    stacks = names("t", waste + 1);
    stacks[waste] = "w";
    uncovered = new int[waste];
    alike = rules.foundations() == Foundations.UP_IN_ANY_SUIT;
    for (int home = 0; home < HOMES; home++) {
      for (int height = 0; height < RANKS; height++) {
        order[home][height] = ((height + 1) * (alike ? 1 : home + 1) - 1) % RANKS;
      }
      order[home][RANKS] = RANKS;
    }
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules rules) {
    return isPlain(rules)
        && rules.build() == Build.FROM_WASTE
        && rules.stock() == Stock.DRAW_WHEN_PLAYED
        && rules.goal() == Goal.ALL_CARDS_HOME
        && !rules.has(Extra.BASE_FROM_DEAL)
        && !rules.has(Extra.STOCK_TOP_IN_PLAY);
  }

  @Override
  public void load(Table table) {
    loadStacks(table, stacks);
    for (int at = start(0); at < end(waste); at++) {
      state[at] = (byte) (state[at] % RANKS);
    }
    for (int home = 0; home < HOMES; home++) {
      state[heightsAt + home] = (byte) table.pile(homes[home]).size();
    }
    for (int i = 0; i < stockSize(); i++) {
      ranksInStock[i + 1] = ranksInStock[i] | 1 << stockCard(i) % RANKS;
    }
  }

  private int height(int home) {
    return state[heightsAt + home];
  }

  /** A move is its stack and then its target, a byte each. */
  @Override
  public int listMoves(int[] moves) {
    int count = 0;
    if (size(waste) == 0 && stockSize() > 0) {
      moves[count++] = TAP;
      if (!every) {
        return count;
      }
    }
    for (int from = 0; from <= waste; from++) {
      int rank = top(from);
      for (int home = 0; home < HOMES; home++) {
        if (order[home][height(home)] == rank) {
          moves[count++] = from << 8 | (FIRST_HOME + home);
          if (alike) {
            break;
          }
        }
      }
    }
    boolean spaceListed = false;
    for (int to = 0; to < waste && size(waste) > 0; to++) {
      if (every || size(to) > 0 || !spaceListed) {
        moves[count++] = waste << 8 | to;
      }
      spaceListed |= size(to) == 0;
    }
    return count;
  }

  @Override
  public void play(int move) {
    if (move != TAP) {
      int to = move & 0xFF;
      write(stacks[move >>> 8], to < FIRST_HOME ? stacks[to] : homes[to - FIRST_HOME]);
      int rank = pop(move >>> 8);
      if (to < FIRST_HOME) {
        push(to, rank);
      } else {
        state[heightsAt + to - FIRST_HOME]++;
      }
    }
    if (move == TAP || (!every && size(waste) == 0 && stockSize() > 0)) {
      write("s");
      push(waste, draw() % RANKS);
    }
  }

  @Override
  public boolean isWon() {
    return stockSize() + cardsInStacks() == 0;
  }

  @Override
  public long key() {
    long key = keyOf(start(waste), end(waste), bits + 1);
    for (int column = 0; column < waste; column++) {
      key += keyOf(start(column), end(column), 0);
    }
    for (int home = 0; home < HOMES; home++) {
      key += scramble((alike ? 0 : home) << 8 | height(home));
    }
    return key;
  }

  /**
   * Plays an easier game, in which a rank that has once been free can be used again and again, the
   * whole stock is free, and a card may leave its column once any foundation has come to its rank.
   */
  @Override
  public boolean isHopeless() {
    int free = ranksInStock[stockSize()] | (size(waste) > 0 ? 1 << top(waste) : 0);
    int wanted = 0;
    for (int home = 0; home < HOMES; home++) {
      reached[home] = height(home);
    }
    for (int column = 0; column < waste; column++) {
      uncovered[column] = end(column) - 1;
    }
    int stuck = 0;
    for (int before = -1; before != (free | wanted << RANKS); ) {
      before = free | wanted << RANKS;
      for (int home = 0; home < HOMES; home++) {
        int height = reached[home];
        wanted |= 1 << order[home][height];
        while ((free >>> order[home][height] & 1) != 0) {
          wanted |= 1 << order[home][++height];
        }
        reached[home] = height;
      }
      stuck = 0;
      for (int column = 0; column < waste; column++) {
        int at = uncovered[column];
        for (; at >= start(column); at--) {
          free |= 1 << state[at];
          if ((wanted >>> state[at] & 1) == 0) {
            stuck++;
            break;
          }
        }
        uncovered[column] = at;
      }
    }
    return stuck > 0;
  }

  /** The deepest copy of a rank is taken to wait for the foundation that needs it last. */
  @Override
  public int cost() {
    int cost = weights[IN_STOCK] * (stockSize() + size(waste)) + findWaits();
    int tallest = 0;
    for (int column = 0; column < waste; column++) {
      tallest = Math.max(tallest, size(column));
      uncovered[column] = NEVER;
      cost += size(column) > 0 ? weights[COLUMN_IN_USE] : 0;
    }
    for (int level = 0; level < tallest; level++) {
      for (int column = 0; column < waste; column++) {
        if (level < size(column)) {
          cost += parkedCost(column, start(column) + level, level == 0);
        }
      }
    }
    return cost;
  }

  /** Uses {@link #uncovered} for the shortest wait of the cards beneath. */
  private int parkedCost(int column, int at, boolean bottom) {
    int rank = state[at];
    int beneath = bottom ? RANKS : uncovered[column];
    int copy = counts[rank] - 1;
    while (copy > 0 && waits[rank * HOMES + copy] > beneath) {
      copy--;
    }
    int wait = waits[rank * HOMES + copy];
    counts[rank]--;
    for (int i = rank * HOMES + copy; i < rank * HOMES + counts[rank]; i++) {
      waits[i] = waits[i + 1];
    }
    uncovered[column] = Math.min(wait, beneath);
    int cost = weights[PARKED] + weights[WAIT] * (RANKS - wait) / 4;
    if (wait > beneath) {
      cost += weights[ON_SOONER] + weights[LATER_BY] * (wait - beneath) / 2;
      cost +=
          (ranksInStock[stockSize()] >>> state[at - 1] & 1) == 0 ? weights[COVERS_LAST_CHANCE] : 0;
    } else {
      cost += weights[SOONER_BY] * (beneath - wait) / 2;
    }
    boolean sequence = bottom || (followers[rank] >>> state[at - 1] & 1) != 0;
    return cost + (sequence ? 0 : weights[NOT_A_SEQUENCE]);
  }

  /** Fills the waits and the followers, and returns the cost of uneven foundations. */
  private int findWaits() {
    Arrays.fill(counts, 0);
    Arrays.fill(followers, 0);
    int lowest = RANKS;
    int highest = 0;
    for (int home = 0; home < HOMES; home++) {
      lowest = Math.min(lowest, height(home));
      highest = Math.max(highest, height(home));
      for (int height = height(home); height < RANKS; height++) {
        int rank = order[home][height];
        int wait = height - height(home);
        int at = rank * HOMES + counts[rank]++;
        for (; at > rank * HOMES && waits[at - 1] > wait; at--) {
          waits[at] = waits[at - 1];
        }
        waits[at] = wait;
        followers[rank] |= 1 << order[home][height + 1];
      }
    }
    return weights[UNEVEN_FOUNDATIONS] * (highest - lowest);
  }

  @Override
  public int nodesPerMove() {
    return 3;
  }
}
