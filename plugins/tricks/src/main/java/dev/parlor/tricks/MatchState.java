package dev.parlor.tricks;

import dev.parlor.api.seats.Seat;
import dev.parlor.api.seats.Trick;
import dev.parlor.api.seats.Tricks;
import dev.parlor.api.table.Table;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.SeatView;
import dev.parlor.tricks.search.SideScore;
import dev.parlor.tricks.search.Sides;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The table's value in Hearts and Spades.
 *
 * @param sheet each side's score in each finished deal
 * @param deals the number of deals begun
 * @param first the seat that bids or leads first in this deal
 * @param bids this deal's bids, in the order made
 * @param playingOut whether the player has asked for the rest of this deal to be played for them
 */
public record MatchState(
    List<List<SideScore>> sheet,
    int deals,
    Seat first,
    List<Integer> bids,
    Passing passing,
    Tricks tricks,
    boolean playingOut) {

  /** Returns a table's state. */
  public static MatchState of(Table table) {
    return table.value(MatchState.class);
  }

  static MatchState before(Tricks tricks) {
    return new MatchState(List.of(), 0, Seat.SOUTH, List.of(), Passing.NONE, tricks, false);
  }

  /** Returns the state at the start of the next deal. */
  public MatchState withNextDeal() {
    return new MatchState(sheet, deals + 1, toMove(), List.of(), Passing.NONE, tricks, false);
  }

  /** Returns a copy in which a seat is the first to bid or lead, and is to move. */
  public MatchState withFirst(Seat seat) {
    return new MatchState(sheet, deals, seat, bids, passing, tricks.withTurn(seat), playingOut);
  }

  /** Returns a copy in which the seat to move has bid, and the turn has passed. */
  public MatchState withBid(int bid) {
    List<Integer> more = Stream.concat(bids.stream(), Stream.of(bid)).toList();
    Tricks next = tricks.withTurn(tricks.seats().after(toMove(), 1));
    return new MatchState(sheet, deals, first, more, passing, next, playingOut);
  }

  /** Returns a copy with another stage of the pass, in which the next seat to pass is to move. */
  public MatchState withPassing(Passing stage) {
    Tricks next = tricks.withTurn(stage.isDue() ? stage.waiting().get(0) : first);
    return new MatchState(sheet, deals, first, bids, stage, next, playingOut);
  }

  MatchState withTricks(Tricks changed) {
    return new MatchState(sheet, deals, first, bids, passing, changed, playingOut);
  }

  MatchState withPlayingOut() {
    return new MatchState(sheet, deals, first, bids, passing, tricks, true);
  }

  MatchState withScores(List<SideScore> scores) {
    List<List<SideScore>> more = Stream.concat(sheet.stream(), Stream.of(scores)).toList();
    return new MatchState(more, deals, first, bids, passing, tricks, false);
  }

  /** Returns the seat whose turn it is. */
  public Seat toMove() {
    return tricks.seats().toMove();
  }

  /** Returns a seat's name. */
  public String name(Seat seat) {
    return tricks.seats().name(seat);
  }

  /** Returns whether this deal is on the score sheet. */
  public boolean isScored() {
    return deals > 0 && sheet.size() == deals;
  }

  /** Returns each side's total over the first so many deals. */
  public int[] totals(Sides sides, int count) {
    return IntStream.range(0, sides.count())
        .map(side -> sheet.stream().limit(count).mapToInt(deal -> deal.get(side).total()).sum())
        .toArray();
  }

  /** Returns each side's total so far. */
  public int[] totals(Sides sides) {
    return totals(sides, sheet.size());
  }

  /** Returns each side's total before this deal. */
  public int[] totalsBefore(Sides sides) {
    return totals(sides, Math.max(0, deals - 1));
  }

  /** Returns the cards that each seat has won in this deal. */
  public long[] taken(CardOrder order) {
    long[] taken = new long[Deal.SEATS];
    for (Trick trick : tricks.taken()) {
      taken[trick.winner().number()] |= order.set(trick.cards().stream().mapToInt(id -> id));
    }
    return taken;
  }

  /**
   * Returns what a seat knew when so many cards had been played. This is the only way by which
   * cards reach a computer player.
   */
  SeatView view(Seat seat, IntStream hand, int cardsPlayed, CardOrder order) {
    Stream<Integer> cards = tricks.played().stream().limit(cardsPlayed).map(order::card);
    return new SeatView(
        seat.number(),
        order.set(hand),
        first.number(),
        Stream.concat(bids.stream(), cards).toList(),
        order.set(passing.passedBy(seat).stream().mapToInt(id -> id)),
        passing.receiver(seat).number());
  }
}
