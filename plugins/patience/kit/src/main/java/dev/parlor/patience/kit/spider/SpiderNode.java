package dev.parlor.patience.kit.spider;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A position of a Spider search, with the move that led to it. Immutable. */
final class SpiderNode {
  /** The move that deals a row. Any other is made by {@link #move}. */
  static final int DEAL = 0;

  /** Every move fits in this many bits. */
  static final int MOVE_BITS = 12;

  final SpiderColumn[] columns;
  final @Nullable SpiderNode parent;
  final int lastMove;

  /** Returned by {@link #moves} at the most: each of 16 columns to each other. */
  static final int MOST_MOVES = 16 * 16;

  /** The estimate of how far the position is from a win; lower is better. */
  final int cost;

  final int cards;
  final long hash;

  /** Equal for positions that differ only in how their cards in sequence are arranged. */
  final long outline;

  SpiderNode(SpiderColumn[] columns, @Nullable SpiderNode parent, int lastMove) {
    this.columns = columns;
    this.parent = parent;
    this.lastMove = lastMove;
    int sum = 0;
    int count = 0;
    long exact = 0;
    long rough = 0;
    for (SpiderColumn column : columns) {
      sum += column.disorder;
      count += column.size;
      exact = exact * 0xD1342543DE82EF95L + column.hash;
      rough += column.outline;
    }
    cost = sum + count / SpiderColumn.SUIT_SIZE * SpiderCosts.UNFINISHED_SUIT;
    cards = count;
    hash = exact;
    outline = rough;
  }

  static int move(int from, int count, int to) {
    return count << 8 | from << 4 | to;
  }

  static int from(int move) {
    return move >> 4 & 15;
  }

  static int count(int move) {
    return move >> 8;
  }

  static int to(int move) {
    return move & 15;
  }

  /** Lists the moves between columns, with only whole runs going to only the first empty one. */
  int moves(int[] into) {
    int size = 0;
    int empty = firstEmpty();
    for (int from = 0; from < columns.length; from++) {
      SpiderColumn source = columns[from];
      int lowest = SpiderColumn.rank(source.card);
      for (int to = 0; to < columns.length; to++) {
        int count = SpiderColumn.rank(columns[to].card) - lowest;
        if (count > 0 && count <= source.run && columns[to].size > 0) {
          into[size++] = move(from, count, to);
        }
      }
      if (empty >= 0 && source.run < source.size) {
        into[size++] = move(from, source.run, empty);
      }
    }
    return size;
  }

  int firstEmpty() {
    for (int i = 0; i < columns.length; i++) {
      if (columns[i].size == 0) {
        return i;
      }
    }
    return -1;
  }

  /** Returns the cost after a move, mostly without making it. */
  int costAfter(int move) {
    SpiderColumn source = columns[from(move)];
    SpiderColumn target = columns[to(move)];
    int count = count(move);
    int highest = source.card + count - 1;
    if (target.card == highest + 1 && target.run + count == SpiderColumn.SUIT_SIZE) {
      return after(move).cost;
    }
    return cost
        - source.disorder
        + source.without(count).disorder
        + SpiderCosts.ofCard(target.card, highest);
  }

  SpiderNode after(int move) {
    SpiderColumn[] next = columns.clone();
    SpiderColumn source = columns[from(move)];
    next[from(move)] = source.without(count(move));
    next[to(move)] = columns[to(move)].withRun(source.card + count(move) - 1, count(move));
    return new SpiderNode(next, this, move);
  }

  /** Returns the moves that led here, in the game's notation, with any circle left out. */
  List<String> line() {
    Map<Long, SpiderNode> earliest = new HashMap<>();
    for (SpiderNode node = this; node != null; node = node.parent) {
      earliest.put(node.hash, node);
    }
    List<String> line = new ArrayList<>();
    SpiderNode node = earliest.getOrDefault(hash, this);
    while (node.parent != null) {
      int move = node.lastMove;
      line.add(
          move == DEAL ? "s" : "t" + (from(move) + 1) + ":" + count(move) + ">t" + (to(move) + 1));
      node = earliest.getOrDefault(node.parent.hash, node.parent);
    }
    Collections.reverse(line);
    return line;
  }

  /** Deals a row, of a card for each column from the left. */
  SpiderNode dealt(int[] row) {
    SpiderColumn[] next = columns.clone();
    for (int i = 0; i < row.length; i++) {
      next[i] = next[i].withRun(row[i], 1);
    }
    return new SpiderNode(next, this, DEAL);
  }

  /** Fills each empty column by the cheapest move, or returns null if the cards are too few. */
  @Nullable SpiderNode filled() {
    SpiderNode node = this;
    for (int empty = firstEmpty(); empty >= 0; empty = node.firstEmpty()) {
      int best = DEAL;
      int bestCost = Integer.MAX_VALUE;
      for (int from = 0; from < columns.length; from++) {
        SpiderColumn source = node.columns[from];
        int move = move(from, Math.min(source.run, source.size - 1), empty);
        if (source.size > 1 && node.costAfter(move) < bestCost) {
          best = move;
          bestCost = node.costAfter(move);
        }
      }
      if (best == DEAL) {
        return null;
      }
      node = node.after(best);
    }
    return node;
  }
}
