package dev.parlor.app.table;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The order in which the player has put their cards. It is no move and the game never sees it: the
 * table is shown with its open hands in this order, and places are translated back for the rules.
 */
final class HandOrder {
  /** Black and red suits alternate. */
  private static final List<Suit> SUITS =
      List.of(Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS, Suit.NONE);

  private static final Comparator<Integer> SUIT_ORDER =
      Comparator.comparingInt(card -> SUITS.indexOf(Cards.suit(card)));

  /** The orders that sorting goes through. */
  enum SortOrder {
    GAME,
    SUIT,
    RANK
  }

  /** Orders made by hand. Cards that have left stay listed, so that an undo puts them back. */
  private final Map<String, List<Integer>> byHand = new HashMap<>();

  private SortOrder sortOrder = SortOrder.GAME;

  static boolean canArrange(Pile pile) {
    return pile.role() == Role.HAND
        && pile.faceDown() == 0
        && pile.size() > 1
        && pile.fan() != Fan.NONE;
  }

  /** For each place of a pile as it is shown, the place of that card in the game's own pile. */
  int[] gamePlaces(Pile pile) {
    List<Integer> places = new ArrayList<>(IntStream.range(0, pile.size()).boxed().toList());
    if (canArrange(pile) && byHand.containsKey(pile.name())) {
      List<Integer> known = new ArrayList<>();
      for (int card : byHand.get(pile.name())) {
        places.stream()
            .filter(i -> pile.card(i) == card && !known.contains(i))
            .findFirst()
            .ifPresent(known::add);
      }
      places.removeAll(known);
      places.addAll(0, known);
    } else if (canArrange(pile) && sortOrder != SortOrder.GAME) {
      Comparator<Integer> order =
          sortOrder == SortOrder.SUIT
              ? SUIT_ORDER.thenComparingInt(Cards::highRank)
              : Comparator.<Integer>comparingInt(Cards::rank).thenComparing(SUIT_ORDER);
      places.sort(Comparator.comparing(pile::card, order));
    }
    return places.stream().mapToInt(Integer::intValue).toArray();
  }

  /**
   * Returns the table with its hands in the player's order, and without the game's gaps in those.
   */
  Table arranged(Table state) {
    Table table = state;
    for (Pile hand : state.piles(Role.HAND)) {
      int[] cards = Arrays.stream(gamePlaces(hand)).map(hand::card).toArray();
      if (!Arrays.equals(cards, hand.cards().toArray())) {
        table = table.with(hand.withCards(0, cards).withGapsBefore());
      }
    }
    return table;
  }

  /** Moves a card of a hand, as it is shown, to another place in it. */
  void move(Pile shown, int from, int to) {
    List<Integer> cards = new ArrayList<>(shown.cards().boxed().toList());
    cards.add(to, cards.remove(from));
    byHand.put(shown.name(), cards);
  }

  /** Goes on to the next order that changes what is shown, and returns it. */
  SortOrder sort(Table state) {
    Table before = arranged(state);
    if (!byHand.isEmpty()) {
      byHand.clear();
      sortOrder = SortOrder.RANK;
    }
    SortOrder[] orders = SortOrder.values();
    for (int tries = 0; tries < orders.length; tries++) {
      sortOrder = orders[(sortOrder.ordinal() + 1) % orders.length];
      if (!arranged(state).equals(before)) {
        break;
      }
    }
    return sortOrder;
  }

  /** A sort outlasts a deal, but an order made by hand does not. */
  void newDeal() {
    byHand.clear();
  }
}
