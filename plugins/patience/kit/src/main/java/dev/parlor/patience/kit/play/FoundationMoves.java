package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a foundation takes, in a patience with columns. */
public final class FoundationMoves {
  private static final int HOURS = 12;

  private final Rules rules;

  FoundationMoves(Rules rules) {
    this.rules = rules;
  }

  @Nullable Refusal refusal(Table table, Run run, Pile foundation) {
    if (rules.foundations() == Foundations.FINISHED_SUITS) {
      return foundation.isEmpty() && isWholeSuit(run) ? null : Refusal.NEEDS_WHOLE_SUIT;
    }
    if (run.size() > 1) {
      return Refusal.FOUNDATION_ONE_CARD;
    }
    int card = run.bottom();
    return switch (rules.foundations()) {
      case UP_OR_DOWN, UP_OR_DOWN_ON_WASTE -> upOrDown(foundation, card);
      case OUTRANKED_IN_SUIT -> isOutranked(table, card) ? null : Refusal.NOT_OUTRANKED;
      case OSMOSIS -> byOsmosis(table, foundation, card);
      default -> upwards(table, foundation, card);
    };
  }

  static boolean isWholeSuit(Run run) {
    return run.size() == Cards.KING
        && run.follows((under, card) -> Cards.buildsUpInSuit(card, under));
  }

  private @Nullable Refusal upwards(Table table, Pile foundation, int card) {
    if (isComplete(rules, foundation)) {
      return Refusal.FOUNDATION_COMPLETE;
    }
    boolean next = Cards.rank(card) == nextRank(rules, table, foundation);
    if (foundation.isEmpty()) {
      return next ? null : Refusal.NEEDS_BASE;
    }
    if (rules.foundations() == Foundations.UP_IN_SUIT || rules.foundations() == Foundations.CLOCK) {
      return next && Cards.suit(card) == Cards.suit(foundation.top())
          ? null
          : Refusal.NEEDS_NEXT_CARD;
    }
    return next ? null : Refusal.NEEDS_NEXT_RANK;
  }

  /** Returns whether a foundation that goes upwards has its last card. */
  public static boolean isComplete(Rules rules, Pile foundation) {
    return rules.foundations() == Foundations.CLOCK
        ? Cards.rank(foundation.top()) == Piles.index(foundation) + 1
        : foundation.size() == Cards.KING;
  }

  /** Returns the rank that a foundation which goes upwards takes next. */
  public static int nextRank(Rules rules, Table table, Pile foundation) {
    int step = rules.foundations() == Foundations.BY_STEPS ? Piles.index(foundation) + 1 : 1;
    return foundation.isEmpty()
        ? Math.max(step, rules.baseRank(table))
        : (Cards.rank(foundation.top()) + step - 1) % Cards.KING + 1;
  }

  /** Returns the card that starts an hour of the clock: the two of spades at five, and so on. */
  public static int clockBase(int hour) {
    List<Suit> suits = List.of(Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS, Suit.CLUBS);
    return Cards.of((hour + 7) % HOURS + 2, suits.get(hour % suits.size()));
  }

  private @Nullable Refusal upOrDown(Pile pile, int card) {
    int top = pile.top();
    if (Cards.isKing(top) && rules.has(Extra.NOTHING_ON_KING)) {
      return Refusal.NOTHING_ON_KING;
    }
    if (pile.isEmpty() || rules.isNextRank(top, card) || rules.isNextRank(card, top)) {
      return null;
    }
    boolean roundTheCorner = Math.abs(Cards.rank(top) - Cards.rank(card)) == Cards.KING - 1;
    return roundTheCorner ? Refusal.NO_WRAP : Refusal.NEEDS_NEIGHBOUR;
  }

  private static boolean isOutranked(Table table, int card) {
    return table.piles(Role.TABLEAU).stream()
        .map(Pile::top)
        .anyMatch(
            top ->
                Cards.suit(top) == Cards.suit(card) && Cards.highRank(top) > Cards.highRank(card));
  }

  private @Nullable Refusal byOsmosis(Table table, Pile foundation, int card) {
    int index = Piles.index(foundation);
    if (foundation.isEmpty() && Cards.rank(card) != rules.baseRank(table)) {
      return Refusal.NEEDS_BASE;
    }
    if (!foundation.isEmpty() && Cards.suit(card) != Cards.suit(foundation.top())) {
      return Refusal.OTHER_SUIT;
    }
    if (index == 0
        || table.pile("f" + index).cards().anyMatch(held -> Cards.rank(held) == Cards.rank(card))) {
      return null;
    }
    return foundation.isEmpty() ? Refusal.FOUNDATION_NOT_NEXT : Refusal.RANK_NOT_ABOVE;
  }
}
