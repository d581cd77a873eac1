package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A slow, plain referee that shares no code with the engine. */
final class PlainGame {
  final int width;
  final int height;
  final BitSet mines;
  final BitSet open = new BitSet();

  PlainGame(int width, int height, BitSet mines) {
    this.width = width;
    this.height = height;
    this.mines = mines;
  }

  static PlainGame random(int width, int height, int mines, Rng rng) {
    int[] cells = IntStream.range(0, width * height).toArray();
    rng.shuffle(cells);
    BitSet mined = new BitSet();
    Arrays.stream(cells, 0, mines).forEach(mined::set);
    return new PlainGame(width, height, mined);
  }

  /** A game of at most 20 cells, some of them open. */
  static PlainGame small(Rng rng) {
    int width = 1 + rng.nextInt(6);
    int height = Math.min(20 / width, 3 + rng.nextInt(4));
    return random(width, height, rng.nextInt(width * height / 2 + 1), rng)
        .openAtRandom(rng.nextInt(9), rng);
  }

  /** Reads rows such as {@code "1H/HH"}. */
  static Position position(int mines, String text) {
    String[] rows = text.split("/");
    String cells = String.join("", rows);
    return Position.of(
        rows[0].length(),
        rows.length,
        mines,
        cell -> Character.isDigit(cells.charAt(cell)) ? cells.charAt(cell) - '0' : Position.HIDDEN);
  }

  /** Tries some cells, and opens the safe ones without opening their neighbours. */
  PlainGame openAtRandom(int tries, Rng rng) {
    for (int i = 0; i < tries; i++) {
      open.set(rng.nextInt(width * height));
    }
    open.andNot(mines);
    return this;
  }

  /** Opens all that the advice calls safe, again and again, and returns the first other advice. */
  Advice followSafeAdvice() {
    while (true) {
      Advice advice = Advice.of(position(), Progress.NONE);
      if (!(advice instanceof Advice.Safe safe)) {
        return advice;
      }
      safe.cells().forEach(open::set);
      if (isLost()) {
        throw new AssertionError("a mine was called safe in\n" + position());
      }
    }
  }

  boolean isLost() {
    return open.intersects(mines);
  }

  boolean isWon() {
    return !isLost() && open.cardinality() + mines.cardinality() == width * height;
  }

  Position position() {
    return Position.of(
        width,
        height,
        mines.cardinality(),
        cell -> open.get(cell) ? number(cell, mines) : Position.HIDDEN);
  }

  int number(int cell, BitSet layout) {
    int count = 0;
    for (int y = Math.max(0, cell / width - 1); y <= Math.min(height - 1, cell / width + 1); y++) {
      for (int x = Math.max(0, cell % width - 1); x <= Math.min(width - 1, cell % width + 1); x++) {
        count += layout.get(y * width + x) ? 1 : 0;
      }
    }
    return count;
  }

  /** Every layout of a position of at most 31 cells, as masks, found by trying each subset. */
  static List<Integer> layouts(Position position) {
    List<Integer> open =
        IntStream.range(0, position.cells()).filter(position::isOpen).boxed().toList();
    return fitting(position, open, position.mines());
  }

  /** The layouts that fit only some of the numbers, and a total unless that is negative. */
  static List<Integer> fitting(Position position, List<Integer> numbers, int total) {
    int hidden = 0;
    for (int cell = 0; cell < position.cells(); cell++) {
      hidden |= position.isOpen(cell) ? 0 : 1 << cell;
    }
    int[] around = numbers.stream().mapToInt(cell -> around(position, cell)).toArray();
    if (total < 0) {
      hidden &= Arrays.stream(around).reduce(0, (a, b) -> a | b);
    }
    List<Integer> found = new ArrayList<>();
    int layout = 0;
    do {
      boolean fits = total < 0 || Integer.bitCount(layout) == total;
      for (int i = 0; fits && i < around.length; i++) {
        fits = Integer.bitCount(layout & around[i]) == position.number(numbers.get(i));
      }
      if (fits) {
        found.add(layout);
      }
      layout = (layout - hidden) & hidden;
    } while (layout != 0);
    return found;
  }

  static int around(Position position, int cell) {
    int width = position.width();
    int mask = 0;
    for (int other = 0; other < position.cells(); other++) {
      int apart =
          Math.max(Math.abs(other % width - cell % width), Math.abs(other / width - cell / width));
      mask |= apart == 1 ? 1 << other : 0;
    }
    return mask;
  }
}
