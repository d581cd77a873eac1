package dev.parlor.spades;

import static dev.parlor.spades.Spades.TEXTS;
import static dev.parlor.tricks.search.CardSets.SPADES;
import static dev.parlor.tricks.search.CardSets.has;
import static dev.parlor.tricks.search.CardSets.suit;

import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.spades.player.SpadesRules;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;

/** Words a hint in Spades from what the chosen bid or card achieves, by what the seat knows. */
record SpadesReasons(SpadesDeal deal) {

  String of(int choice) {
    if (deal.isPlaying()) {
      return TEXTS.get("hint." + play(choice), Math.max(0, deal.needed(deal.turn)));
    }
    long hand = deal.hands[deal.turn];
    long high = CardSets.stream(hand).filter(card -> CardSets.rank(card) > CardSets.QUEEN).count();
    int spades = Integer.bitCount(CardSets.ranks(hand, SPADES));
    return TEXTS.get(choice == SpadesRules.NIL ? "hint.nil" : "hint.bid", choice, spades, high);
  }

  private String play(int card) {
    int partner = deal.partner(deal.turn);
    boolean leading = deal.trick == 0;
    boolean high =
        leading ? deal.higherUnseen(card) < deal.lowerUnseen(card) : deal.beatsTrick(card);
    if (deal.isOnNil(deal.turn)) {
      return high ? "own.risk" : "own.safe";
    }
    if (high && isAtRisk(partner)) {
      return "cover";
    }
    for (int rival = 0; rival < Deal.SEATS; rival++) {
      if (!high && rival != partner && isAtRisk(rival)) {
        return "attack";
      }
    }
    if (leading) {
      return lead(card);
    }
    return high ? take(card) : stayUnder(partner);
  }

  /** Returns whether a seat is on a nil, and could still take this trick. */
  private boolean isAtRisk(int seat) {
    return deal.isOnNil(seat)
        && (has(deal.seatsAfter(), seat) || (deal.trick != 0 && deal.winningSeat == seat));
  }

  private boolean needsTricks() {
    return deal.needed(deal.turn) > 0;
  }

  private boolean maySet() {
    int theirs = deal.needed((deal.turn + 1) % Deal.SEATS);
    return theirs > 0 && theirs <= deal.tricksLeft() && deal.tricksLeft() - theirs < 3;
  }

  private String lead(int card) {
    if (deal.higherUnseen(card) == 0) {
      return needsTricks() || maySet() ? "top" : "shed";
    }
    if (!needsTricks() && !maySet()) {
      return "exit";
    }
    long hand = deal.hands[deal.turn];
    if (suit(card) == SPADES) {
      return "draw";
    }
    boolean shortSuit = Integer.bitCount(CardSets.ranks(hand, suit(card))) <= 2;
    return shortSuit && CardSets.ranks(hand, SPADES) != 0 ? "short" : "wait";
  }

  private String take(int card) {
    if (CardSets.stream(deal.legal()).allMatch(deal::beatsTrick) && !needsTricks()) {
      return "forced";
    }
    if (needsTricks()) {
      return suit(card) == deal.ledSuit ? "take" : "trump";
    }
    return maySet() ? "set" : "shed";
  }

  private String stayUnder(int partner) {
    if (deal.winningSeat == partner && !deal.isOnNil(partner)) {
      return "partner";
    }
    if (CardSets.stream(deal.legal()).noneMatch(deal::beatsTrick)) {
      return needsTricks() || maySet() ? "beaten" : "unload";
    }
    return needsTricks() ? "save" : "bags";
  }
}
