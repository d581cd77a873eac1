package dev.parlor.api.seats;

import dev.parlor.api.Texts;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who plays, by what names, and whose turn it is. Immutable, so it can be part of a table's {@link
 * Table#value value}.
 *
 * @since 1.1
 */
public final class Seats {
  static final Texts TEXTS = Texts.of(Seats.class);

  private final List<Seat> seats;
  private final List<String> names;
  private final int turn;

  private Seats(List<Seat> seats, List<String> names, int turn) {
    this.seats = seats;
    this.names = names;
    this.turn = turn;
  }

  /**
   * Returns the player, who is to move, and computer players with these names, clockwise. One sits
   * North, two sit West and East, and three fill the table.
   *
   * @throws IllegalArgumentException unless there are one to three names
   */
  public static Seats against(String... names) {
    List<Seat> seats =
        switch (names.length) {
          case 1 -> List.of(Seat.SOUTH, Seat.NORTH);
          case 2 -> List.of(Seat.SOUTH, Seat.WEST, Seat.EAST);
          case 3 -> List.of(Seat.values());
          default -> throw new IllegalArgumentException("A table seats one to three computers");
        };
    return new Seats(
        seats, Stream.concat(Stream.of(TEXTS.get("you")), Stream.of(names)).toList(), 0);
  }

  /** Returns the seats in use, clockwise from the player's. */
  public List<Seat> all() {
    return seats;
  }

  /** Returns a seat's name, which for the player is "You". */
  public String name(Seat seat) {
    return names.get(indexOf(seat));
  }

  /** Returns the seat that is so many turns after another, or before it for a negative number. */
  public Seat after(Seat seat, int turns) {
    return seats.get(Math.floorMod(indexOf(seat) + turns, seats.size()));
  }

  /** Returns the seat whose turn it is. */
  public Seat toMove() {
    return seats.get(turn);
  }

  /** Returns whether it is a computer player's turn. */
  public boolean isComputersTurn() {
    return toMove() != Seat.SOUTH;
  }

  /** Returns a copy in which it is this seat's turn. */
  public Seats withTurn(Seat seat) {
    return new Seats(seats, names, indexOf(seat));
  }

  /** Returns a copy in which the turn has passed to the left. */
  public Seats withNextTurn() {
    return withTurn(after(toMove(), 1));
  }

  /** Returns a seat's empty hand at a column and row, labelled and captioned with its name. */
  public Pile hand(Seat seat, double x, double y) {
    return Pile.of(seat.hand(), Role.HAND, x, y)
        .withoutOutline()
        .withLabel(TEXTS.get(seat == Seat.SOUTH ? "hand.own" : "hand", name(seat)))
        .withCaption(name(seat));
  }

  /** Deals so many cards at once from a pile to each hand. Only the player's are face up. */
  public Table deal(Table table, String from, int count) {
    Table dealt = table;
    for (Seat seat : seats) {
      dealt = dealt.dealFaceDown(from, count, seat.hand());
    }
    return dealt.with(Seat.SOUTH.hand(), hand -> hand.withFaceDown(0));
  }

  private int indexOf(Seat seat) {
    int index = seats.indexOf(seat);
    if (index < 0) {
      throw new IllegalArgumentException("Nobody sits " + seat);
    }
    return index;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Seats that && turn == that.turn && names.equals(that.names);
  }

  @Override
  public int hashCode() {
    return Objects.hash(names, turn);
  }

  @Override
  public String toString() {
    return names + ", " + toMove() + " to move";
  }
}
