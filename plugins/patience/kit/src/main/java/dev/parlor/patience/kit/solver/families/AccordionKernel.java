package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * The kernel of Accordion. The bytes are the line, and {@link #bits} is its length. A move is two
 * places, a byte each.
 *
 * <p>The cost follows the way that people win it: keep the four cards of one rank at the end of the
 * line, where between them they can cover any suit.
 */
public final class AccordionKernel extends FamilyKernel {
  private static final int CARD_LEFT = 0;
  private static final int SWEEPER_FROM_END = 1;
  private static final int SWEEPER_MISSING = 2;
  private static final int NO_MOVE = 3;
  private static final int SUIT_CHANGES = 4;

  private static final int SUITS = 4;

  private final String[] places;
  private final int[] distances = new int[RANKS];
  private final int[] counts = new int[RANKS];
  private final long[] matches = new long[PACK];

  /** Compiles rules that {@link #suits} this kernel. */
  public AccordionKernel(Rules rules, Pruning pruning) {
    super(rules, pruning, rules.columns());
    places = names("t", rules.columns());
    for (int one = 0; one < PACK; one++) {
      for (int other = 0; other < PACK; other++) {
        boolean match = one / RANKS == other / RANKS || one % RANKS == other % RANKS;
        matches[one] |= match ? 1L << other : 0;
      }
    }
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules rules) {
    return isPlain(rules) && rules.stock() == Stock.NONE && rules.goal() == Goal.ONE_CARD_LEFT;
  }

  @Override
  public void load(Table table) {
    bits = 0;
    for (String place : places) {
      Pile pile = table.pile(place);
      if (!pile.isEmpty()) {
        state[(int) bits++] = (byte) pile.top();
      }
    }
  }

  private boolean covers(int from, int to) {
    return to >= 0 && (matches[state[from]] >>> state[to] & 1) != 0;
  }

  @Override
  public int listMoves(int[] moves) {
    int count = 0;
    for (int from = 1; from < bits; from++) {
      for (int to = from - 1; to >= from - 3; to -= 2) {
        if (covers(from, to)) {
          moves[count++] = from << 8 | to;
        }
      }
    }
    return count;
  }

  @Override
  public void play(int move) {
    int from = move >>> 8;
    write(places[from], places[move & 0xFF]);
    state[move & 0xFF] = state[from];
    System.arraycopy(state, from + 1, state, from, (int) --bits - from);
  }

  @Override
  public boolean isWon() {
    return bits == 1;
  }

  @Override
  public long key() {
    return keyOf(0, (int) bits, 0);
  }

  /** Only cards that share a suit or rank ever meet, so all must be linked in that way. */
  @Override
  public boolean isHopeless() {
    long left = 0;
    for (int place = 0; place < bits; place++) {
      left |= 1L << state[place];
    }
    long linked = Long.lowestOneBit(left);
    for (long done = 0; linked != done && linked != left; ) {
      long next = Long.lowestOneBit(linked & ~done);
      done |= next;
      linked |= matches[Long.numberOfTrailingZeros(next)] & left;
    }
    return linked != left;
  }

  @Override
  public boolean isShallow() {
    return true;
  }

  @Override
  public int cost() {
    Arrays.fill(distances, 0);
    Arrays.fill(counts, 0);
    int length = (int) bits;
    int cost = weights[CARD_LEFT] * length;
    for (int place = 0; place < length; place++) {
      int rank = state[place] % RANKS;
      distances[rank] += length - 1 - place;
      counts[rank]++;
      cost += covers(place, place - 1) || covers(place, place - 3) ? 0 : weights[NO_MOVE];
      cost +=
          place > 0 && state[place] / RANKS != state[place - 1] / RANKS ? weights[SUIT_CHANGES] : 0;
    }
    int best = Integer.MAX_VALUE;
    for (int rank = 0; rank < RANKS; rank++) {
      int missing = weights[SWEEPER_MISSING] * (SUITS - counts[rank]) * length / 4;
      best = Math.min(best, weights[SWEEPER_FROM_END] * distances[rank] / 2 + missing);
    }
    return cost + best;
  }

  @Override
  public int stage() {
    return state.length - (int) bits;
  }

  @Override
  public int nodesPerMove() {
    return 3;
  }
}
