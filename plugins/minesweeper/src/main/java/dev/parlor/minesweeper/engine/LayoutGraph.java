package dev.parlor.minesweeper.engine;

import java.util.Arrays;

/**
 * Every layout that fits some clues, as the paths through a layered graph. An edge of layer {@code
 * b} says how many mines box {@code b} holds, and is three integers: from, to and mines. Only edges
 * that lie on a complete path are kept, so what is certain can be read off without counting.
 */
final class LayoutGraph {
  final Boxes boxes;
  final int states;
  final int[] edges;

  /** The edges of box {@code b} run from {@code layerStart[b]} to {@code layerStart[b + 1]}. */
  final int[] layerStart;

  private final boolean possible;

  LayoutGraph(Boxes boxes, int[] allEdges, int[] layerEnd, int states, boolean possible) {
    this.boxes = boxes;
    this.states = states;
    this.possible = possible;
    layerStart = new int[boxes.count + 1];
    int end = layerEnd[boxes.count - 1];
    int kept = end;
    boolean[] leadsOn = new boolean[states];
    leadsOn[states - 1] = possible;
    for (int box = boxes.count - 1; box >= 0; box--) {
      layerStart[box + 1] = kept;
      for (int e = layerEnd[box] - 3; e >= (box == 0 ? 0 : layerEnd[box - 1]); e -= 3) {
        if (leadsOn[allEdges[e + 1]]) {
          leadsOn[allEdges[e]] = true;
          allEdges[--kept] = allEdges[e + 2];
          allEdges[--kept] = allEdges[e + 1];
          allEdges[--kept] = allEdges[e];
        }
      }
    }
    for (int box = 1; box <= boxes.count; box++) {
      layerStart[box] -= kept;
    }
    edges = Arrays.copyOfRange(allEdges, kept, end);
  }

  boolean isPossible() {
    return possible;
  }

  void requirePossible(PaddedGrid grid) {
    if (!possible) {
      throw new Contradiction(Impossible.Cause.NUMBERS_CONFLICT, grid.cell(boxes.clues[0]));
    }
  }

  /** Pushes the spots that are safe in every layout, and those that are mined in every one. */
  void collectCertain(IntStack safe, IntStack mines) {
    for (int box = 0; box < boxes.count; box++) {
      int amounts = 0;
      for (int e = layerStart[box]; e < layerStart[box + 1]; e += 3) {
        amounts |= 1 << edges[e + 2];
      }
      if (amounts == 1) {
        boxes.collect(box, safe);
      } else if (amounts == 1 << boxes.size(box)) {
        boxes.collect(box, mines);
      }
    }
  }
}
