package dev.parlor.patience.kit.solver;

import dev.parlor.patience.kit.solver.kernel.Kernel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Cuts the loops out of a line in which every move takes one card from a pile to another. It needs
 * no table, since it can name a card by the place from which it was first taken.
 */
final class RepeatCutter {
  private final Map<String, Integer> heights = new HashMap<>();
  private final Map<Long, Long> cardsByPlace = new HashMap<>();

  private RepeatCutter() {}

  /** Returns the line without any stretch that comes back to where it began. */
  static List<String> cut(List<String> line) {
    RepeatCutter cutter = new RepeatCutter();
    List<String> kept = new ArrayList<>();
    List<Long> keys = new ArrayList<>(List.of(0L));
    for (String move : line) {
      long key = keys.get(kept.size()) ^ cutter.play(move);
      int earlier = keys.indexOf(key);
      if (earlier < 0) {
        kept.add(move);
        keys.add(key);
      } else {
        kept.subList(earlier, kept.size()).clear();
        keys.subList(earlier + 1, keys.size()).clear();
      }
    }
    return kept;
  }

  /** Returns the change in the position's key. */
  private long play(String move) {
    String source = move.substring(0, move.indexOf('>'));
    String target = move.substring(move.indexOf('>') + 1);
    long from = place(source, heights.merge(source, -1, Integer::sum) + 1);
    long to = place(target, heights.merge(target, 1, Integer::sum));
    long card = cardsByPlace.getOrDefault(from, Kernel.scramble(from));
    cardsByPlace.put(to, card);
    return Kernel.scramble(card + from) ^ Kernel.scramble(card + to);
  }

  private static long place(String pile, int height) {
    return ((long) pile.hashCode() << Integer.SIZE) + height;
  }
}
