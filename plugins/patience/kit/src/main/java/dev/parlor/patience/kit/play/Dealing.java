package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.DealPattern;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Lays out the cards: the first deal, and the redeals. */
public final class Dealing {
  private final Rules rules;
  private final DealPattern pattern;
  private final int deckSize;

  /**
   * For each pile that is dealt to, the places in the prepared order that it gets, bottom first.
   */
  private final Map<String, int[]> shares = new LinkedHashMap<>();

  Dealing(Rules rules) {
    this.rules = rules;
    pattern = rules.deal();
    deckSize = rules.deck().length;
    for (int i = 0; i < pattern.size(); i++) {
      int[] share = shares.getOrDefault(pattern.pile(i), new int[0]);
      int[] more = Arrays.copyOf(share, share.length + 1);
      more[share.length] = i;
      checkCard(i, share);
      shares.put(pattern.pile(i), more);
    }
    boolean hasStockCards = hasStockCards(rules);
    if (pattern.size() > deckSize || (pattern.size() < deckSize && !hasStockCards)) {
      throw new IllegalArgumentException(
          "The deal takes %d cards of %d%s"
              .formatted(pattern.size(), deckSize, hasStockCards ? "" : ", and there is no stock"));
    }
    if (hasStockCards) {
      int[] rest = new int[deckSize - pattern.size()];
      Arrays.setAll(rest, i -> deckSize - 1 - i);
      shares.put(Piles.STOCK, rest);
    }
  }

  /** Refuses a card of the pattern that cannot lie on those that its pile has been dealt. */
  private void checkCard(int place, int[] under) {
    String pile = pattern.pile(place);
    if (pile.matches("t[0-9]+") && Integer.parseInt(pile.substring(1)) > rules.columns()) {
      throw new IllegalArgumentException(
          "There is no pile %s among %d columns".formatted(pile, rules.columns()));
    }
    if (pattern.isFaceDown(place)
        && under.length > 0
        && !pattern.isFaceDown(under[under.length - 1])) {
      throw new IllegalArgumentException(
          "The deal puts a face-down card on a face-up one in "
              + pile
              + ", which no pile can hold");
    }
  }

  /** Returns whether the stock holds cards, and is not just a place to ask for a redeal. */
  public static boolean hasStockCards(Rules rules) {
    return switch (rules.stock()) {
      case DRAW, DRAW_WHEN_PLAYED, ROW, CLOSE_UP -> true;
      case NONE, REDEAL_IN_ORDER, REDEAL_BY_PATTERN, REDEAL_SHUFFLED -> false;
    };
  }

  /** Returns the pattern of the first deal. */
  public DealPattern pattern() {
    return pattern;
  }

  /** Returns the places in a deal's text that a pile is dealt, bottom first. */
  public int[] share(String pile) {
    return shares.getOrDefault(pile, new int[0]).clone();
  }

  /** Deals shuffled cards onto empty piles. The first card of the order is dealt first. */
  Table firstDeal(Table empty, int[] shuffled) {
    int[] order = DeckPreparation.prepared(rules.preparation(), shuffled, shares);
    Table table = empty;
    for (Map.Entry<String, int[]> share : shares.entrySet()) {
      table = table.with(filled(table.pile(share.getKey()), share.getValue(), order));
    }
    if (rules.has(Extra.BASE_FROM_DEAL)) {
      table = table.withCounter(Rules.BASE, Cards.rank(table.pile("f1").card(0)));
    }
    return rules.foundations() == Foundations.GAPS ? GapMoves.withoutAces(table) : table;
  }

  private Pile filled(Pile pile, int[] share, int[] order) {
    int[] cards = new int[share.length];
    int count = 0;
    int down = 0;
    while (count < share.length && share[count] < order.length) {
      int place = share[count];
      cards[count++] = order[place];
      down = place >= pattern.size() || pattern.isFaceDown(place) ? count : down;
    }
    return pile.withCards(down, Arrays.copyOf(cards, count));
  }

  private static int[] gathered(Table table) {
    return table.piles(Role.TABLEAU).stream()
        .flatMapToInt(
            column ->
                IntStream.rangeClosed(1, column.size()).map(i -> column.card(column.size() - i)))
        .toArray();
  }

  Table redealInOrder(Table table) {
    return cutIntoColumns(table, gathered(table));
  }

  /** The last column also gets any cards beyond the first deal's, such as aces taken back. */
  private Table cutIntoColumns(Table before, int[] cards) {
    int size = pattern.cardsFor("t1");
    Table table = before;
    for (Pile column : before.piles(Role.TABLEAU)) {
      int start = Math.min(cards.length, Piles.index(column) * size);
      boolean last = Piles.index(column) == rules.columns() - 1;
      int end = last ? cards.length : Math.min(cards.length, start + size);
      int[] cut = IntStream.range(start, end).map(i -> cards[start + end - 1 - i]).toArray();
      table = table.with(column.withCards(0, cut));
    }
    return table;
  }

  /**
   * Follows the columns' part of the first deal, and goes round again, face up, if cards remain.
   */
  Table redealByPattern(Table before) {
    int[] cards = gathered(before);
    int[] places =
        IntStream.range(0, pattern.size())
            .filter(place -> before.pile(pattern.pile(place)).role() == Role.TABLEAU)
            .toArray();
    Table table = before;
    for (Pile column : before.piles(Role.TABLEAU)) {
      int[] turns =
          IntStream.range(0, cards.length)
              .filter(turn -> pattern.pile(places[turn % places.length]).equals(column.name()))
              .toArray();
      long down =
          Arrays.stream(turns)
              .filter(turn -> turn < places.length && pattern.isFaceDown(places[turn]))
              .count();
      int[] dealt = Arrays.stream(turns).map(turn -> cards[turn]).toArray();
      table = table.with(column.withCards((int) down, dealt));
    }
    return table;
  }

  /** Deals the cards that are not in place, in the order that they have in a shuffled deck. */
  Table redealShuffled(Table table, int[] shuffled) {
    if (rules.foundations() == Foundations.GAPS) {
      return redealRows(table, shuffled);
    }
    return cutIntoColumns(table, among(shuffled, gathered(table)));
  }

  private Table redealRows(Table before, int[] shuffled) {
    List<Pile> places = before.piles(Role.TABLEAU);
    boolean randomGaps = rules.has(Extra.RANDOM_GAPS);
    Table table = randomGaps ? before.with(Piles.DISCARDS, aces -> aces.withCards(0)) : before;
    IntStream.Builder loose = IntStream.builder();
    if (randomGaps) {
      before.pile(Piles.DISCARDS).cards().forEach(loose);
    }
    List<Pile> open = new ArrayList<>();
    for (Pile place : places) {
      int index = Piles.index(place);
      int pastRun =
          index % GapMoves.PLACES_IN_A_ROW
              - GapMoves.inOrder(places, index / GapMoves.PLACES_IN_A_ROW);
      if (pastRun >= 0) {
        place.cards().forEach(loose);
        table = table.with(place.withCards(0));
        if (pastRun > 0 || randomGaps) {
          open.add(place);
        }
      }
    }
    int[] cards = among(shuffled, loose.build().toArray());
    for (int i = 0; i < cards.length; i++) {
      table = table.with(open.get(i).withCards(0, cards[i]));
    }
    return GapMoves.withoutAces(table);
  }

  private static int[] among(int[] shuffled, int[] wanted) {
    int[] left = new int[Cards.JOKER];
    for (int card : wanted) {
      left[card]++;
    }
    return Arrays.stream(shuffled).filter(card -> left[card]-- > 0).toArray();
  }
}
