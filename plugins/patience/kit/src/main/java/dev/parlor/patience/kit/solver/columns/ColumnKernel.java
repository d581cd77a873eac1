package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnMoveFinder.FROM_TALON;
import static dev.parlor.patience.kit.solver.columns.ColumnMoveFinder.HOME;
import static dev.parlor.patience.kit.solver.columns.ColumnMoveFinder.TAP;
import static dev.parlor.patience.kit.solver.columns.ColumnMoveFinder.THEN_HOME;

import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;

/**
 * The kernel of every game that builds in columns, with any cells, reserves and stock, and with
 * foundations that go up in suit or take finished suits.
 */
public final class ColumnKernel extends ColumnPosition {
  private final SpareCards safe;
  private final ColumnMoveFinder finder;
  private final ColumnMoveFinder legal;
  private final ColumnCost cost;
  private final ColumnNames names;
  private final ColumnDealing dealing;
  private final int[] legalMoves = new int[MOST_MOVES];
  private final boolean endless;
  private final int draw;

  /** Compiles rules that {@link #suits} this kernel. */
  public ColumnKernel(Rules words, Pruning pruning) {
    super(new ColumnRules(words), pruning);
    safe = new SpareCards(this, pruning);
    finder = new ColumnMoveFinder(this, safe, pruning);
    legal = new ColumnMoveFinder(this, new SpareCards(this, Pruning.NONE), Pruning.NONE);
    cost = new ColumnCost(this);
    names = new ColumnNames(rules);
    dealing = new ColumnDealing(this, names);
    endless = words.passes() == Rules.UNLIMITED;
    draw = words.draw();
  }

  /** Returns whether some rules use only words that this kernel knows. */
  public static boolean suits(Rules words) {
    return ColumnRules.suits(words);
  }

  @Override
  public void load(Table table) {
    dealing.load(table);
  }

  @Override
  public int listMoves(int[] moves) {
    return finder.list(moves);
  }

  @Override
  public void play(int move) {
    int from = move & 0xFF;
    int to = move >>> 8 & 0xFF;
    int card = move >>> 16 & 0xFF;
    int out = counter(OUT);
    if (from == TAP) {
      tap();
      settleAll();
      return;
    }
    if (from == FROM_TALON) {
      playFromTalon(card, to);
    } else if (to == HOME) {
      playHome(card, from);
    } else {
      transfer(card, from, to);
    }
    if ((move & THEN_HOME) != 0) {
      playHome(top(from), from);
    }
    if (counter(OUT) != out || rules.refills || rules.slots == 0) {
      settleAll();
    } else if (from < rules.firstCell && playIfSafe(from)) {
      settleAll();
    }
  }

  private void transfer(int card, int from, int to) {
    int top = top(from);
    if (isWriting()) {
      int source =
          from < rules.firstSlot ? from : rules.firstSlot + foundation(from - rules.firstSlot);
      write(names.text(source, writtenCount(card, from, to), to));
    }
    if (from < rules.firstSlot) {
      lift(card, from);
    } else {
      takeBack(card, from - rules.firstSlot);
    }
    drop(card, top, to);
  }

  /** Returns a move's count, or 0 for one card if the notation leaves that out. */
  private int writtenCount(int card, int from, int to) {
    int count = 1;
    for (int above = top(from); above != card; above = under(above)) {
      count++;
    }
    if (count > 1 || from >= rules.columns || to >= rules.columns) {
      return count > 1 ? count : 0;
    }
    boolean oneWay = rules.words.build() != Build.SAME_SUIT_UP_OR_DOWN;
    if (rules.group != Group.ANY_CARDS && oneWay && top(to) != NONE && takes[0] == 0) {
      return 0;
    }
    for (int i = legal.list(legalMoves) - 1; i >= 0; i--) {
      if ((legalMoves[i] & 0xFFFF) == (from | to << 8) && legalMoves[i] >>> 16 != card) {
        return 1;
      }
    }
    return 0;
  }

  private void playHome(int card, int from) {
    if (rules.liftsByHand) {
      if (isWriting()) {
        write(names.text(from, ColumnRules.RANKS, HOME));
      }
      removeSuit(card, from);
    } else {
      lift(card, from);
      finishHome(card, from);
    }
  }

  private void finishHome(int card, int from) {
    int slot = slotFor(faces[card]);
    putHome(card, slot);
    if (isWriting()) {
      write(names.text(from, 0, rules.firstSlot + foundation(slot)));
    }
  }

  private void playFromTalon(int index, int to) {
    int turns = counter(TURNS) + (index + 1 < counter(WASTE) ? 1 : 0);
    while (isWriting() && counter(WASTE) != index + 1) {
      tap();
    }
    setCounter(TURNS, Math.min(Byte.MAX_VALUE, turns));
    int card = talon(index);
    takeFromTalon(index);
    if (to == HOME) {
      finishHome(card, FROM_TALON);
    } else {
      if (isWriting()) {
        write(names.text(FROM_TALON, 0, to));
      }
      drop(card, card, to);
    }
  }

  private void tap() {
    write("s");
    if (!rules.hasWaste) {
      dealing.tap();
    } else if (counter(WASTE) < counter(TALON)) {
      setCounter(WASTE, Math.min(counter(TALON), counter(WASTE) + draw));
    } else {
      setCounter(WASTE, 0);
      setCounter(REDEALS_LEFT, counter(REDEALS_LEFT) - (endless ? 0 : 1));
    }
  }

  /** Makes the moves that the rules make by themselves, and the safe ones. */
  private void settleAll() {
    boolean changed = true;
    while (changed) {
      changed = false;
      refill();
      if (rules.liftsSuits) {
        for (int column = 0; column < rules.columns; column++) {
          int king = finishedSuit(column);
          if (king != NONE) {
            removeSuit(king, column);
            changed = true;
          }
        }
      } else if (pruning != Pruning.NONE) {
        for (int pile = 0; pile < rules.firstSlot; pile++) {
          while (playIfSafe(pile)) {
            refill();
            changed = true;
          }
        }
      }
    }
  }

  private void refill() {
    for (int column = 0; rules.refills && column < rules.columns; column++) {
      int card = top(rules.columns);
      if (top(column) == NONE && card != NONE) {
        lift(card, rules.columns);
        drop(card, card, column);
      }
    }
  }

  private boolean playIfSafe(int pile) {
    int card = top(pile);
    if (card == NONE || slotFor(faces[card]) < 0 || !safe.goesAtOnce(card, pile)) {
      return false;
    }
    playHome(card, pile);
    return true;
  }

  @Override
  public boolean isWon() {
    return counter(OUT) == 0;
  }

  @Override
  public int cost() {
    return cost.cost();
  }

  /** Brings the piles' shares of the cost up to date, so that no trial has to. */
  @Override
  public void prepareTrials(boolean costed) {
    if (costed) {
      cost.cost();
    }
    mark();
  }

  @Override
  public void weigh(int[] weights) {
    cost.weigh(weights);
    safe.setScanLead(weights[ColumnCost.SCAN_LEAD] / 4);
  }

  /** With endless passes, the places that a whole pass stops at all lead to each other. */
  @Override
  public long key() {
    if (rules.words.stock() == Stock.NONE) {
      return bits;
    }
    int waste = counter(WASTE);
    if (endless && pruning != Pruning.NONE && (waste % draw == 0 || waste == counter(TALON))) {
      waste = 0;
    }
    return bits ^ scramble(1 << 24 | counter(TALON) << 16 | waste << 8 | counter(REDEALS_LEFT));
  }

  @Override
  public boolean canProveLoss() {
    boolean shuffles = rules.words.stock() == Stock.REDEAL_SHUFFLED && counter(REDEALS_LEFT) > 0;
    return super.canProveLoss() && !shuffles && !dealing.hasMoreRedealsThanCounted();
  }

  /**
   * Counts the cards that have left the stock, or with no stock to run out, those that are home.
   */
  @Override
  public int stage() {
    if (endless || rules.words.stock() == Stock.NONE) {
      return rules.cards - counter(OUT);
    }
    int passes = dealing.redealsAtLoad() - counter(REDEALS_LEFT);
    int drawn = dealing.talonAtLoad() - counter(TALON) + counter(WASTE);
    return Math.min(LAST_STAGE, passes * (dealing.talonAtLoad() + 1) + drawn);
  }
}
