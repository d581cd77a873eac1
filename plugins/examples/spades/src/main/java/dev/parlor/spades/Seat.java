package dev.parlor.spades;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;

/** A player, in the order of play, and what the table holds for them. South is the person. */
enum Seat {
  SOUTH("h", "ps"),
  WEST("w", "pw"),
  NORTH("n", "pn"),
  EAST("e", "pe");

  final String hand;
  final String place;

  Seat(String hand, String place) {
    this.hand = hand;
    this.place = place;
  }

  static Seat toMove(Table table) {
    return SOUTH.after(table.counter("turn"));
  }

  Seat after(int seats) {
    return values()[(ordinal() + seats) % values().length];
  }

  Seat partner() {
    return after(2);
  }

  String label() {
    return Spades.TEXTS.get(name());
  }

  Pile hand(Table table) {
    return table.pile(hand);
  }

  Pile place(Table table) {
    return table.pile(place);
  }

  boolean hasBid(Table table) {
    return bid(table) >= 0;
  }

  /** Counters start at 0, so a bid is kept as one more than it is. */
  int bid(Table table) {
    return table.counter("bid " + hand) - 1;
  }

  Table withBid(Table table, int tricks) {
    return table.withCounter("bid " + hand, tricks + 1);
  }

  int tricks(Table table) {
    return table.counter("tricks " + hand);
  }

  Table withTricks(Table table, int tricks) {
    return table.withCounter("tricks " + hand, tricks);
  }

  Table toMoveNext(Table table) {
    return table.withCounter("turn", ordinal());
  }
}
