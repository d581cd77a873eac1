package dev.parlor.patience.kit.coach;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;

/**
 * Judges a table as a player would, from its face-up cards and the sizes of its piles. Lower is
 * better. The costs choose among plans, and never decide whether a move is legal or a game lost.
 */
final class TableCosts {
  private static final int CARD_TO_GO = 10;

  /** Where columns are built, a card is often more use in them than at home. */
  private static final int BUILDING_CARD_TO_GO = 5;

  private static final int FACE_DOWN = 20;
  private static final int OUT_OF_SEQUENCE = 6;
  private static final int ON_EARLIER_CARD = 8;
  private static final int ON_OTHER_SUIT = 5;
  private static final int COLUMN_IN_USE = 10;
  private static final int CELL_IN_USE = 6;
  private static final int IN_RESERVE = 14;
  private static final int IN_STOCK_OR_WASTE = 6;
  private static final int USING_STOCK = 30;

  /** Where columns are built, the stock waits until no card can be turned up in a few moves. */
  private static final int BUILDING_USING_STOCK = 150;

  /** There, too, a move that can wait is better made after the next card is known. */
  private static final int BUILDING_MOVE_BEFORE_TURNING = 20;

  private final Play play;
  private final Rules rules;
  private final boolean builds;
  private final int[] turns = new int[Cards.JOKER];

  /** Prepares to judge a table and those that follow from it. */
  TableCosts(Play play, Table start) {
    this.play = play;
    rules = play.rules();
    builds = rules.build() != Build.NONE;
    for (int card = 0; card < turns.length; card++) {
      turns[card] = turn(start, Cards.rank(card));
    }
  }

  /** Returns how early a rank is wanted on the foundations. */
  private int turn(Table table, int rank) {
    if (rules.foundations() != Foundations.BY_STEPS) {
      return Math.floorMod(rank - rules.baseRank(table), Cards.KING);
    }
    int soonest = Cards.KING;
    for (Pile foundation : table.piles(Role.FOUNDATION)) {
      int step = Piles.index(foundation) + 1;
      for (int place = foundation.size() + 1; place <= Cards.KING; place++) {
        soonest = (place * step - rank) % Cards.KING == 0 ? Math.min(soonest, place) : soonest;
      }
    }
    return soonest;
  }

  /** Returns what a plan is charged for ending in a draw, a deal or a redeal. */
  int ofUsingStock() {
    return builds ? BUILDING_USING_STOCK : USING_STOCK;
  }

  /** Returns what each move costs in a plan that ends by turning up a card. */
  int ofMoveBeforeTurning() {
    return builds ? BUILDING_MOVE_BEFORE_TURNING : 1;
  }

  int of(Table table) {
    int cost = (builds ? BUILDING_CARD_TO_GO : CARD_TO_GO) * play.cardsToGo(table);
    for (Pile pile : table.piles()) {
      int size = pile.size();
      cost +=
          switch (pile.role()) {
            case TABLEAU -> builds ? ofColumn(pile) : size * size / 2 + ofFaceDown(pile);
            case CELL -> CELL_IN_USE * size;
            case STOCK, WASTE -> builds ? IN_STOCK_OR_WASTE * size : 0;
            case FOUNDATION -> 0;
            default -> Piles.isReserve(pile) ? IN_RESERVE * size : ofFaceDown(pile);
          };
    }
    return cost;
  }

  /** A card from a deep pile is worth more, as the rest of that pile waits for it. */
  private static int ofFaceDown(Pile pile) {
    return pile.faceDown() * (FACE_DOWN + pile.faceDown());
  }

  private int ofColumn(Pile column) {
    if (column.isEmpty()) {
      return 0;
    }
    int first = column.faceDown();
    boolean kingAtHome =
        rules.spaces() == Spaces.KING && first == 0 && turns[column.card(0)] == Cards.KING - 1;
    int cost =
        ofFaceDown(column) + (kingAtHome || rules.spaces() == Spaces.NONE ? 0 : COLUMN_IN_USE);
    for (int i = first + 1; i < column.size(); i++) {
      int under = column.card(i - 1);
      int card = column.card(i);
      if (rules.build() == Build.FROM_WASTE) {
        int gap = turns[under] - turns[card];
        cost += coversEarlierCard(column, i) ? 2 * ON_EARLIER_CARD + Math.abs(gap) / 2 : gap;
      } else if (!rules.builds(under, card)) {
        cost += OUT_OF_SEQUENCE + (coversEarlierCard(column, i) ? ON_EARLIER_CARD : 0);
      } else {
        boolean breaksRun =
            rules.group() == Group.SUIT_RUN && Cards.suit(under) != Cards.suit(card);
        cost +=
            (breaksRun ? ON_OTHER_SUIT : 0)
                + (coversEarlierCard(column, i) ? ON_EARLIER_CARD / 2 : 0);
      }
    }
    return cost;
  }

  /** Returns whether a card lies above one that must go home before it. */
  private boolean coversEarlierCard(Pile column, int index) {
    int card = column.card(index);
    boolean anySuit = rules.build() == Build.FROM_WASTE;
    for (int i = column.faceDown(); i < index; i++) {
      int other = column.card(i);
      if (turns[other] < turns[card] && (anySuit || Cards.suit(other) == Cards.suit(card))) {
        return true;
      }
    }
    return false;
  }
}
