package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnRules.CLUBS;
import static dev.parlor.patience.kit.solver.columns.ColumnRules.FACES;
import static dev.parlor.patience.kit.solver.columns.ColumnRules.RANKS;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;

/**
 * An easier form of an open game in which cards move one at a time. If it is lost, so is the real
 * game, and it has far fewer positions. Its wins mean nothing.
 *
 * <p>It forgets where the cards that have been moved lie. They are one set, {@link #bits}, which
 * may be laid out afresh before every move: on each other, on the unmoved cards, in the spaces and
 * in the cells. A card may move if some such layout leaves it uncovered and has a place for it.
 * Every real move is one of these, or changes nothing here. The bytes are the next face of each
 * suit, and the number of unmoved cards in each column and reserve.
 */
public final class RelaxedColumns extends Kernel {
  private static final int HEIGHT_AT = 4;
  private static final int NO_PILE = 0xFF;
  private static final int TO_HOME = 1 << 16;
  private static final int FROM_HOME = 1 << 17;
  private static final long EIGHTS = CLUBS << 3;

  private final ColumnRules rules;
  private final ColumnNames names;
  private final Build build;
  private final long[] takes;
  private final int[][] unmoved;
  private final int[] chains = new int[FACES];
  private long holders;
  private int spaces;

  /** Compiles rules that {@link #suits} this kernel. */
  public RelaxedColumns(Rules words) {
    super(Pruning.SOUND, HEIGHT_AT + words.columns() + words.reserves());
    rules = new ColumnRules(words);
    names = new ColumnNames(rules);
    build = words.build();
    takes = rules.takes(0);
    unmoved = new int[rules.firstCell][FACES];
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules words) {
    boolean inTwos = words.build() == Build.ANY_SUIT || words.build() == Build.ALTERNATE_COLOURS;
    return FreeCellScan.suits(words)
        && words.stock() == Stock.NONE
        && (words.cells() > 0 ? words.build() == Build.SAME_SUIT : inTwos);
  }

  @Override
  public void load(Table table) {
    bits = 0;
    for (int suit = 0; suit < 4; suit++) {
      state[suit] = (byte) suit;
    }
    for (int pile = 0; pile < rules.piles; pile++) {
      Pile cards = table.pile(names.name(pile));
      for (int i = 0; i < cards.size(); i++) {
        int face = ColumnRules.face(cards.card(i), 0);
        if (pile < rules.firstCell) {
          unmoved[pile][i] = face;
        } else if (pile < rules.firstSlot) {
          bits |= 1L << face;
        } else {
          state[face & 3] += (byte) 4;
        }
      }
      if (pile < rules.firstCell) {
        state[HEIGHT_AT + pile] = (byte) cards.size();
      }
    }
  }

  /** A move is a face and its pile, a byte each, and whether it goes home or comes back. */
  @Override
  public int listMoves(int[] moves) {
    holders = 0;
    spaces = 0;
    for (int column = 0; column < rules.columns; column++) {
      int height = state[HEIGHT_AT + column];
      holders |= height == 0 ? 0 : 1L << unmoved[column][height - 1];
      spaces += height == 0 ? 1 : 0;
    }
    int count = 0;
    for (int pile = 0; pile < rules.firstCell + 4; pile++) {
      boolean moved = pile >= rules.firstCell;
      int height = moved ? 0 : state[HEIGHT_AT + pile];
      int face =
          moved ? state[pile - rules.firstCell] : height > 0 ? unmoved[pile][height - 1] : FACES;
      if (face >= FACES || (moved && (bits >>> face & 1) == 0)) {
        continue;
      }
      int move = face | (moved ? NO_PILE : pile) << 8;
      if (state[face & 3] == face && isUseless(face)) {
        moves[0] = move | TO_HOME;
        return 1;
      }
      if (state[face & 3] == face && hasLayout(bits, face)) {
        moves[count++] = move | TO_HOME;
      }
      if (!moved && hasLayout(bits | 1L << face, face)) {
        moves[count++] = move;
      }
    }
    for (int suit = 0; suit < 4 && rules.takesBack; suit++) {
      int face = state[suit] - 4;
      if (face >= 0 && !isUseless(face) && hasLayout(bits | 1L << face, face)) {
        moves[count++] = face | NO_PILE << 8 | FROM_HOME;
      }
    }
    return count;
  }

  /** Returns whether all that a card could hold is home, with no reason to come back. */
  private boolean isUseless(int face) {
    for (long held = takes[face]; held != 0; held &= held - 1) {
      int child = Long.numberOfTrailingZeros(held);
      if (child >= state[child & 3]) {
        return false;
      }
    }
    int lowest = Math.min(Math.min(state[0], state[1]), Math.min(state[2], state[3])) >> 2;
    return !rules.takesBack || build == Build.SAME_SUIT || (face >> 2) - 1 <= lowest;
  }

  /** Returns whether some cards can all be laid out with nothing on one card. */
  private boolean hasLayout(long cards, int uncovered) {
    long below = ((cards | holders) & ~(1L << uncovered)) >>> 4;
    if (build == Build.SAME_SUIT) {
      return chainsFit(cards, below);
    }
    long kept = rules.spaceTakes;
    int needed = excess(cards, below);
    return needed <= spaces && (kept == ColumnRules.ALL_FACES || excess(cards & ~kept, below) == 0);
  }

  /** Counts the cards that outnumber their holders, which are given one rank down. */
  private int excess(long cards, long below) {
    if (build == Build.ANY_SUIT) {
      return surplus(reds(cards) + blacks(cards), reds(below) + blacks(below));
    }
    return surplus(reds(cards), blacks(below)) + surplus(blacks(cards), reds(below));
  }

  /** These count in four bits for each rank. */
  private static long reds(long faces) {
    return (faces >>> 1 & CLUBS) + (faces >>> 2 & CLUBS);
  }

  private static long blacks(long faces) {
    return (faces & CLUBS) + (faces >>> 3 & CLUBS);
  }

  private static int surplus(long counts, long places) {
    long differences = (counts | EIGHTS) - places;
    long notNegative = differences & EIGHTS;
    long over = differences & (notNegative - (notNegative >>> 3));
    return Long.bitCount(over & CLUBS)
        + 2 * Long.bitCount(over & CLUBS << 1)
        + 4 * Long.bitCount(over & CLUBS << 2);
  }

  /**
   * In suit, a chain with no holder needs a space or a cell for each card. The longest get spaces.
   */
  private boolean chainsFit(long cards, long below) {
    int inCells = 0;
    int count = 0;
    for (long heads = cards & ~below; heads != 0; heads &= heads - 1) {
      int head = Long.numberOfTrailingZeros(heads);
      int length = 1;
      while (head >= 4 * length && ((cards & below) >>> (head - 4 * length) & 1) != 0) {
        length++;
      }
      inCells += length;
      chains[count++] = (rules.spaceTakes >>> head & 1) != 0 ? length : 0;
    }
    for (int left = Math.min(spaces, count); left > 0; left--) {
      int longest = 0;
      for (int i = 1; i < count; i++) {
        longest = chains[i] > chains[longest] ? i : longest;
      }
      inCells -= chains[longest];
      chains[longest] = 0;
    }
    return inCells <= rules.firstSlot - rules.firstCell;
  }

  @Override
  public void play(int move) {
    int face = move & 0xFF;
    int pile = move >>> 8 & 0xFF;
    if (pile != NO_PILE) {
      state[HEIGHT_AT + pile]--;
    }
    bits = (move & TO_HOME) != 0 ? bits & ~(1L << face) : bits | 1L << face;
    state[face & 3] += (byte) ((move & TO_HOME) != 0 ? 4 : (move & FROM_HOME) != 0 ? -4 : 0);
  }

  @Override
  public boolean isWon() {
    return Math.min(Math.min(state[0], state[1]), Math.min(state[2], state[3])) >= FACES;
  }

  @Override
  public long key() {
    return scramble(bits) ^ (state[0] << 24 | state[1] << 16 | state[2] << 8 | state[3]);
  }

  /** Each card counts until it is home, and an unmoved one a little more. */
  @Override
  public int cost() {
    return 3 * (4 * RANKS - ((state[0] + state[1] + state[2] + state[3]) >> 2))
        - Long.bitCount(bits);
  }

  @Override
  public void weigh(int[] weights) {
    // It has to meet every position to prove anything, so the order hardly matters.
  }
}
