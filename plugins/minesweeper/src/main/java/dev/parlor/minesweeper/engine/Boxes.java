package dev.parlor.minesweeper.engine;

import java.util.Arrays;

/**
 * The unknown cells around some clues, in boxes. The cells of a box touch exactly the same clues,
 * so only how many mines a box holds matters. Boxes are numbered in an order that finishes clues
 * early, since the cost of a {@link LayoutGraph} grows with the number of clues that are half
 * finished at once.
 */
final class Boxes {
  final int[] clues;
  final int count;

  /** The spots of box {@code b} run from {@code spotStart[b]} to {@code spotStart[b + 1]}. */
  final int[] spots;

  final int[] spotStart;

  /** Likewise, the clues that each box touches, as indexes into {@link #clues}. */
  final int[] touched;

  final int[] touchedStart;

  /**
   * Sorts the cells into boxes.
   *
   * @param scratch one zero for each spot, and left so
   */
  Boxes(CellStates known, int[] clues, int[] scratch) {
    this.clues = clues;
    Partition parts = new Partition(known, clues, scratch);
    int[] order = parts.sweepOrder();
    count = order.length;
    spots = new int[parts.spotCount];
    spotStart = new int[count + 1];
    touchedStart = new int[count + 1];
    touched = new int[parts.links];
    int[] nextSpot = new int[parts.size.length];
    int link = 0;
    for (int box = 0; box < count; box++) {
      int part = order[box];
      nextSpot[part] = spotStart[box];
      spotStart[box + 1] = spotStart[box] + parts.size[part];
      for (int step = part; step != 0; step = parts.parent[step]) {
        touched[link++] = parts.splitBy[step];
      }
      touchedStart[box + 1] = link;
    }
    for (int i = 0; i < parts.spotCount; i++) {
      int spot = parts.spots[i];
      spots[nextSpot[scratch[spot]]++] = spot;
      scratch[spot] = 0;
    }
  }

  int size(int box) {
    return spotStart[box + 1] - spotStart[box];
  }

  /** Pushes the spots of a box. */
  void collect(int box, IntStack into) {
    for (int i = spotStart[box]; i < spotStart[box + 1]; i++) {
      into.push(spots[i]);
    }
  }

  /**
   * All cells start in part 0, and each clue splits its cells off from their parts. The way from a
   * part back to part 0 then names the clues that it touches.
   */
  private static final class Partition {
    final int[] spots;
    final int[] size;
    final int[] parent;
    final int[] splitBy;
    int spotCount;
    int links;

    /** The parts around clue {@code c} that are not yet in the order, from index {@code 8 * c}. */
    private final int[] pending;

    private final int[] pendingCount;
    private final boolean[] started;
    private int boxCount;

    Partition(CellStates known, int[] clues, int[] partOf) {
      int most = 1;
      for (int clue : clues) {
        most += known.unknownCount(clue);
      }
      spots = new int[most];
      size = new int[most];
      parent = new int[most];
      splitBy = new int[most];
      int[] latestChild = new int[most];
      int parts = 1;
      for (int c = 0; c < clues.length; c++) {
        int firstNew = parts;
        for (int mask = known.unknownAround(clues[c]); mask != 0; mask &= mask - 1) {
          int spot = known.grid.first(clues[c], mask);
          int old = partOf[spot];
          if (old == 0) {
            spots[spotCount++] = spot;
          }
          if (latestChild[old] < firstNew) {
            parent[parts] = old;
            splitBy[parts] = c;
            latestChild[old] = parts++;
          }
          size[old]--;
          size[latestChild[old]]++;
          partOf[spot] = latestChild[old];
        }
      }
      pending = new int[8 * clues.length];
      pendingCount = new int[clues.length];
      started = new boolean[clues.length];
      for (int part = 1; part < parts; part++) {
        if (size[part] > 0) {
          boxCount++;
          for (int step = part; step != 0; step = parent[step]) {
            pending[8 * splitBy[step] + pendingCount[splitBy[step]]++] = part;
            links++;
          }
        }
      }
    }

    /** Again and again, finishes the started clue that is cheapest to finish. */
    int[] sweepOrder() {
      int[] order = new int[boxCount];
      int[] active = new int[started.length];
      int activeCount = 0;
      // Clues come nearest first, so the last one lies at an end of the component.
      int fresh = started.length - 1;
      for (int placed = 0; placed < boxCount; ) {
        int best = -1;
        int bestCost = Integer.MAX_VALUE;
        int kept = 0;
        for (int i = 0; i < activeCount; i++) {
          int clue = active[i];
          if (pendingCount[clue] > 0) {
            active[kept++] = clue;
            int cost = costToFinish(clue);
            if (cost < bestCost) {
              best = clue;
              bestCost = cost;
            }
          }
        }
        activeCount = kept;
        if (activeCount > LayoutGraphBuilder.SLOTS) {
          // Too wide to sweep in any case, so the rest may come in any order.
          Arrays.fill(started, true);
          activeCount = 0;
        }
        while (best < 0) {
          best = pendingCount[fresh] > 0 ? fresh : -1;
          fresh--;
        }
        while (pendingCount[best] > 0) {
          int part = pending[8 * best];
          order[placed++] = part;
          for (int step = part; step != 0; step = parent[step]) {
            int clue = splitBy[step];
            dropPending(clue, part);
            if (!started[clue]) {
              started[clue] = true;
              active[activeCount++] = clue;
            }
          }
        }
      }
      return order;
    }

    private int costToFinish(int clue) {
      int cost = 0;
      for (int i = 0; i < pendingCount[clue]; i++) {
        cost++;
        for (int step = pending[8 * clue + i]; step != 0; step = parent[step]) {
          cost += started[splitBy[step]] ? 0 : 2;
        }
      }
      return cost;
    }

    private void dropPending(int clue, int part) {
      int at = 8 * clue;
      while (pending[at] != part) {
        at++;
      }
      pending[at] = pending[8 * clue + --pendingCount[clue]];
    }
  }
}
