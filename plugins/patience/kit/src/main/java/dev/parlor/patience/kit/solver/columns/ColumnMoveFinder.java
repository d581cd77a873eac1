package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnPosition.NONE;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.REDEALS_LEFT;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.TALON;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.WASTE;

import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Pruning;

/**
 * Lists the moves of a {@link ColumnPosition}. A move holds, a byte each from the lowest, its
 * source, its target, the card (or its index in the talon) and {@link #THEN_HOME}.
 *
 * <p>What a sound search leaves out:
 *
 * <ul>
 *   <li>All but one empty cell or column, and a move from one to another.
 *   <li>Every other move, if one is safe by {@link SpareCards}; and taking back a safe card.
 *   <li>Every other move, if in a game like Fan a card can go on one that has no move left but
 *       home. In suit, nothing else could go there, and the holder must wait for that card anyway.
 *   <li>Taps on a stock with endless passes. They are joined to the play that they lead to.
 *   <li>Splitting a run, unless the uncovered card goes home next. Where whole runs move, and two
 *       cards take either the same cards or none in common, the split could wait until then (Blake
 *       and Gent, JAIR 85). That is proven for one pack, with nothing dealt onto the columns.
 * </ul>
 */
final class ColumnMoveFinder {
  /** Sources and targets that are not piles. */
  static final int FROM_TALON = 61;

  static final int HOME = 62;
  static final int TAP = 63;

  /** Marks a move after which the uncovered card goes home. */
  static final int THEN_HOME = 1 << 24;

  private final ColumnPosition position;
  private final ColumnRules rules;
  private final SpareCards safe;
  private final boolean every;
  private final boolean scan;
  private final boolean joinsTaps;
  private final boolean keepsRuns;
  private final boolean buildsOnFixed;
  private final boolean bySuit;
  private final int draw;
  private final long[] taken;
  private int[] moves = {};
  private int count;
  private long takenSomewhere;
  private long spaces;
  private long spaceTargets;
  private long cellTargets;
  private int freeCells;

  ColumnMoveFinder(ColumnPosition position, SpareCards safe, Pruning pruning) {
    this.position = position;
    this.safe = safe;
    rules = position.rules;
    Rules words = rules.words;
    every = pruning == Pruning.NONE;
    scan = pruning == Pruning.SCAN;
    joinsTaps = !every && rules.hasWaste && words.passes() == Rules.UNLIMITED;
    draw = words.draw();
    taken = new long[rules.columns];
    bySuit = rules.group == Group.SUIT_RUN || rules.group == Group.SUIT_RUNS_BY_FREE_SPACE;
    boolean oneWay = words.build() != Build.SAME_SUIT_UP_OR_DOWN;
    boolean proven =
        rules.group == Group.RUN
            && words.packs() == 1
            && words.build() != Build.OTHER_SUIT
            && rules.slots == 4
            && (words.stock() == Stock.NONE || rules.hasWaste);
    buildsOnFixed =
        !every
            && words.build() == Build.SAME_SUIT
            && rules.group == Group.ONE_CARD
            && rules.slots == 4
            && words.cells() == 0
            && rules.spaceTakes != ColumnRules.ALL_FACES
            && (words.stock() == Stock.NONE || words.stock() == Stock.REDEAL_SHUFFLED)
            && !rules.refills
            && !words.has(Extra.WRAP);
    boolean cardByCard = rules.group == Group.ONE_CARD || rules.group == Group.TOP_OR_WHOLE;
    keepsRuns = oneWay && (scan ? !cardByCard : !every && proven);
  }

  static int move(int from, int to, int card) {
    return from | to << 8 | card << 16;
  }

  int list(int[] into) {
    moves = into;
    count = 0;
    if (!listHomeMoves()) {
      return count;
    }
    survey();
    if (buildsOnFixed && !listBuildOnFixed()) {
      return count;
    }
    for (int column = 0; column < rules.columns; column++) {
      if (position.top(column) != NONE) {
        listFromColumn(column);
      }
    }
    for (int pile = rules.columns; pile < rules.piles; pile++) {
      int card = position.top(pile);
      if (card != NONE && (pile < rules.firstSlot || mayComeBack(card))) {
        boolean inCell = pile >= rules.firstCell && pile < rules.firstSlot;
        listSingle(move(pile, 0, card), position.faces[card], every || !inCell);
      }
    }
    if (rules.hasWaste && !listFromTalon()) {
      return count;
    }
    if (canTap()) {
      moves[count++] = move(TAP, TAP, 0);
    }
    return count;
  }

  private boolean mayComeBack(int card) {
    return rules.takesBack && !scan && !safe.isSafe(position.faces[card]);
  }

  /** Returns false if one of them is safe, and is then the only move. */
  private boolean listHomeMoves() {
    for (int pile = 0; pile < rules.firstSlot; pile++) {
      int card = position.top(pile);
      if (card != NONE && position.slotFor(position.faces[card]) >= 0) {
        if (safe.goesAtOnce(card, pile)) {
          return only(move(pile, HOME, card));
        }
        moves[count++] = move(pile, HOME, card);
      } else if (rules.liftsByHand && pile < rules.columns && position.finishedSuit(pile) != NONE) {
        moves[count++] = move(pile, HOME, position.finishedSuit(pile));
      }
    }
    return true;
  }

  /** Returns false if a card can go on a holder that cannot move anyway, which is the only move. */
  private boolean listBuildOnFixed() {
    for (int from = 0; from < rules.columns; from++) {
      int card = position.top(from);
      if (card == NONE || (takenSomewhere >>> position.faces[card] & 1) == 0) {
        continue;
      }
      for (int to = 0; to < rules.columns; to++) {
        if ((taken[to] >>> position.faces[card] & 1) != 0 && isFixed(position.top(to))) {
          return only(move(from, to, card));
        }
      }
    }
    return true;
  }

  private boolean isFixed(int card) {
    int under = position.under(card);
    boolean king = (ColumnRules.KINGS >>> position.faces[card] & 1) != 0;
    return king
        ? under == NONE || rules.spaceTakes == 0
        : under != NONE && position.fits(under, card);
  }

  private boolean only(int move) {
    moves[0] = move;
    count = 1;
    return false;
  }

  private void survey() {
    takenSomewhere = 0;
    spaces = 0;
    for (int column = 0; column < rules.columns; column++) {
      int top = position.top(column);
      taken[column] = top == NONE ? 0 : position.takes[position.faces[top]];
      takenSomewhere |= taken[column];
      spaces |= top == NONE ? 1L << column : 0;
    }
    long cells = 0;
    for (int cell = rules.firstCell; cell < rules.firstSlot; cell++) {
      cells |= position.top(cell) == NONE ? 1L << cell : 0;
    }
    freeCells = Long.bitCount(cells);
    cellTargets = every ? cells : Long.lowestOneBit(cells);
    spaceTargets = every || position.columnsDiffer() ? spaces : Long.lowestOneBit(spaces);
  }

  private void listSingle(int move, int face, boolean toCells) {
    listOntoCards(move, face, -1);
    if ((rules.spaceTakes >>> face & 1) != 0) {
      listTo(move, spaceTargets);
    }
    if (toCells) {
      listTo(move, cellTargets);
    }
  }

  private void listOntoCards(int move, int face, int from) {
    if ((takenSomewhere >>> face & 1) != 0) {
      for (int column = 0; column < rules.columns; column++) {
        if ((taken[column] >>> face & 1) != 0 && column != from) {
          moves[count++] = move | column << 8;
        }
      }
    }
  }

  private void listTo(int move, long targets) {
    for (long left = targets; left != 0; left &= left - 1) {
      moves[count++] = move | Long.numberOfTrailingZeros(left) << 8;
    }
  }

  /** Walks down a column for as long as the cards could move together. */
  private void listFromColumn(int column) {
    int top = position.top(column);
    int room = room(Long.bitCount(spaces));
    int roomIntoSpace = room(Long.bitCount(spaces) - 1);
    int size = 1;
    for (int card = top; size <= room; ) {
      int face = position.faces[card];
      int under = position.under(card);
      boolean open = under != NONE && !position.isFaceDown(under);
      boolean built = open && position.fits(under, card);
      boolean suited = built && ((position.faces[under] ^ face) & 3) == 0;
      int move = move(column, 0, card);
      boolean wanted = rules.group != Group.TOP_OR_WHOLE || card == top || under == NONE;
      if (keepsRuns && (bySuit ? suited : built)) {
        boolean home = position.slotFor(position.faces[under]) >= 0;
        boolean cannotMoveWhole = size == roomIntoSpace && !bySuit;
        move |= home ? THEN_HOME : 0;
        wanted = home || (scan && cannotMoveWhole && rules.group != Group.RUN);
      }
      if (wanted) {
        listOntoCards(move, face, column);
        boolean gains = under != NONE || every || position.columnsDiffer();
        if (gains && size <= roomIntoSpace && (rules.spaceTakes >>> face & 1) != 0) {
          listTo(move, spaceTargets);
        }
      }
      if (!(rules.group == Group.ANY_CARDS
          ? open
          : rules.group == Group.SUIT_RUN ? suited : built)) {
        break;
      }
      size += suited && bySuit ? 0 : 1;
      card = under;
    }
    listTo(move(column, 0, top), cellTargets);
  }

  /** Returns how many cards, or stretches of a suit, can move with so many spaces to help. */
  private int room(int helpers) {
    int doublings = rules.spaceTakes == ColumnRules.ALL_FACES ? Math.min(7, helpers) : 0;
    return switch (rules.group) {
      case ONE_CARD -> 1;
      case RUN_BY_FREE_SPACE -> (freeCells + 1) << Math.max(0, doublings);
      case SUIT_RUNS_BY_FREE_SPACE -> 1 << Math.max(0, doublings);
      default -> NONE;
    };
  }

  /** Returns false if a move is safe, and is then the only one. */
  private boolean listFromTalon() {
    int waste = position.counter(WASTE);
    int size = position.counter(TALON);
    if (!joinsTaps) {
      return waste == 0 || listFromTalon(waste - 1);
    }
    boolean going = true;
    if (waste % draw != 0) {
      for (int shown = waste; shown < size && going; shown += draw) {
        going = listFromTalon(shown - 1);
      }
    }
    for (int shown = draw; shown < size && going; shown += draw) {
      going = listFromTalon(shown - 1);
    }
    return going && (size == 0 || listFromTalon(size - 1));
  }

  private boolean listFromTalon(int index) {
    int face = position.faces[position.talon(index)];
    if (position.slotFor(face) >= 0) {
      // With a draw of more than one, taking a card changes which others come up.
      if (draw == 1 && index + 1 == position.counter(WASTE) && safe.isSafe(face)) {
        return only(move(FROM_TALON, HOME, index));
      }
      moves[count++] = move(FROM_TALON, HOME, index);
    }
    listSingle(move(FROM_TALON, 0, index), face, true);
    return true;
  }

  private boolean canTap() {
    int talon = position.counter(TALON);
    boolean redeal = position.counter(REDEALS_LEFT) > 0;
    return switch (rules.words.stock()) {
      case DRAW -> !joinsTaps && (position.counter(WASTE) < talon || (talon > 0 && redeal));
      case ROW -> talon > 0 && (spaces == 0 || !rules.words.has(Extra.NO_DEAL_WITH_SPACE));
      case REDEAL_IN_ORDER, REDEAL_BY_PATTERN -> redeal;
      default -> false;
    };
  }
}
