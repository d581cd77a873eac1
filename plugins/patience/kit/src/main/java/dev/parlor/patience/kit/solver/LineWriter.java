package dev.parlor.patience.kit.solver;

import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a kernel's moves into the text of a line, and cuts the detours out of a long one. */
final class LineWriter {
  /** A shorter path has few detours, and looking for them would take as long as finding it did. */
  private static final int WORTH_SHORTENING = 80;

  private final int[] moves = new int[Kernel.MOST_MOVES];

  /** Returns what a player types to follow a path from a table. */
  List<String> write(Kernel kernel, Table table, int[] path) {
    List<String> line = new ArrayList<>(2 * path.length + 16);
    kernel.load(table);
    if (path.length >= WORTH_SHORTENING) {
      writeShortened(kernel, table, path, line);
    } else {
      for (int move : path) {
        kernel.play(move, line);
      }
    }
    return kernel.mayRepeat() ? RepeatCutter.cut(line) : line;
  }

  /** From each position, takes the move that lands furthest along the path. */
  private void writeShortened(Kernel kernel, Table table, int[] path, List<String> line) {
    Map<Long, Integer> reachedAfter = new HashMap<>();
    for (int i = 0; i < path.length; i++) {
      kernel.play(path[i]);
      reachedAfter.put(kernel.key(), i + 1);
    }
    kernel.load(table);
    int done = 0;
    while (done < path.length) {
      int count = kernel.listMoves(moves);
      int furthest = done;
      int chosen = 0;
      kernel.mark();
      for (int i = 0; i < count; i++) {
        kernel.play(moves[i]);
        int reached = kernel.isWon() ? path.length : reachedAfter.getOrDefault(kernel.key(), 0);
        if (reached > furthest) {
          furthest = reached;
          chosen = moves[i];
        }
        kernel.reset();
      }
      if (furthest == done) {
        writeWhole(kernel, table, path, line);
        return;
      }
      kernel.play(chosen, line);
      done = furthest;
    }
  }

  /** A scan may prune differently in two positions with one key, and so lose the path. */
  private static void writeWhole(Kernel kernel, Table table, int[] path, List<String> line) {
    line.clear();
    kernel.load(table);
    for (int move : path) {
      kernel.play(move, line);
    }
  }
}
