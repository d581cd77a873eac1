package dev.parlor.patience.kit.deals;

import dev.parlor.api.Rng;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.Kernels;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;

/**
 * A player who never plans or takes a move back, and makes whichever move looks best, give or take
 * a little. How far they get is the measure of a deal's difficulty. For one thread at a time.
 */
final class CasualPlayer {
  private static final int TRIES = 6;
  private static final int MOST_MOVES = 200;

  /** They give up after so many moves without a better position. */
  private static final int MOST_IDLE_MOVES = 20;

  /** They overlook one move in so many. */
  private static final int OVERLOOKS = 4;

  private final Kernel kernel;
  private final int[] moves = new int[Kernel.MOST_MOVES];
  private final long[] visited = new long[MOST_MOVES];

  CasualPlayer(TableGame game, Rules rules) {
    kernel = Kernels.of(game, rules, Pruning.SCAN);
  }

  /** Returns how far from a win several tries end, added up. It depends on the deal alone. */
  int shortfall(Table dealt) {
    kernel.load(dealt);
    byte[] start = new byte[kernel.savedSize()];
    kernel.save(start, 0);
    Rng rng = Rng.of(0);
    int sum = 0;
    for (int i = 0; i < TRIES; i++) {
      kernel.restore(start, 0);
      sum += play(rng);
    }
    return sum;
  }

  private int play(Rng rng) {
    int lowest = kernel.cost();
    for (int made = 0, idle = 0; made < MOST_MOVES && idle < MOST_IDLE_MOVES; made++, idle++) {
      visited[made] = kernel.key();
      int choice = choose(made + 1, rng);
      if (choice < 0) {
        break;
      }
      kernel.play(moves[choice]);
      if (kernel.isWon()) {
        return 0;
      }
      if (kernel.cost() < lowest) {
        lowest = kernel.cost();
        idle = 0;
      }
    }
    return lowest;
  }

  /** Returns the index of a move to a new position, or -1. An overlooked one is a last resort. */
  private int choose(int positions, Rng rng) {
    int best = -1;
    long bestCost = Long.MAX_VALUE;
    int count = kernel.listMoves(moves);
    kernel.mark();
    for (int i = 0; i < count; i++) {
      kernel.play(moves[i]);
      long cost = kernel.cost() + (rng.nextInt(OVERLOOKS) == 0 ? 1L << Integer.SIZE : 0);
      if (cost < bestCost && isNew(kernel.key(), positions)) {
        best = i;
        bestCost = cost;
      }
      kernel.reset();
    }
    return best;
  }

  private boolean isNew(long key, int positions) {
    for (int i = 0; i < positions; i++) {
      if (visited[i] == key) {
        return false;
      }
    }
    return true;
  }
}
