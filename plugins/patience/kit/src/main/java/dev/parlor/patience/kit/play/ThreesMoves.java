package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import org.jspecify.annotations.Nullable;

/** The moves of a patience whose three rows are built up by threes, as in Mod3. */
public final class ThreesMoves implements MoveRules {
  public static final int PLACES_IN_A_ROW = 8;
  public static final int STEP = 3;

  ThreesMoves() {}

  @Override
  public @Nullable Refusal refusal(Table table, Run run, Pile target) {
    if (run.source().role() == Role.FOUNDATION) {
      return Refusal.OUT_OF_PLAY;
    }
    if (run.size() > 1) {
      return Refusal.ONE_CARD;
    }
    return switch (target.role()) {
      case FOUNDATION -> Cards.isAce(run.bottom()) ? null : Refusal.ONLY_ACES;
      case TABLEAU -> target.isEmpty() ? null : Refusal.NO_BUILDING;
      case OTHER -> ontoPlace(run.bottom(), target);
      default -> Refusal.TAKES_NO_CARDS;
    };
  }

  private static @Nullable Refusal ontoPlace(int card, Pile place) {
    if (place.isEmpty()) {
      return Cards.rank(card) == baseRank(place) ? null : Refusal.ROW_NEEDS_BASE;
    }
    if (!isStarted(place)) {
      return Refusal.NOT_STARTED;
    }
    if (isComplete(place)) {
      return Refusal.FOUNDATION_COMPLETE;
    }
    return card == place.top() + STEP ? null : Refusal.NEEDS_THREE_UP;
  }

  /** Returns the rank that starts a place: two, three or four. */
  public static int baseRank(Pile place) {
    return 2 + Piles.index(place) / PLACES_IN_A_ROW;
  }

  /** Returns whether a place has its row's rank at the bottom, and so can be built on. */
  public static boolean isStarted(Pile place) {
    return !place.isEmpty() && Cards.rank(place.card(0)) == baseRank(place);
  }

  /** Returns whether a place has all its four cards. */
  public static boolean isComplete(Pile place) {
    return place.size() == 4;
  }
}
