package dev.parlor.app.window.table;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.app.table.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * Works out where each card of a table lay one step before. It compares the real cards, and gives
 * out only places.
 */
final class PreviousPlaces {
  private static final int MOST_CARDS_IN_A_JUMP = 26;

  private PreviousPlaces() {}

  /**
   * Whether a change of any number of steps may be animated. Over a shuffle, a card that was seen
   * to fly to a face-down place outside the stock, or from one, would give its hiding place away.
   */
  static boolean canShowJump(Table before, Table after) {
    List<Map.Entry<Spot, Spot>> moved =
        between(before, after).entrySet().stream()
            .filter(card -> !card.getKey().pile().equals(card.getValue().pile()))
            .toList();
    return moved.size() <= MOST_CARDS_IN_A_JUMP
        && moved.stream()
            .noneMatch(
                card ->
                    isHidingPlace(after, card.getKey()) || isHidingPlace(before, card.getValue()));
  }

  private static boolean isHidingPlace(Table table, Spot spot) {
    Pile pile = table.pile(spot.pile());
    return spot.index() < pile.faceDown() && (pile.fan() != Fan.NONE || pile.role() != Role.STOCK);
  }

  /** For each card's place after a step, its place before. A new card has none. */
  static Map<Spot, Spot> between(Table before, Table after) {
    List<Spot> unclaimed = cards(before);
    Map<Spot, Spot> origins = new LinkedHashMap<>();
    // With two decks a card has a twin, so cards that stayed put claim their places first.
    List<BiPredicate<Spot, Spot>> passes =
        List.of(Spot::equals, (from, to) -> from.pile().equals(to.pile()), (from, to) -> true);
    for (BiPredicate<Spot, Spot> near : passes) {
      for (Spot to : cards(after)) {
        int card = after.pile(to.pile()).card(to.index());
        for (Iterator<Spot> each = unclaimed.iterator();
            each.hasNext() && !origins.containsKey(to); ) {
          Spot from = each.next();
          if (near.test(from, to) && before.pile(from.pile()).card(from.index()) == card) {
            origins.put(to, withoutHandOrder(before, from, to));
            each.remove();
          }
        }
      }
    }
    return origins;
  }

  /** Hides a card's place in a face-down hand, which would tell how that hand is sorted. */
  private static Spot withoutHandOrder(Table before, Spot from, Spot to) {
    Pile pile = before.pile(from.pile());
    if (from.index() >= pile.faceDown() || pile.fan() == Fan.NONE) {
      return from;
    }
    int last = pile.faceDown() - 1;
    return new Spot(pile.name(), to.isOn(pile) ? Math.min(to.index(), last) : last);
  }

  /** Every card, in the order of a deal: the lowest of each pile, then the second, and so on. */
  static List<Spot> cards(Table table) {
    List<Spot> spots = new ArrayList<>();
    for (Pile pile : table.piles()) {
      for (int i = 0; i < pile.size(); i++) {
        spots.add(new Spot(pile.name(), i));
      }
    }
    spots.sort(Comparator.comparingInt(Spot::index));
    return spots;
  }
}
