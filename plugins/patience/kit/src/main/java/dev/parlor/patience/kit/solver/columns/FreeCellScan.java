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
  private static final int HOME = 0xFF;

  private final boolean cardByCard;
  private int[] moves = {};
  private int count;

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

  @Override
  public int listMoves(int[] into) {
    moves = into;
    count = 0;
    long tops = 0;
    long taken = 0;
    int spaces = 0;
    int space = -1;
    for (int column = columns - 1; column >= 0; column--) {
      int top = top(column);
      if (top == FLOOR) {
        spaces++;
        space = column;
      } else {
        tops |= 1L << top;
        taken |= takes[top];
      }
    }
    long inCells = 0;
    int free = 0;
    for (int pile = columns; pile < piles; pile++) {
      inCells |= 1L << top(pile);
      free += top(pile) == FLOOR && pile >= rules.firstCell ? 1 : 0;
    }
    inCells &= ColumnRules.ALL_FACES;
    for (long ready = (tops | inCells) & wanted(); ready != 0; ready &= ready - 1) {
      add(Long.numberOfTrailingZeros(ready), HOME);
    }
    for (long rest = inCells; rest != 0; rest &= rest - 1) {
      int card = Long.numberOfTrailingZeros(rest);
      addOnto(card, tops);
      if (spaces > 0 && (rules.spaceTakes >>> card & 1) != 0) {
        add(card, space);
      }
    }

    int doublings = rules.spaceTakes == ColumnRules.ALL_FACES ? Math.min(spaces, 4) : 0;
    for (long rest = tops; rest != 0; rest &= rest - 1) {
      listRun(Long.numberOfTrailingZeros(rest), tops, taken, free, doublings, space);
    }
    return count;
  }

  private void listRun(int top, long tops, long taken, int free, int doublings, int space) {
    int room = (free + 1) << doublings;
    int roomIntoSpace = (free + 1) << Math.max(0, doublings - 1);
    int card = top;
    int size = 1;
    for (; size <= room; size++) {
      int under = under(card);
      boolean head = (takes[under] >>> card & 1) == 0;
      if (head
          || free + doublings < weight(FreeCellCost.SPLIT_ROOM) / 4
          || size == room
          || (wanted() >>> under & 1) != 0) {
        if ((taken >>> card & 1) != 0) {
          addOnto(card, tops);
        }
        if (space >= 0 && under != FLOOR && size <= roomIntoSpace) {
          if ((rules.spaceTakes >>> card & 1) != 0) {
            add(card, space);
          }
        }
      }
      if (size <= free
          && (head
              || (wanted() >>> under & 1) != 0
              || (size == 1 && free < weight(FreeCellCost.SPLIT_TO_CELL) / 4))) {
        add(card, TO_CELLS);
      }
      if (head) {
        return;
      }
      card = under;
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

  @Override
  public void play(int move) {
    int card = move >>> 8;
    int target = move & 0xFF;
    int from = pile(card);
    if (target == HOME) {
      playHome(card);
      playSafeCards();
      return;
    }
    if (target == TO_CELLS) {
      for (int cell = rules.firstCell; pile(card) == from; cell++) {
        if (top(cell) == FLOOR) {
          transfer(top(from), cell);
        }
      }
    } else if (cardByCard && isWriting()) {
      transferCardByCard(card, target);
    } else {
      transfer(card, target);
    }
    if (top(from) < FACES && isSafe(top(from))) {
      playSafeCards();
    }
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
    boolean anyCard = rules.spaceTakes == ColumnRules.ALL_FACES;
    boolean room = false;
    for (int pile = 0; pile < piles; pile++) {
      room |= top(pile) == FLOOR && pile != to && (pile < columns || pile >= rules.firstCell);
    }
    return anyCard && room && (takes[under] >>> card & 1) != 0;
  }

  @Override
  public boolean mayRepeat() {
    return cardByCard;
  }

  private void playSafeCards() {
    for (int suit = 0, idle = 0; idle < 4; suit = (suit + 1) & 3) {
      int card = next(suit);
      idle++;
      if (card < FACES && top(pile(card)) == card && isSafe(card)) {
        playHome(card);
        idle = 0;
      }
    }
  }
}
