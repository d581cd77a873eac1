package dev.parlor.patience.kit.solver.columns;

import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Shape;
import dev.parlor.patience.kit.rules.Stock;
import org.jspecify.annotations.Nullable;

/**
 * Rule words, compiled to numbers and bit tables.
 *
 * <p>A face is {@code 4 * rank + suit}, with ranks counted from 0 at the base rank, and a set of
 * faces is a {@code long}. Piles are numbered: columns, reserves, cells, and then a slot for each
 * foundation. A slot keeps to one suit, {@code slot % 4}, whichever pile of the table it stands
 * for.
 */
final class ColumnRules {
  static final int RANKS = 13;
  static final int FACES = 52;
  static final long KINGS = 0xFL << (FACES - 4);
  static final long ALL_FACES = (1L << FACES) - 1;
  static final long CLUBS = 0x1_1111_1111_1111L;

  private static final int MOST_PILES = 60;

  final Rules words;
  final Group group;
  final int cards;
  final int columns;
  final int firstCell;
  final int firstSlot;
  final int slots;
  final int piles;
  final long spaceTakes;
  final boolean liftsSuits;
  final boolean liftsByHand;
  final boolean takesBack;
  final boolean refills;
  final boolean clock;
  final boolean hasWaste;

  /** Whether a tap gathers the columns and deals them again, with no shuffle. */
  final boolean redealsInOrder;

  /** Where each part of a position starts. It begins with what each card lies on. */
  final int topAt;

  final int nextAt;
  final int foundationAt;
  final int costAt;
  final int countersAt;
  final int talonAt;
  final int bytes;

  private final long[] @Nullable [] takesByBase = new long[RANKS][];

  ColumnRules(Rules rules) {
    words = rules;
    group = rules.group();
    cards = rules.packs() * FACES;
    columns = rules.columns();
    firstCell = columns + rules.reserves();
    firstSlot = firstCell + rules.cells();
    clock = rules.foundations() == Foundations.CLOCK;
    boolean suits = rules.foundations() == Foundations.FINISHED_SUITS;
    liftsByHand = suits && rules.has(Extra.LIFT_BY_HAND);
    liftsSuits = suits && !liftsByHand;
    slots = suits ? 0 : clock ? 12 : 4 * rules.packs();
    piles = firstSlot + slots;
    spaceTakes =
        switch (rules.spaces()) {
          case ANY_CARD -> ALL_FACES;
          case KING -> KINGS;
          case NONE -> 0;
        };
    takesBack = rules.has(Extra.TAKE_BACK);
    refills = rules.has(Extra.REFILL_FROM_RESERVE);
    hasWaste = rules.stock() == Stock.DRAW;
    redealsInOrder =
        rules.stock() == Stock.REDEAL_IN_ORDER || rules.stock() == Stock.REDEAL_BY_PATTERN;
    topAt = cards;
    nextAt = topAt + piles;
    foundationAt = nextAt + slots;
    costAt = foundationAt + slots;
    countersAt = costAt + 2 * firstCell;
    talonAt = countersAt + ColumnPosition.COUNTERS;
    bytes = talonAt + (hasWaste ? cards : 0);
  }

  /** Returns whether some rules use only words that this kernel knows. */
  static boolean suits(Rules rules) {
    boolean foundations =
        switch (rules.foundations()) {
          case UP_IN_SUIT -> rules.suits().size() == 4;
          case CLOCK -> rules.packs() == 1 && !rules.has(Extra.TAKE_BACK);
          case FINISHED_SUITS -> !rules.has(Extra.TAKE_BACK) && !rules.has(Extra.WRAP);
          default -> false;
        };
    return foundations
        && rules.goal() == Goal.ALL_CARDS_HOME
        && rules.packs() <= 2
        && rules.columns() + rules.reserves() + rules.cells() + 12 <= MOST_PILES
        && rules.shape() != Shape.PYRAMID
        && rules.shape() != Shape.PEAKS
        && rules.build() != Build.FROM_WASTE
        && rules.stock() != Stock.DRAW_WHEN_PLAYED
        && rules.stock() != Stock.CLOSE_UP
        && (rules.stock() == Stock.REDEAL_SHUFFLED || !rules.has(Extra.REDEAL_ONLY_WHEN_STUCK))
        && !rules.has(Extra.REFILL_FROM_STOCK)
        && !rules.has(Extra.STOCK_TOP_IN_PLAY);
  }

  /** Returns a card's face, where the base rank is counted from 0 for an ace. */
  static int face(int card, int base) {
    return (card % RANKS + RANKS - base) % RANKS * 4 + card / RANKS;
  }

  /** Returns, for each face, the faces that may be built on it. */
  long[] takes(int base) {
    long[] takes = takesByBase[base];
    if (takes == null) {
      takes = new long[FACES];
      for (int under = 0; under < FACES; under++) {
        for (int card = 0; card < FACES; card++) {
          takes[face(under, base)] |= words.builds(under, card) ? 1L << face(card, base) : 0;
        }
      }
      takesByBase[base] = takes;
    }
    return takes;
  }
}
