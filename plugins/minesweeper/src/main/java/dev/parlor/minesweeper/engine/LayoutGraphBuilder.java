package dev.parlor.minesweeper.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds linked clues and builds their {@link LayoutGraph}, reusing its working memory.
 *
 * <p>The graph is built by a <em>sweep</em> over the boxes, a layer for each. A state is what each
 * half-finished clue still misses: four bits in a slot that the clue holds from its first box to
 * its last, in two {@code long}s. Two partial layouts with the same state have the same
 * completions, so they are merged. A box never takes so few mines that a clue's remaining cells
 * could not make up the rest, and so a finished clue leaves zero in its slot.
 */
final class LayoutGraphBuilder {
  static final int SLOTS = 32;

  /** The work counted for one edge, which is set by its memory rather than by its time. */
  private static final int EDGE_WORK = 60;

  private static final int CLUE_WORK = 150;

  final CellStates known;
  private final int[] scratch;
  private final IntStack found = new IntStack();
  private final int[] shifts = new int[8];
  private final int[] rooms = new int[8];

  private long[] low = new long[64];
  private long[] high = new long[64];
  private int[] edges = new int[192];
  private int[] table = new int[64];
  private int tableMask;
  private int states;
  private int edgeEnd;

  LayoutGraphBuilder(CellStates known) {
    this.known = known;
    scratch = new int[known.grid.spots];
  }

  /** A clue and those linked to it through shared unknown cells, nearest first, up to a limit. */
  int[] linkedTo(int clue, int limit) {
    int[] group = gather(clue, limit);
    unmark(group);
    return group;
  }

  /** The components that hold the clues among these spots. Two components share no cell. */
  List<int[]> components(int[] spots) {
    List<int[]> components = new ArrayList<>();
    for (int spot : spots) {
      if (scratch[spot] == 0 && known.isClue(spot)) {
        components.add(gather(spot, Integer.MAX_VALUE));
      }
    }
    for (int[] component : components) {
      unmark(component);
    }
    return components;
  }

  private int[] gather(int start, int limit) {
    PaddedGrid grid = known.grid;
    found.clear();
    found.push(start);
    scratch[start] = 1;
    for (int next = 0; next < found.size() && found.size() < limit; next++) {
      int clue = found.get(next);
      for (long near = PaddedGrid.sharingWith(known.unknownAround(clue));
          near != 0;
          near &= near - 1) {
        int other = grid.firstInFrame(clue, near);
        if (known.state(other) == CellStates.OPEN && scratch[other] == 0 && found.size() < limit) {
          scratch[other] = 1;
          found.push(other);
        }
      }
    }
    return found.toArray();
  }

  private void unmark(int[] clues) {
    for (int clue : clues) {
      scratch[clue] = 0;
    }
  }

  Boxes boxes(int[] clues, WorkBudget budget) {
    budget.spend((long) CLUE_WORK * clues.length);
    return new Boxes(known, clues, scratch);
  }

  LayoutGraph sweep(int[] clues, WorkBudget budget) {
    return sweep(boxes(clues, budget), budget);
  }

  /** Sweeps boxes whose clues may miss other amounts than when the boxes were made. */
  LayoutGraph sweep(Boxes boxes, WorkBudget budget) {
    int[] slotOf = new int[boxes.clues.length];
    int[] room = new int[boxes.clues.length];
    int[] layerEnd = new int[boxes.count];
    int freeSlots = ~0;
    states = 1;
    edgeEnd = 0;
    int layerStart = 0;
    for (int box = 0; box < boxes.count; box++) {
      int size = boxes.size(box);
      int touched = 0;
      int finished = 0;
      long enterLow = 0;
      long enterHigh = 0;
      for (int i = boxes.touchedStart[box]; i < boxes.touchedStart[box + 1]; i++) {
        int c = boxes.touched[i];
        if (room[c] == 0) {
          if (freeSlots == 0) {
            throw new WorkBudget.Exceeded();
          }
          slotOf[c] = Integer.numberOfTrailingZeros(freeSlots);
          freeSlots &= freeSlots - 1;
          room[c] = known.unknownCount(boxes.clues[c]);
          long missing = (long) known.missing(boxes.clues[c]) << (4 * slotOf[c]);
          enterLow |= slotOf[c] < 16 ? missing : 0;
          enterHigh |= slotOf[c] < 16 ? 0 : missing;
        }
        room[c] -= size;
        finished |= room[c] == 0 ? 1 << slotOf[c] : 0;
        shifts[touched] = 4 * slotOf[c];
        rooms[touched++] = room[c];
      }
      int nextLayer = states;
      reserve((nextLayer - layerStart) * (size + 1), budget);
      advance(layerStart, size, touched, enterLow, enterHigh);
      layerStart = nextLayer;
      layerEnd[box] = edgeEnd;
      freeSlots |= finished;
    }
    return new LayoutGraph(boxes, edges, layerEnd, states, layerStart < states);
  }

  /** Extends each state of the latest layer by every number of mines that the box can take. */
  private void advance(int layerStart, int size, int touched, long enterLow, long enterHigh) {
    long unitLow = 0;
    long unitHigh = 0;
    for (int i = 0; i < touched; i++) {
      unitLow |= shifts[i] < 64 ? 1L << shifts[i] : 0;
      unitHigh |= shifts[i] < 64 ? 0 : 1L << shifts[i];
    }
    int layerEnd = states;
    for (int from = layerStart; from < layerEnd; from++) {
      long keyLow = low[from] | enterLow;
      long keyHigh = high[from] | enterHigh;
      int fewest = 0;
      int most = size;
      for (int i = 0; i < touched; i++) {
        int missing = (int) ((shifts[i] < 64 ? keyLow : keyHigh) >>> shifts[i]) & 15;
        fewest = Math.max(fewest, missing - rooms[i]);
        most = Math.min(most, missing);
      }
      for (int mines = fewest; mines <= most; mines++) {
        edges[edgeEnd++] = from;
        edges[edgeEnd++] = state(keyLow - mines * unitLow, keyHigh - mines * unitHigh);
        edges[edgeEnd++] = mines;
      }
    }
  }

  private int state(long keyLow, long keyHigh) {
    long mixed = (keyLow + keyHigh * 0xC2B2AE3D27D4EB4FL) * 0x9E3779B97F4A7C15L;
    int at = (int) (mixed >>> Long.numberOfLeadingZeros(tableMask));
    for (int seen = table[at]; seen != 0; seen = table[at]) {
      if (low[seen] == keyLow && high[seen] == keyHigh) {
        return seen;
      }
      at = (at + 1) & tableMask;
    }
    low[states] = keyLow;
    high[states] = keyHigh;
    table[at] = states;
    return states++;
  }

  private void reserve(int newEdges, WorkBudget budget) {
    budget.spend((long) EDGE_WORK * newEdges);
    if (states + newEdges > low.length) {
      low = Arrays.copyOf(low, (states + newEdges) * 3 / 2);
      high = Arrays.copyOf(high, low.length);
    }
    if (edgeEnd + 3 * newEdges > edges.length) {
      edges = Arrays.copyOf(edges, (edgeEnd + 3 * newEdges) * 3 / 2);
    }
    int slots = 2 * Integer.highestOneBit(2 * newEdges + 1);
    if (slots > table.length) {
      table = new int[slots];
    }
    Arrays.fill(table, 0, slots, 0);
    tableMask = slots - 1;
  }
}
