package dev.parlor.api.seats;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The play of one deal: whose turn it is, the open trick, and those that have been taken. It holds
 * only what every seat has seen. Immutable.
 *
 * @since 1.1
 */
public final class Tricks {
  private final Seats seats;
  private final Ranking ranking;
  private final List<Trick> taken;
  private final Trick open;

  private Tricks(Seats seats, Ranking ranking, List<Trick> taken, Trick open) {
    this.seats = seats;
    this.ranking = ranking;
    this.taken = taken;
    this.open = open;
  }

  /** Returns a deal in which no card has been played. The seat to move leads. */
  public static Tricks of(Seats seats, Ranking ranking) {
    return new Tricks(seats, ranking, List.of(), Trick.of(ranking));
  }

  /** Returns the seats, with the turn. */
  public Seats seats() {
    return seats;
  }

  /** Returns which card beats which. */
  public Ranking ranking() {
    return ranking;
  }

  /** Returns a copy in which it is this seat's turn, as for a bid or the first lead. */
  public Tricks withTurn(Seat seat) {
    return new Tricks(seats.withTurn(seat), ranking, taken, open);
  }

  /** Returns a copy in which the seat to move has played a card, and the turn has passed. */
  public Tricks withCard(int card) {
    return new Tricks(seats.withNextTurn(), ranking, taken, open.with(seats.toMove(), card));
  }

  /** Returns a copy in which the open trick has been taken, and its winner leads. */
  public Tricks withTrickTaken() {
    return new Tricks(
        seats.withTurn(open.winner()), ranking, Trick.plus(taken, open), Trick.of(ranking));
  }

  /** Returns the trick on the table, which may be empty or full. */
  public Trick open() {
    return open;
  }

  /** Returns whether every seat has played to the open trick. */
  public boolean isFull() {
    return open.cards().size() == seats.all().size();
  }

  /** Returns the tricks that have been taken, in order. */
  public List<Trick> taken() {
    return taken;
  }

  /** Returns the tricks that a seat has taken, in order. */
  public List<Trick> takenBy(Seat seat) {
    return taken.stream().filter(trick -> trick.winner() == seat).toList();
  }

  /** Returns every card that has been played, in order. */
  public List<Integer> played() {
    return Trick.plus(taken, open).stream().flatMap(trick -> trick.cards().stream()).toList();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tricks that
        && seats.equals(that.seats)
        && open.equals(that.open)
        && taken.equals(that.taken);
  }

  @Override
  public int hashCode() {
    return Objects.hash(seats, open, taken);
  }

  @Override
  public String toString() {
    return seats + ": " + taken + ", then " + open;
  }
}
