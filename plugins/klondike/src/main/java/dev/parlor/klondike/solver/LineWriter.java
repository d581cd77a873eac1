package dev.parlor.klondike.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Plays a line of the search on real piles, and writes it in the game's notation. It adds what the
 * search leaves out: the draws, and the hop of a run to the twin of a card that must go up.
 */
final class LineWriter {
  static final int NO_REPEAT = Integer.MAX_VALUE;

  private static final int NONE = -1;
  private static final String[] COLUMN_NAMES = {"t1", "t2", "t3", "t4", "t5", "t6", "t7"};
  private static final String[] FOUNDATION_NAMES = {"f1", "f2", "f3", "f4"};

  private final List<String> moves = new ArrayList<>();
  private final int[][] columns = new int[Position.COLUMNS][52];
  private final int[] sizes = new int[Position.COLUMNS];
  private final int[] columnOf = new int[52];
  private final int[] rowOf = new int[52];
  private final int[] lastMoved = new int[52];
  private final int[] foundationOfSuit = {NONE, NONE, NONE, NONE};
  private final boolean[] foundationInUse = new boolean[Position.FOUNDATIONS];
  private final StartPosition layout;
  private final byte[] line;
  private long inTalon;
  private int talon;
  private int waste;
  private int earlyClicks;
  private int step;
  private int firstRepeat = NO_REPEAT;

  /** Fingerprints of the columns since the talon last changed. */
  private long[] looks = new long[32];

  private int lookCount;
  private long look;

  private LineWriter(Position position, StartPosition layout, byte[] line) {
    this.line = line;
    this.layout = layout;
    Arrays.fill(columnOf, NONE);
    for (int column = 0; column < Position.COLUMNS; column++) {
      for (int row = 0; row < position.columnSize(column); row++) {
        put(CardBits.fromId(position.card(column, row)), column);
      }
    }
    for (int foundation = 0; foundation < Position.FOUNDATIONS; foundation++) {
      int top = position.foundationTop(foundation);
      if (top != Position.NO_CARD) {
        foundationOfSuit[CardBits.suit(CardBits.fromId(top))] = foundation;
        foundationInUse[foundation] = true;
      }
    }
    talon = layout.talon;
    inTalon = layout.cardsAt(talon);
    waste = layout.waste;
  }

  /** Plays a legal line from a position, which must be the loaded start position. */
  static LineWriter of(Position position, StartPosition layout, byte[] line) {
    LineWriter notation = new LineWriter(position, layout, line);
    for (int step = 0; step < line.length; step++) {
      notation.lastMoved[PackedMove.card(line[step])] = step;
    }
    notation.noteLook();
    for (byte move : line) {
      notation.play(PackedMove.card(move), PackedMove.goesUp(move));
      notation.step++;
    }
    return notation;
  }

  List<String> moves() {
    return moves;
  }

  /**
   * The first step during which every pile holds the cards that it held at an earlier time, or
   * {@link #NO_REPEAT}. See {@link RepeatedPiles}.
   */
  int firstRepeat() {
    return firstRepeat;
  }

  private void play(int card, boolean up) {
    int column = columnOf[card];
    if (column != NONE && !up) {
      moveRun(card);
      return;
    }
    String source;
    if (column != NONE) {
      if (rowOf[card] + 1 < sizes[column]) {
        moveRun(columns[column][rowOf[card] + 1]);
      }
      sizes[column]--;
      setColumn(card, NONE);
      source = COLUMN_NAMES[column];
    } else if (((inTalon >>> card) & 1) != 0) {
      takeFromTalon(card);
      source = "w";
    } else {
      source = foundationFor(card);
    }
    if (up) {
      write(source, 1, foundationFor(card));
    } else {
      int target = columnFor(card, NONE);
      put(card, target);
      write(source, 1, COLUMN_NAMES[target]);
    }
  }

  private void takeFromTalon(int card) {
    int place = layout.placeOf[card];
    for (int clicks = clicksLeftTo(card); clicks > 0; clicks--) {
      moves.add("s");
    }
    earlyClicks = 0;
    waste = place - 1;
    lookCount = 0;
    talon &= ~place;
    inTalon &= ~(1L << card);
  }

  private void moveRun(int card) {
    int source = columnOf[card];
    int row = rowOf[card];
    int target = columnFor(card, source);
    int count = sizes[source] - row;
    for (int i = row; i < sizes[source]; i++) {
      put(columns[source][i], target);
    }
    sizes[source] = row;
    write(COLUMN_NAMES[source], count, COLUMN_NAMES[target]);
  }

  /** Of two parents this picks the one that goes up later, which mostly saves a hop. */
  private int columnFor(int card, int source) {
    int best = NONE;
    for (int column = 0; column < Position.COLUMNS; column++) {
      if (sizes[column] == 0) {
        if (CardBits.isKing(card)) {
          return column;
        }
      } else if (column != source
          && CardBits.buildsOn(card, top(column))
          && (best == NONE || lastMoved[top(column)] > lastMoved[top(best)])) {
        best = column;
      }
    }
    if (best == NONE) {
      throw new IllegalStateException("the line has no column for a card");
    }
    return best;
  }

  private int top(int column) {
    return columns[column][sizes[column] - 1];
  }

  private String foundationFor(int card) {
    int suit = CardBits.suit(card);
    for (int foundation = 0; foundationOfSuit[suit] == NONE; foundation++) {
      if (!foundationInUse[foundation]) {
        foundationInUse[foundation] = true;
        foundationOfSuit[suit] = foundation;
      }
    }
    return FOUNDATION_NAMES[foundationOfSuit[suit]];
  }

  private void put(int card, int column) {
    setColumn(card, column);
    rowOf[card] = sizes[column];
    columns[column][sizes[column]++] = card;
  }

  private void setColumn(int card, int column) {
    long weight = (card + 1) * 0x9E37_79B9_7F4A_7C15L;
    look += (column - columnOf[card]) * (weight ^ (weight >>> 31)) * weight;
    columnOf[card] = column;
  }

  private int clicksLeftTo(int card) {
    return ReachableStock.clicksTo(layout.placeOf[card], talon, waste, layout.draw) - earlyClicks;
  }

  /** Puts a draw that is due anyway before the latest move, so that the table looks new. */
  private boolean drawEarly() {
    for (int later = step + 1; later < line.length; later++) {
      int card = PackedMove.card(line[later]);
      if (((inTalon >>> card) & 1) != 0) {
        if (clicksLeftTo(card) == 0) {
          return false;
        }
        moves.add(moves.size() - 1, "s");
        earlyClicks++;
        looks[0] = looks[lookCount - 1];
        lookCount = 1;
        return true;
      }
    }
    return false;
  }

  private void noteLook() {
    for (int earlier = 0; earlier < lookCount; earlier++) {
      if (looks[earlier] == look && !drawEarly()) {
        firstRepeat = Math.min(firstRepeat, step);
      }
    }
    if (lookCount == looks.length) {
      looks = Arrays.copyOf(looks, lookCount * 2);
    }
    looks[lookCount++] = look;
  }

  private void write(String source, int count, String target) {
    StringBuilder move = new StringBuilder(source);
    if (count > 1) {
      move.append(':').append(count);
    }
    moves.add(move.append('>').append(target).toString());
    noteLook();
  }
}
