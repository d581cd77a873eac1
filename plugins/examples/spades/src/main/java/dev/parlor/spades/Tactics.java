package dev.parlor.spades;

import static dev.parlor.spades.Spades.TEXTS;

import dev.parlor.api.Hint;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the computer players bid and play, and what a hint advises. It looks at the mover's own hand,
 * the bids and the cards that have been played, and at nothing else.
 */
final class Tactics {
  /** Spades are dearer than any other card. */
  private static final Comparator<Move> BY_WORTH =
      Comparator.comparing((Move move) -> Trick.isSpade(card(move)))
          .thenComparing(move -> Cards.highRank(card(move)));

  private final Table table;
  private final List<Move> legal;
  private final Seat seat;
  private final Trick trick;

  Tactics(Table table, List<Move> legal) {
    this.table = table;
    this.legal = legal;
    seat = Seat.toMove(table);
    trick = new Trick(table);
  }

  Hint choice() {
    if (Spades.isScored(table) || trick.size() == 4) {
      return because(legal.get(0), "hint.deal");
    }
    return Spades.isBidding(table) ? bid() : play(legal.stream().sorted(BY_WORTH).toList());
  }

  private Hint bid() {
    double tricks = Suit.ALL.stream().mapToDouble(this::tricksIn).sum();
    boolean partnerNil = seat.partner().bid(table) == 0;
    if (!partnerNil && Suit.ALL.stream().allMatch(this::isSafeForNil)) {
      return Hint.of("bid 0", TEXTS.get("hint.nil"));
    }
    long bid =
        Math.max(1, Math.min(13 - Math.max(0, seat.partner().bid(table)), Math.round(tricks)));
    return Hint.of("bid " + bid, TEXTS.get("hint.bid", bid));
  }

  private int[] ranks(Suit suit) {
    return seat.hand(table)
        .cards()
        .filter(card -> Cards.suit(card) == suit)
        .map(Cards::highRank)
        .sorted()
        .toArray();
  }

  /** An honour counts if it has enough lower cards to wait behind, and is not likely ruffed. */
  private double tricksIn(Suit suit) {
    int[] ranks = ranks(suit);
    boolean trumps = suit == Suit.SPADES;
    double tricks = trumps ? Math.max(0, ranks.length - 3) * 0.9 : 0;
    for (int rank : ranks) {
      int above = 14 - rank;
      if (above < 3 && ranks.length > above && (trumps || ranks.length + above < 7)) {
        tricks += trumps ? 1 - 0.15 * above : 0.95 - 0.3 * above;
      }
    }
    boolean ruffs = !trumps && ranks.length < 2 && ranks(Suit.SPADES).length > 1;
    return tricks + (ruffs ? 0.9 - 0.4 * ranks.length : 0);
  }

  private boolean isSafeForNil(Suit suit) {
    int[] ranks = ranks(suit);
    return (suit != Suit.SPADES || ranks.length < 4)
        && IntStream.range(0, Math.min(3, ranks.length)).allMatch(i -> ranks[i] <= 5 + 2 * i);
  }

  /** Picks from the legal cards, which are in order of worth. */
  private Hint play(List<Move> cards) {
    Seat partner = seat.partner();
    Move lowest = cards.get(0);
    List<Move> winning = cards.stream().filter(move -> trick.isTakenBy(card(move))).toList();
    List<Move> losing = cards.stream().filter(move -> !winning.contains(move)).toList();
    boolean partnerLeads = trick.size() > 0 && trick.winner() == partner;
    boolean covering = partner.bid(table) == 0 && partner.tricks(table) == 0;
    if (covering && !winning.isEmpty() && (partnerLeads || partner.place(table).isEmpty())) {
      return because(partnerLeads ? winning.get(0) : highestPlain(winning), "hint.cover");
    }
    if (seat.bid(table) == 0 || !wantsTricks()) {
      return losing.isEmpty()
          ? because(lowest, "hint.low")
          : because(losing.get(losing.size() - 1), "hint.duck");
    }
    if (partnerLeads && (trick.size() == 3 || isMaster(partner.place(table).top()))) {
      return because(lowest, "hint.partner");
    }
    if (trick.size() < 3) {
      for (Move move : winning) {
        if (isMaster(card(move)) && (trick.size() == 0 || Cards.suit(card(move)) == trick.led())) {
          return because(move, "hint.master");
        }
      }
    }
    if (trick.size() == 0 || winning.isEmpty()) {
      return because(lowest, "hint.low");
    }
    return because(winning.get(0), "hint.take");
  }

  private static Move highestPlain(List<Move> cards) {
    return cards.stream()
        .filter(move -> !Trick.isSpade(card(move)))
        .max(BY_WORTH)
        .orElse(cards.get(0));
  }

  /** Tricks are wanted until the bid is made, and after that while the rivals could be set. */
  private boolean wantsTricks() {
    int rivalsNeed = needed(seat.after(1));
    return needed(seat) > 0 || (rivalsNeed > 0 && rivalsNeed >= seat.hand(table).size() - 1);
  }

  private int needed(Seat side) {
    Seat partner = side.partner();
    return side.bid(table) + partner.bid(table) - side.tricks(table) - partner.tricks(table);
  }

  /** Whether every higher card of the suit has been played, or is in the mover's own hand. */
  private boolean isMaster(int card) {
    IntStream gone = IntStream.concat(table.pile("tricks").cards(), seat.hand(table).cards());
    IntStream middle = Arrays.stream(Seat.values()).flatMapToInt(each -> each.place(table).cards());
    long higher =
        IntStream.concat(gone, middle)
            .filter(other -> Cards.suit(other) == Cards.suit(card))
            .filter(other -> Cards.highRank(other) > Cards.highRank(card))
            .count();
    return higher == 14 - Cards.highRank(card);
  }

  private static int card(Move move) {
    return move.run().orElseThrow().bottom();
  }

  private static Hint because(Move move, String reason) {
    return Hint.of(move.text(), TEXTS.get(reason));
  }
}
