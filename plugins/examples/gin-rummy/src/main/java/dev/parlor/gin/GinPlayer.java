package dev.parlor.gin;

import static dev.parlor.gin.GinRummy.TEXTS;

import dev.parlor.api.Hint;
import dev.parlor.api.Progress;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * The computer player, and the hints. It keeps the ten cards whose deadwood is lowest on average
 * after one more draw, avoids feeding melds that it has seen the rival collect, and knocks at once.
 * It holds only what its seat has seen.
 */
record GinPlayer(Turn turn, long hand, long discards, int upcard) {
  /** The points that it gives up rather than make one meld for the rival. */
  private static final int CAUTION = 5;

  static GinPlayer of(Table table) {
    Turn turn = Turn.of(table);
    Pile discards = table.pile("d");
    return new GinPlayer(
        turn,
        GinRummy.hand(table, turn.seats().toMove()),
        Melds.set(discards.cards()),
        discards.top());
  }

  Hint choose(Progress progress) {
    progress.checkCancelled();
    return switch (turn.stage()) {
      case SCORED -> Hint.of("deal", TEXTS.get("say.SCORED"));
      case STOCK_ONLY -> Hint.of("s", TEXTS.get("say.STOCK_ONLY"));
      case DISCARD -> discard();
      default -> draw();
    };
  }

  private Hint draw() {
    int now = Melds.of(hand).points();
    int then =
        Melds.of(without(hand | 1L << upcard, cheapestDiscard(hand | 1L << upcard, upcard)))
            .points();
    boolean melds = (Melds.of(hand | 1L << upcard).deadwood() >> upcard & 1) == 0;
    return then < now && (melds || then <= GinRummy.KNOCK_LIMIT)
        ? Hint.of("d", TEXTS.get("hint.take", Cards.name(upcard), now, then))
        : Hint.of(turn.isOffer() ? "pass" : "s", TEXTS.get("hint.leave", Cards.name(upcard)));
  }

  private Hint discard() {
    int cheapest = cheapestDiscard(hand, turn.drawn());
    int points = Melds.of(without(hand, cheapest)).points();
    if (points <= GinRummy.KNOCK_LIMIT) {
      return Hint.of(
          "knock " + name(cheapest), TEXTS.get(points == 0 ? "hint.gin" : "hint.knock", points));
    }
    long rivals = turn.shown() & ~hand & ~discards;
    int card =
        lowest(
            hand,
            turn.drawn(),
            own -> prospects(without(hand, own)) + CAUTION * Melds.meldsWith(own, rivals));
    return Hint.of(
        turn.hand() + ":" + name(card) + ">d", TEXTS.get("hint.discard", Cards.name(card)));
  }

  /** Returns the deadwood of ten cards after drawing an unseen one and discarding, on average. */
  private double prospects(long ten) {
    long unseen = ((1L << 52) - 1) & ~(hand | discards | turn.shown());
    return Melds.cards(unseen)
        .mapToObj(card -> Melds.of(ten | 1L << card))
        .mapToInt(
            melds ->
                melds.points() - Melds.cards(melds.deadwood()).map(Melds::value).max().orElse(0))
        .average()
        .orElse(0);
  }

  private static int cheapestDiscard(long eleven, int kept) {
    return lowest(eleven, kept, card -> Melds.of(without(eleven, card)).points());
  }

  /** Returns the card, other than one that must be kept, with the lowest cost. */
  private static int lowest(long cards, int kept, IntToDoubleFunction cost) {
    return Melds.cards(cards)
        .filter(card -> card != kept)
        .mapToObj(card -> Map.entry(card, cost.applyAsDouble(card)))
        .min(Map.Entry.comparingByValue())
        .orElseThrow()
        .getKey();
  }

  private static long without(long cards, int card) {
    return cards & ~(1L << card);
  }

  private static String name(int card) {
    return (Cards.rankIndex(card) + Cards.suit(card).letter()).toLowerCase(Locale.ROOT);
  }
}
