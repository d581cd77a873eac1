package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnRules.FACES;

import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.Arrays;

/**
 * The scan of FreeCell and of the other open games in which cards move one at a time. It finds wins
 * several times as fast as {@link ColumnKernel}, which makes their proofs. A move is its target and
 * then its card, a byte each.
 *
 * <p>It moves whole runs, through the spaces or into the cells, and splits one only if there is
 * little room or the uncovered card can go home.
 */
public final class FreeCellScan extends FreeCellPosition {
  private static final int TO_CELLS = 0xFE;

  private final boolean cardByCard;
  private final boolean anyCardFills;
  private int[] moves = {};
  private int count;
  private long movable;
  private long intoSpace;
  private long intoCells;

  /** For each pile, what one more card on it adds to the cost of reaching the cards wanted soon. */
  private final int[] coverCosts = new int[FLOOR];

  private int costBeforeTrial;
  private boolean imagined;
  private long imaginedBits;
  private int imaginedCost;

  /** Compiles rules that {@link #suits} this kernel. */
  public FreeCellScan(Rules words) {
    super(new ColumnRules(words));
    cardByCard = words.group() == Group.ONE_CARD;
    anyCardFills = rules.spaceTakes == ColumnRules.ALL_FACES;
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules words) {
    return ColumnRules.suits(words)
        && words.foundations() == Foundations.UP_IN_SUIT
        && words.packs() == 1
        && (words.stock() == Stock.NONE || words.stock() == Stock.REDEAL_SHUFFLED)
        && (words.group() == Group.RUN_BY_FREE_SPACE
            || (words.group() == Group.ONE_CARD && words.cells() == 0))
        && words.build() != Build.SAME_SUIT_UP_OR_DOWN
        && !words.has(Extra.WRAP)
        && !words.has(Extra.BASE_FROM_DEAL)
        && !words.has(Extra.REFILL_FROM_RESERVE)
        && !words.deal().hidesCards();
  }

  /** Sorts the cards into sets first, which takes few branches, and then lists each set's moves. */
  @Override
  public int listMoves(int[] into) {
    moves = into;
    count = 0;
    long tops = 0;
    long taken = 0;
    long spaces = 0;
    for (int column = 0; column < columns; column++) {
      int top = top(column);
      tops |= 1L << top;
      taken |= takes[top];
      spaces |= (1L << top) >>> FLOOR << column;
    }
    long loose = 0;
    int free = 0;
    for (int pile = columns; pile < piles; pile++) {
      loose |= 1L << top(pile);
      free += pile < rules.firstCell ? 0 : (top(pile) + 1) / (FLOOR + 1);
    }
    tops &= ColumnRules.ALL_FACES;
    loose &= ColumnRules.ALL_FACES;
    if (listHomeMoves(tops | loose)) {
      int doublings = anyCardFills ? Math.min(Long.bitCount(spaces), 4) : 0;
      sortRuns(tops, free, doublings);
      for (long rest = (movable | loose) & taken; rest != 0; rest &= rest - 1) {
        addOnto(Long.numberOfTrailingZeros(rest), tops);
      }
      addAll(
          spaces == 0 ? 0 : (intoSpace | loose) & rules.spaceTakes,
          Long.numberOfTrailingZeros(spaces));
      addAll(intoCells, TO_CELLS);
    }
    return count;
  }

  /** Returns false if one is safe, and so the only move. A trial relies on there being none. */
  private boolean listHomeMoves(long free) {
    for (long ready = free & wanted(); ready != 0; ready &= ready - 1) {
      int card = Long.numberOfTrailingZeros(ready);
      if (isSafe(card)) {
        count = 0;
        add(card, HOME);
        return false;
      }
      add(card, HOME);
    }
    return true;
  }

  /** Finds the cards that are worth moving, each with what lies on it, and have the room. */
  private void sortRuns(long tops, int free, int doublings) {
    int room = (free + 1) << doublings;
    int roomIntoSpace = (free + 1) << Math.max(0, doublings - 1);
    boolean tight = free + doublings < weight(FreeCellCost.SPLIT_ROOM) / 4;
    long wanted = wanted();
    movable = 0;
    intoSpace = 0;
    intoCells = free > 0 && free < weight(FreeCellCost.SPLIT_TO_CELL) / 4 ? tops : 0;
    long splitColumns = 0;
    for (long rest = wanted & ColumnRules.ALL_FACES; rest != 0; rest &= rest - 1) {
      splitColumns |= 1L << pile(Long.numberOfTrailingZeros(rest));
    }
    for (long rest = tops; rest != 0; rest &= rest - 1) {
      int top = Long.numberOfTrailingZeros(rest);
      int head = head(pile(top));
      int above = height(top) - height(head);
      // The sign bit of each difference says whether the run is short enough.
      movable |= (long) ((above - room) >>> 31) << head;
      intoSpace |= (long) (((above - roomIntoSpace) & -height(head)) >>> 31) << head;
      intoCells |= (long) ((above - free) >>> 31) << head;
      if ((tight || (splitColumns >>> pile(top) & 1) != 0 || above >= room) && above > 0) {
        int card = top;
        for (int size = 1; size <= Math.min(room, above); size++, card = under(card)) {
          boolean frees = (wanted >>> under(card) & 1) != 0;
          if (tight || frees || size == room) {
            movable |= 1L << card;
            intoSpace |= size <= roomIntoSpace ? 1L << card : 0;
            intoCells |= frees && size <= free ? 1L << card : 0;
          }
        }
      }
    }
  }

  private void addAll(long cards, int target) {
    for (long rest = cards; rest != 0; rest &= rest - 1) {
      add(Long.numberOfTrailingZeros(rest), target);
    }
  }

  private void addOnto(int card, long tops) {
    for (long rest = holders[card] & tops; rest != 0; rest &= rest - 1) {
      add(card, pile(Long.numberOfTrailingZeros(rest)));
    }
  }

  private void add(int card, int target) {
    moves[count++] = card << 8 | target;
  }

  /** Every step goes through one call, which keeps the compiled code small and quick to make. */
  @Override
  public void play(int move) {
    int card = move >>> 8;
    int target = move & 0xFF;
    if (cardByCard && target < piles && isWriting()) {
      transferCardByCard(card, target);
      target = HOME;
      card = safeCard();
    }
    while (card != FLOOR) {
      int moved = target == TO_CELLS ? top(pile(card)) : card;
      transfer(moved, target == TO_CELLS ? freeCell() : target);
      if (moved == card) {
        target = HOME;
        card = safeCard();
      }
    }
  }

  private int freeCell() {
    int cell = rules.firstCell;
    while (top(cell) != FLOOR) {
      cell++;
    }
    return cell;
  }

  /** Returns a free card that is safe to play home, or {@link #FLOOR}. */
  private int safeCard() {
    for (long rest = wanted() & ColumnRules.ALL_FACES; rest != 0; rest &= rest - 1) {
      int card = Long.numberOfTrailingZeros(rest);
      if (top(pile(card)) == card && isSafe(card)) {
        return card;
      }
    }
    return FLOOR;
  }

  /** Parks the upper half of a run in a space, moves the lower half, and puts the upper back. */
  private void transferCardByCard(int card, int target) {
    int upper = top(pile(card));
    if (upper == card) {
      transfer(card, target);
      return;
    }
    for (int left = (depth(card) + 1) / 2; left > 1; left--) {
      upper = under(upper);
    }
    int space = 0;
    while (top(space) != FLOOR || space == target) {
      space++;
    }
    transferCardByCard(upper, space);
    transferCardByCard(card, target);
    transferCardByCard(upper, target);
  }

  @Override
  public void prepareTrials(boolean costed) {
    mark();
    costBeforeTrial = foundationCost();
    Arrays.fill(coverCosts, 0, piles, 0);
    for (int suit = 0; suit < 4; suit++) {
      int card = next(suit);
      if (card < FACES) {
        coverCosts[pile(card)] += weight(FreeCellCost.ABOVE_NEXT);
      }
      if (card + 4 < FACES) {
        coverCosts[pile(card + 4)] += weight(FreeCellCost.ABOVE_NEXT_BUT_ONE);
      }
    }
  }

  /** Works out the key and cost without playing, unless a card would go home. */
  @Override
  public void startTrial(int move) {
    int card = move >>> 8;
    int target = move & 0xFF;
    int from = pile(card);
    int uncovered = under(card);
    if (target == HOME
        || (uncovered != FLOOR && next(uncovered & 3) == uncovered && isSafe(uncovered))) {
      play(move);
      return;
    }
    boolean toCells = target == TO_CELLS;
    int to = toCells ? rules.firstCell : target;
    int onto = toCells ? FLOOR : top(to);
    long changed = bits;
    int size = 0;
    int left = coverCosts[from];
    int cost = costBeforeTrial;
    for (int moved = top(from); moved != uncovered; moved = under(moved)) {
      changed +=
          termOn(moved, moved == card ? onto : under(moved), to)
              - termOn(moved, under(moved), from);
      int wait = moved - next(moved & 3);
      if (wait <= 4) {
        int weight = weight(wait == 0 ? FreeCellCost.ABOVE_NEXT : FreeCellCost.ABOVE_NEXT_BUT_ONE);
        left -= weight;
        cost -= toCells ? weight * size : 0;
      }
      size++;
    }
    int freed = uncovered == FLOOR && (from < columns || from >= rules.firstCell) ? 1 : 0;
    int taken = toCells ? size : onto == FLOOR ? 1 : 0;
    imagined = true;
    imaginedBits = changed;
    imaginedCost = cost + size * ((toCells ? 0 : coverCosts[to]) - left) + roomCost(freed - taken);
  }

  @Override
  public void endTrial() {
    if (imagined) {
      imagined = false;
    } else {
      reset();
    }
  }

  @Override
  public long key() {
    return (imagined ? imaginedBits : bits) & ~COST_MASK;
  }

  @Override
  public int cost() {
    return imagined
        ? (int) (imaginedBits & COST_MASK) + imaginedCost
        : (int) (bits & COST_MASK) + foundationCost() + roomCost(0);
  }

  @Override
  boolean couldMoveMore(int card, int to) {
    int under = under(card);
    if (cardByCard || pile(card) >= columns || to >= columns || top(to) != FLOOR) {
      return false;
    }

    boolean room = false;
    for (int pile = 0; pile < piles; pile++) {
      room |= top(pile) == FLOOR && pile != to && (pile < columns || pile >= rules.firstCell);
    }
    return anyCardFills && room && (takes[under] >>> card & 1) != 0;
  }

  @Override
  public boolean mayRepeat() {
    return cardByCard;
  }
}
