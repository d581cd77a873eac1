package dev.parlor.hearts;

import static dev.parlor.hearts.Hearts.TEXTS;
import static dev.parlor.hearts.player.HeartsRules.JACK_OF_DIAMONDS;
import static dev.parlor.hearts.player.HeartsRules.PENALTIES;
import static dev.parlor.hearts.player.HeartsRules.QUEEN_OF_SPADES;
import static dev.parlor.tricks.search.CardSets.has;
import static dev.parlor.tricks.search.CardSets.suit;

import dev.parlor.api.cards.Suit;
import dev.parlor.hearts.player.HeartsDeal;
import dev.parlor.hearts.player.HeartsRules;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Words a hint in Hearts from what the chosen cards achieve, by what the seat knows. */
record HeartsReasons(HeartsDeal deal, HeartsRules rules) {

  String of(Plan plan) {
    if (!deal.isPlaying()) {
      return plan.shooting() ? TEXTS.get("hint.pass.moon") : pass(plan.choices());
    }
    int card = plan.choice();
    if (plan.shooting()) {
      return TEXTS.get("hint.moon");
    }
    String key =
        deal.trick == 0 ? lead(card) : suit(card) == deal.ledSuit ? follow(card) : discard(card);
    return TEXTS.get("hint." + key, Suit.ALL.get(suit(card)).label().toLowerCase(Locale.ROOT));
  }

  private String pass(long cards) {
    long hand = deal.hands[deal.turn];
    List<String> gains = new ArrayList<>();
    if (CardSets.ranks(cards, CardSets.SPADES) >>> CardSets.QUEEN != 0) {
      gains.add(TEXTS.get(has(cards, QUEEN_OF_SPADES) ? "hint.pass.queen" : "hint.pass.spades"));
    }
    for (int suit = 0; suit < Suit.ALL.size(); suit++) {
      int left = Integer.bitCount(CardSets.ranks(hand & ~cards, suit));
      if (CardSets.ranks(cards, suit) != 0 && left < 2 && suit != CardSets.SPADES) {
        String name = Suit.ALL.get(suit).label().toLowerCase(Locale.ROOT);
        gains.add(TEXTS.get(left == 0 ? "hint.pass.void" : "hint.pass.short", name));
      }
    }
    return gains.isEmpty() ? TEXTS.get("hint.pass.high") : String.join(" ", gains);
  }

  private boolean isLastOfSuit(int card) {
    return Integer.bitCount(CardSets.ranks(deal.hands[deal.turn], suit(card))) == 1;
  }

  private String lead(int card) {
    if (deal.higherUnseen(card) == 0) {
      return stopsMoon() && has(PENALTIES, card) ? "stop" : "lead.top";
    }
    if (suit(card) == CardSets.SPADES
        && card < QUEEN_OF_SPADES
        && has(deal.unseen(), QUEEN_OF_SPADES)) {
      return "lead.flush";
    }
    if (deal.lowerUnseen(card) == 0) {
      return "lead.exit";
    }
    if (isLastOfSuit(card)) {
      return "void";
    }
    return deal.higherUnseen(card) >= deal.lowerUnseen(card) ? "lead.low" : "lead.high";
  }

  private String follow(int card) {
    if (!deal.beatsTrick(card)) {
      return card == QUEEN_OF_SPADES ? "queen" : "duck";
    }
    long trick = deal.trick | CardSets.bit(card);
    if (rules.jack() && has(trick, JACK_OF_DIAMONDS)) {
      return "jack";
    }
    if ((trick & PENALTIES) != 0 && stopsMoon()) {
      return "stop";
    }
    if ((trick & PENALTIES) == 0
        && (deal.seatsAfter() == 0 || (deal.gone == 0 && !rules.earlyPoints()))) {
      return "free";
    }
    if (CardSets.stream(deal.legal()).allMatch(deal::beatsTrick)) {
      return deal.seatsAfter() != 0 && deal.higherUnseen(card) > 0 ? "forced.low" : "forced";
    }
    return "over";
  }

  private String discard(int card) {
    if (card == QUEEN_OF_SPADES) {
      return "queen";
    }
    if (card > QUEEN_OF_SPADES && has(deal.unseen(), QUEEN_OF_SPADES)) {
      return "spade";
    }
    if (has(PENALTIES, card)) {
      return "heart";
    }
    if (isLastOfSuit(card)) {
      return "void";
    }
    return deal.lowerUnseen(card) > deal.higherUnseen(card) ? "discard.high" : "discard";
  }

  /** Returns whether a rival has taken points, and nobody else has. */
  private boolean stopsMoon() {
    return !deal.canShoot(deal.turn) && IntStream.range(0, Deal.SEATS).anyMatch(deal::canShoot);
  }
}
