package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnPosition.NONE;

import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.solver.kernel.Pruning;

/**
 * Says which cards go home at once, with no other move tried.
 *
 * <p>A card is <em>spare</em> if every copy of it has a foundation waiting, and all that could be
 * built on it is spare too. A line that builds on it can then play those cards home instead, so it
 * loses nothing by going. The usual rules follow: in suit, always; in any suit, up to two ranks
 * above the lowest foundation; in alternate colours, up to two above the other colour and three
 * above its twin. A card that is home for good needs no holder at all. Where any group may move, a
 * card can arrive with a load on it, so it must be home already.
 *
 * <p>None of this holds while the cards that are left drive a redeal, a refill or a row.
 */
final class SpareCards {
  private final ColumnPosition position;
  private final ColumnRules rules;
  private final Pruning pruning;
  private final boolean loose;
  private final boolean bothWays;
  private final boolean rowsNeedCards;

  /** How many ranks above the lowest foundation a scan plays home without proof, plus one. */
  private int scanLead;

  SpareCards(ColumnPosition position, Pruning pruning) {
    this.position = position;
    this.pruning = pruning;
    rules = position.rules;
    loose = rules.group == Group.ANY_CARDS;
    bothWays = rules.words.build() == Build.SAME_SUIT_UP_OR_DOWN;
    rowsNeedCards = loose || rules.words.has(Extra.NO_DEAL_WITH_SPACE);
  }

  void setScanLead(int ranks) {
    scanLead = pruning == Pruning.SCAN ? ranks : 0;
  }

  /** Returns whether the top card of a pile, which a foundation takes, goes there at once. */
  boolean goesAtOnce(int card, int pile) {
    if (rules.refills && pruning != Pruning.SCAN && position.top(rules.columns) != NONE) {
      if (pile == rules.columns || (pile < rules.columns && position.under(card) == NONE)) {
        return false;
      }
    }
    return isSafe(position.faces[card]);
  }

  /** Returns whether a face that a foundation takes, or has on top, is of no use anywhere else. */
  boolean isSafe(int face) {
    if (pruning == Pruning.NONE) {
      return false;
    }
    if (rules.clock) {
      return scanLead > 0;
    }
    if (scanLead > 0 && face >> 2 < lowest() + scanLead) {
      return true;
    }
    if ((rules.redealsInOrder || rowsNeedCards) && position.columnsDiffer()) {
      return false;
    }
    if (bothWays) {
      // Whatever is built upwards on it could follow it home, card by card.
      return rules.group == Group.ONE_CARD && rules.slots == 4 && !rules.words.has(Extra.WRAP);
    }
    return isSpare(face);
  }

  private boolean isSpare(int face) {
    if (face >> 2 > height(face & 3)) {
      return false;
    }
    for (long held = position.takes[face]; held != 0; held &= held - 1) {
      int child = Long.numberOfTrailingZeros(held);
      boolean home = child >> 2 < height(child & 3);
      if (home && !rules.takesBack) {
        continue;
      }
      if (child > face || (loose && !home) || !isSpareOrSettled(child)) {
        return false;
      }
    }
    return true;
  }

  /** Ends the descent where every card of the rank is home, unless kings go round on aces. */
  private boolean isSpareOrSettled(int face) {
    return (face >> 2 <= lowest() && position.takes[0] == 0) || isSpare(face);
  }

  /** Returns the cards on the lowest foundation of a suit. */
  private int height(int suit) {
    int next = position.next(suit);
    return (rules.slots > 4 ? Math.min(next, position.next(suit + 4)) : next) >> 2;
  }

  private int lowest() {
    return Math.min(Math.min(height(0), height(1)), Math.min(height(2), height(3)));
  }
}
