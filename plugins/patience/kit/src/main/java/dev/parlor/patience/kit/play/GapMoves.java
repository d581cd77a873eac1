package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The moves of a patience in which four rows are sorted through their gaps. */
public final class GapMoves implements MoveRules {
  public static final int PLACES_IN_A_ROW = 13;

  GapMoves() {}

  @Override
  public @Nullable Refusal refusal(Table table, Run run, Pile target) {
    if (run.source().role() != Role.TABLEAU) {
      return Refusal.OUT_OF_PLAY;
    }
    if (target.role() != Role.TABLEAU || !target.isEmpty()) {
      return Refusal.NOT_A_GAP;
    }
    if (isFirst(target)) {
      return Cards.rank(run.bottom()) == 2 ? null : Refusal.GAP_NEEDS_TWO;
    }
    int wanted = wanted(table, target);
    if (wanted == Cards.HIDDEN) {
      return Refusal.GAP_BLOCKED;
    }
    return run.bottom() == wanted ? null : Refusal.GAP_NEEDS_CARD;
  }

  /** Returns whether a place starts its row. */
  public static boolean isFirst(Pile place) {
    return Piles.index(place) % PLACES_IN_A_ROW == 0;
  }

  /** Returns the card for a gap that is not first, or none after a king or another gap. */
  public static int wanted(Table table, Pile gap) {
    Pile left = table.pile("t" + Piles.index(gap));
    return left.isEmpty() || Cards.isKing(left.top()) ? Cards.HIDDEN : left.top() + 1;
  }

  /** Returns how many cards of a row, from its two onwards, are in their final places. */
  static int inOrder(List<Pile> places, int row) {
    int start = row * PLACES_IN_A_ROW;
    int two = places.get(start).top();
    int count = 0;
    while (Cards.rank(two) == 2
        && count < PLACES_IN_A_ROW - 1
        && places.get(start + count).top() == two + count) {
      count++;
    }
    return count;
  }

  /** Returns how many cards of all the rows are in their final places. */
  public static int inOrder(Table table) {
    List<Pile> places = table.piles(Role.TABLEAU);
    return IntStream.range(0, places.size() / PLACES_IN_A_ROW)
        .map(row -> inOrder(places, row))
        .sum();
  }

  /** Makes the gaps of a deal. */
  static Table withoutAces(Table dealt) {
    Table table = dealt;
    for (Pile place : dealt.piles(Role.TABLEAU)) {
      if (Cards.isAce(place.top())) {
        table = table.move(place.name(), 1, Piles.DISCARDS);
      }
    }
    return table;
  }
}
